import { signInNameOf } from "#core/accounts/login.ts";
import { Refusal } from "#core/messages/refusal.ts";
import type { ClassRole } from "#prisma/generated/client.ts";
import { requireActor } from "../accounts/access.ts";
import { findByAddress } from "../accounts/find-user.ts";
import type { Caller } from "../platform/site/site.ts";
import { requireMember, unarchived } from "./access.ts";
import { changeMembers, giveRole } from "./members.ts";

interface MemberChange {
  email: string;
  role: ClassRole;
  /** As the caller knew it; null for someone whom they took for an outsider. */
  previousRole?: ClassRole | null;
}

/** Adds someone who has an account, or changes their role in the class. */
export async function setMember(
  caller: Caller,
  classId: string,
  { email, role, previousRole }: MemberChange,
): Promise<void> {
  const found = unarchived(await requireMember(caller, classId, "instructor"));
  await changeMembers(caller.site, classId, async (tx) => {
    const user = await findByAddress(tx, email);
    if (!user) {
      const reason = { key: "errors.noAccount", params: { name: signInNameOf(email) } };
      throw new Refusal("not_found", reason, { field: "email" });
    }
    if (role === "instructor" && user.role === "learner") {
      const reason = { key: "errors.notAnInstructor", params: { name: user.name } };
      throw new Refusal("invalid", reason, { field: "role" });
    }
    const key = { classId, userId: user.id };
    const stored = await tx.membership.findUnique({ where: { classId_userId: key } });
    if (stored?.role === role) return;
    if (previousRole !== undefined) requireUnchanged(previousRole, stored?.role, user.name);
    await giveRole(tx, requireActor(caller), found, user, role);
  });
}

function requireUnchanged(
  known: ClassRole | null,
  stored: ClassRole | undefined,
  name: string,
): void {
  if (known === (stored ?? null)) return;
  if (known || !stored) throw new Refusal("conflict", { key: "errors.editedMeanwhile" });
  const params = { name, role: { key: `audit.${stored}` } };
  throw new Refusal("conflict", { key: "errors.memberAlready", params }, { field: "email" });
}
