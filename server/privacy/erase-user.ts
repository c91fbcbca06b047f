import type { Actor } from "#core/accounts/account.ts";
import { Refusal } from "#core/messages/refusal.ts";
import type { User } from "#prisma/generated/client.ts";
import { requireRole } from "../accounts/access.ts";
import { findInstructor, findUser } from "../accounts/find-user.ts";
import { endLinks, withdrawLinks } from "../accounts/sign-in-links.ts";
import { handOverClasses, handOverProblems } from "../admin/hand-over.ts";
import { recordChange } from "../audit/record.ts";
import type { Database, Transaction } from "../platform/database/database.ts";
import { giveWay, ROWS_A_WRITE } from "../platform/process/slices.ts";
import type { Caller } from "../platform/site/site.ts";
import { refreshStanding } from "../standings/refresh-standings.ts";
import { namesOf } from "./names-of.ts";
import { isLastAdmin } from "./preview-erasure.ts";
import { scrubAudit } from "./scrub-audit.ts";
import { scrubAnalyses, scrubHistories } from "./scrub-problems.ts";

type Heir = Pick<User, "id" | "name">;

/**
 * Removes a person, their work and their name. It goes in steps, as they may have sent a great deal.
 * The account goes last, so one that is cut short can be done again.
 */
export async function eraseUser(caller: Caller, id: string, successor?: string): Promise<void> {
  const admin = requireRole(caller, "admin");
  const { db } = caller.site;
  const { user, heir } = await db.$transaction(async (tx) => {
    const user = await findUser(tx, id);
    if (await isLastAdmin(tx, user)) throw new Refusal("conflict", { key: "errors.lastAdmin" });
    await shutOut(tx, user);
    // Looked up now that they are a learner, so that nobody succeeds themselves.
    const heir = await (successor
      ? findInstructor(tx, successor, "successor")
      : standIn(tx, admin));
    await handOver(tx, admin, user, heir);
    return { user, heir };
  });
  await handOverClasses(caller, user, successor ? heir : undefined);
  await removeSubmissions(db, id);

  const names = await namesOf(db, user);
  await scrubHistories(db, names);
  const scrubbedUpTo = await scrubAudit(db, names);
  const tasks = await db.$transaction(async (tx) => {
    await findUser(tx, id);
    // Once more, for what a request that was under way has stored meanwhile.
    await handOver(tx, admin, user, heir);
    await leaveStandings(tx, id);
    await removeUnlinked(tx, user, heir);
    await tx.user.delete({ where: { id }, select: { id: true } });
    await recordChange(tx, admin, { key: "audit.userErased" });
    await scrubAudit(tx, names, scrubbedUpTo);
    return scrubAnalyses(tx);
  });
  caller.site.tasks.start(...tasks);
}

async function shutOut(tx: Transaction, user: User): Promise<void> {
  const where = { userId: user.id };
  await withdrawLinks(tx, user);
  await endLinks(tx, user.id);
  await tx.user.update({ where: { id: user.id }, data: { role: "learner" } });
  await tx.session.deleteMany({ where });
  await tx.personalToken.deleteMany({ where });
  await tx.account.deleteMany({ where });
  await tx.mail.deleteMany({ where });
  await leaveStandings(tx, user.id);
}

/** Tiers count standings, and a cascade would not tell them. */
async function leaveStandings(tx: Transaction, userId: string): Promise<void> {
  await tx.solve.deleteMany({ where: { userId } });
  await refreshStanding(tx, userId);
}

/** The admin who asked; or the longest serving, for one who erases themselves. */
async function standIn(tx: Transaction, admin: Actor): Promise<Heir> {
  const where = { role: "admin" } as const;
  const asker = await tx.user.findFirst({ where: { ...where, id: admin.id } });
  return asker ?? tx.user.findFirstOrThrow({ where, orderBy: { createdAt: "asc" } });
}

/** A problem with no owner would be every instructor's, with its hidden tests. */
async function handOver(tx: Transaction, admin: Actor, user: User, heir: Heir): Promise<void> {
  await handOverProblems(tx, admin, user, heir);
  await tx.studyPath.updateMany({ where: { ownerId: user.id }, data: { ownerId: heir.id } });
}

/** A judging that is under way finds its row gone, and stores nothing. */
async function removeSubmissions(db: Database, userId: string): Promise<void> {
  for (;;) {
    const where = { userId };
    const some = await db.submission.findMany({ where, take: ROWS_A_WRITE, select: { id: true } });
    if (some.length === 0) return;
    const id = { in: some.map((one) => one.id) };
    await db.$transaction((tx) => tx.submission.deleteMany({ where: { id } }));
    await giveWay();
  }
}

/** The rows that name the person with no relation, and so don't go with the account. */
async function removeUnlinked(tx: Transaction, { id, email }: User, heir: Heir): Promise<void> {
  const where = { userId: id };
  await tx.absence.deleteMany({ where });
  await tx.draftCheck.deleteMany({ where });
  await tx.signInLink.updateMany({ where: { issuerId: id }, data: { issuerId: null } });
  await tx.verification.deleteMany({ where: { OR: [{ value: id }, { identifier: email }] } });
  await tx.task.updateMany({ where: { owner: id }, data: { owner: heir.id } });
}
