import type { Actor } from "#core/accounts/account.ts";
import { Refusal } from "#core/messages/refusal.ts";
import type { ClassRole, Membership } from "#prisma/generated/client.ts";
import { recordChange } from "../audit/record.ts";
import type { Transaction } from "../platform/database/database.ts";
import type { Site } from "../platform/site/site.ts";
import { recordAbsences } from "./absences.ts";
import { unarchived } from "./access.ts";

export const MAX_MEMBERS = 2000;
/** Every change of who is in a class goes through here, and is undone if it breaks a rule. */
export function changeMembers<Result>(
  site: Site,
  classId: string,
  change: (tx: Transaction) => Promise<Result>,
): Promise<Result> {
  return site.db.$transaction(async (tx) => {
    const before = await tx.membership.findMany({ where: { classId } });
    const result = await change(tx);
    const after = await tx.membership.findMany({ where: { classId } });
    const found = await tx.class.findUnique({ where: { id: classId } });
    if (!found) throw new Refusal("not_found", { key: "errors.noSuchClass" });
    // Not every change is refused, as an admin must be able to hand an archived class over.
    if (learnersIn(after) > learnersIn(before)) unarchived(found);
    if (after.length > MAX_MEMBERS) {
      throw new Refusal("conflict", { key: "errors.classFull", params: { limit: MAX_MEMBERS } });
    }
    if (!after.some(({ role }) => role === "instructor")) {
      throw new Refusal("conflict", { key: "errors.lastInstructor" });
    }
    await recordAbsences(tx, classId, { before, after });
    return result;
  });
}

/** Call it within `changeMembers`. */
export async function giveRole(
  tx: Transaction,
  actor: Actor,
  { id: classId, name }: { id: string; name: string },
  user: { id: string; name: string },
  role: ClassRole,
): Promise<void> {
  const key = { classId, userId: user.id };
  await tx.membership.upsert({
    where: { classId_userId: key },
    create: { ...key, role },
    update: { role },
  });
  const params = { user: user.name, userId: user.id, role: { key: `audit.${role}` }, class: name };
  await recordChange(tx, actor, { key: "audit.classRoleSet", params });
}

function learnersIn(members: Membership[]): number {
  return members.filter(({ role }) => role === "learner").length;
}
