import type { Actor, Role } from "#core/accounts/account.ts";
import { Refusal } from "#core/messages/refusal.ts";
import type { User } from "#prisma/generated/client.ts";
import { requireRole } from "../accounts/access.ts";
import { findInstructor, findUser } from "../accounts/find-user.ts";
import { revisionOfUser } from "../accounts/get-user.ts";
import { withdrawLinks } from "../accounts/sign-in-links.ts";
import { recordChange } from "../audit/record.ts";
import type { Transaction } from "../platform/database/database.ts";
import { requireRevision } from "../platform/database/revision.ts";
import { refreshStanding } from "../standings/refresh-standings.ts";
import type { Caller } from "../platform/site/site.ts";
import { handOverClasses, handOverProblems } from "./hand-over.ts";

interface Options {
  /** The email of whoever takes the classes and problems of someone who is made a learner. */
  successor?: string;
  revision?: string;
}

export async function changeRole(
  caller: Caller,
  id: string,
  role: Role,
  options: Options = {},
): Promise<void> {
  const admin = requireRole(caller, "admin");
  const { user, successor } = await caller.site.db.$transaction(async (tx) => {
    const user = await findUser(tx, id);
    requireRevision(options.revision, revisionOfUser(user));
    if (user.role !== role) await setRole(tx, admin, user, role);
    if (role !== "learner" || options.successor === undefined) return { user };
    // Looked up now that they are a learner, so that nobody succeeds themselves.
    const successor = await findInstructor(tx, options.successor, "successor");
    await handOverProblems(tx, admin, user, successor);
    return { user, successor };
  });
  if (role === "learner") await handOverClasses(caller, user, successor);
}

async function setRole(tx: Transaction, admin: Actor, user: User, role: Role): Promise<void> {
  await tx.user.update({ where: { id: user.id }, data: { role } });
  if ((await tx.user.count({ where: { role: "admin" } })) === 0) {
    throw new Refusal("conflict", { key: "errors.lastAdmin" }, { field: "role" });
  }
  if (role === "learner") await tx.problemEditor.deleteMany({ where: { userId: user.id } });
  await withdrawLinks(tx, user);
  await refreshStanding(tx, user.id);
  const params = { user: user.name, userId: user.id, role: { key: `audit.${role}` } };
  await recordChange(tx, admin, { key: "audit.roleChanged", params });
}
