/** Tells learners by mail that a grade has changed. The mail holds no score. */
import { isUnreleased } from "#core/rounds/exam.ts";
import type { Prisma } from "#prisma/generated/client.ts";
import type { Writer } from "../mail/deliver.ts";
import { HAS_ADDRESS, queueMail } from "../mail/outbox.ts";
import type { Transaction } from "../platform/database/database.ts";
import { ROWS_A_WRITE, slicesOf } from "../platform/process/slices.ts";
import type { Site } from "../platform/site/site.ts";
import { WITH_PROBLEMS, type StoredRound } from "./access.ts";
import { graderOf } from "./grade-work.ts";
import { showingGrades, UNRELEASED } from "./hidden-results.ts";
import { inGroups, loadWork } from "./load-work.ts";

/** By learner. */
export type Scores = Map<string, number>;

export interface Learners {
  roundId: string;
  /** Left out for the whole class. */
  userIds?: string[];
}

/**
 * The scores of those who would be told of a change, which without mail is nobody. Take them in the
 * transaction, before the change, and give them to `gradesChanged`.
 */
export async function scoresToWatch(
  site: Site,
  tx: Transaction,
  { roundId, userIds }: Learners,
): Promise<Scores> {
  if (!site.settings.mail) return new Map();
  const round = await tx.round.findUnique({ where: { id: roundId }, include: WITH_PROBLEMS });
  return round ? scoresIn(tx, round, userIds) : new Map();
}

/** For a whole class, ahead of the transaction: every other write would wait for this grading. */
export async function foreseeScores(
  { db, settings }: Site,
  stored: StoredRound,
  changed: StoredRound,
): Promise<{ before?: Scores; after?: Scores }> {
  if (!settings.mail) return {};
  return { before: await scoresIn(db, stored), after: await scoresIn(db, changed) };
}

async function scoresIn(db: Transaction, round: StoredRound, userIds?: string[]): Promise<Scores> {
  const scores: Scores = new Map();
  // That a grade has changed is itself a result.
  if (round.startsAt > new Date() || isUnreleased(round)) return scores;
  const members = await db.membership.findMany({
    where: {
      classId: round.classId,
      role: "learner",
      userId: userIds && { in: userIds },
      user: { notifyGrades: true, ...HAS_ADDRESS },
    },
    select: { userId: true },
  });
  const readers = members.map(({ userId }) => userId);
  for await (const group of inGroups(readers, [round])) {
    const gradeOf = graderOf(await loadWork(db, round, group));
    for (const userId of group) scores.set(userId, gradeOf(userId).score ?? 0);
  }
  return scores;
}

export async function queueGradeNotices(
  site: Site,
  tx: Transaction,
  roundId: string,
  { before, after }: { before: Scores; after: Scores },
): Promise<void> {
  const changed = [...after.keys()].filter(
    (id) => before.has(id) && before.get(id) !== after.get(id),
  );
  for await (const userIds of slicesOf(changed, ROWS_A_WRITE)) {
    const where = { roundId, userId: { in: userIds }, dueAt: { not: null } };
    const waiting = await tx.mail.findMany({ where });
    const undone = waiting.filter(({ userId, scoreBefore }) => scoreBefore === after.get(userId));
    await tx.mail.deleteMany({ where: { id: { in: undone.map(({ id }) => id) } } });
    const untold = userIds.filter((userId) => !waiting.some((mail) => mail.userId === userId));
    await queueMail(
      site,
      tx,
      untold.map((userId) => ({ kind: "grade", userId, roundId, scoreBefore: before.get(userId) })),
    );
  }
}

export const writeGradeNotice: Writer = async (tx, reader, mails) => {
  const rounds = await tx.round.findMany({
    where: {
      id: { in: mails.flatMap(({ roundId }) => roundId ?? []) },
      class: { members: { some: { userId: reader.id, role: "learner" } } },
      ...showingGrades(),
      problems: { none: { problem: { rounds: { some: { round: unreleasedTo(reader.id) } } } } },
    },
    orderBy: { startsAt: "asc" },
    select: { id: true, title: true, class: { select: { name: true } } },
  });
  const [first] = rounds;
  if (!first || !reader.notifyGrades) return undefined;
  const params = { count: rounds.length, round: first.title };
  return {
    subject: { key: "mail.gradeSubject", params },
    lead: { key: "mail.gradeLead", params },
    links: rounds.map(({ id, title, class: { name } }) => ({
      label: { key: "mail.inClass", params: { title, class: name } },
      path: `/rounds/${id}`,
    })),
    footnote: { key: "mail.noticeNote" },
  };
};

/** Its results would show through any round that shares a problem with it. */
function unreleasedTo(userId: string): Prisma.RoundWhereInput {
  const theirs = { some: { userId } };
  const entered = { OR: [{ members: theirs }, { absences: theirs }] };
  return { ...UNRELEASED, startsAt: { lte: new Date() }, class: entered };
}
