/** What becomes of the classes and problems of someone who is made a learner. */
import type { Actor } from "#core/accounts/account.ts";
import type { User } from "#prisma/generated/client.ts";
import { requireActor } from "../accounts/access.ts";
import { recordChange } from "../audit/record.ts";
import { changeMembers, giveRole } from "../classes/members.ts";
import type { Transaction } from "../platform/database/database.ts";
import type { Caller } from "../platform/site/site.ts";

type Successor = Pick<User, "id" | "name">;

export async function handOverProblems(
  tx: Transaction,
  admin: Actor,
  user: User,
  successor: Successor,
): Promise<void> {
  const where = { ownerId: user.id };
  for (const { slug } of await tx.problem.findMany({ where, select: { slug: true } })) {
    const params = {
      user: user.name,
      userId: user.id,
      successor: successor.name,
      successorId: successor.id,
    };
    await recordChange(tx, admin, { key: "audit.problemHandedOver", params }, slug);
  }
  await tx.problemEditor.deleteMany({ where: { userId: successor.id, problem: where } });
  await tx.problem.updateMany({ where, data: { ownerId: successor.id } });
}

/**
 * Takes the user, as they were before the change, off every class's staff. With no successor, an
 * admin takes each class that has no other instructor. If it is cut short, it can be done again.
 */
export async function handOverClasses(
  caller: Caller,
  user: User,
  successor: Successor | undefined,
): Promise<void> {
  const { site } = caller;
  const admin = requireActor(caller);
  const seats = await site.db.membership.findMany({
    // A learner may well be an assistant, but a former instructor must be made one anew.
    where: { userId: user.id, role: user.role === "learner" ? "instructor" : { not: "learner" } },
    include: { class: { select: { name: true } } },
  });
  for (const {
    classId,
    role,
    class: { name },
  } of seats) {
    await changeMembers(site, classId, async (tx) => {
      await tx.membership.deleteMany({ where: { classId, userId: user.id } });
      if (role !== "instructor") return;
      const heir = successor ?? (await standIn(tx, admin, classId));
      if (heir) await giveRole(tx, admin, { id: classId, name }, heir, role);
    });
  }
}

/** The admin who asked, unless they have just made themselves a learner. */
async function standIn(
  tx: Transaction,
  admin: Actor,
  classId: string,
): Promise<Successor | undefined> {
  if (await tx.membership.count({ where: { classId, role: "instructor" } })) return undefined;
  const admins = await tx.user.findMany({
    where: { role: "admin" },
    orderBy: { createdAt: "asc" },
  });
  return admins.find(({ id }) => id === admin.id) ?? admins[0];
}
