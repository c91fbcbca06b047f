import { fractionOf } from "#core/judging/fraction.ts";
import { presenceBy } from "#core/rounds/absence.ts";
import { needsStart } from "#core/rounds/exam.ts";
import { oldestFirst, type Try } from "#core/rounds/score.ts";
import { isWithin, lastClose, timedWindow, windowOf, type Window } from "#core/rounds/window.ts";
import type { Extension, Override, Prisma, Sitting } from "#prisma/generated/client.ts";
import type { Transaction } from "../platform/database/database.ts";
import { paced, readInSlices, slicesOf } from "../platform/process/slices.ts";
import { allowsLanguage, type StoredRound } from "./access.ts";

const CELLS_A_GROUP = 2000;
/** With these two, a query stays under SQLite's limit on parameters. */
const MAX_GROUP = 200;
const MAX_NAMED_SLUGS = 600;

const OUTCOME = {
  status: true,
  verdict: true,
  testsPassed: true,
  testsTotal: true,
  scoreFraction: true,
} as const;

/** All that a round's scores are computed from. */
export interface Work {
  round: StoredRound;
  /** The submissions that belong to the round, oldest first. */
  tries: Try[];
  extensions: Extension[];
  overrides: Override[];
  /** By learner, in a round that needs a start. */
  sittings: Map<string, Sitting>;
  /** With their extension, and their timer once it runs. */
  windowFor: (userId: string) => Window;
}

type Received = Try & { language: string };
type Key = Pick<Try, "userId" | "problemSlug" | "id">;

/** Groups of learners whose work in these rounds is small enough to load at once. */
export function inGroups<Learner>(
  learners: Learner[],
  rounds: StoredRound[],
): AsyncGenerator<Learner[]> {
  const cells = rounds.reduce((sum, { problems }) => sum + problems.length, 0);
  return slicesOf(learners, Math.min(MAX_GROUP, Math.ceil(CELLS_A_GROUP / cells)));
}

export async function loadWork(
  db: Transaction,
  round: StoredRound,
  userIds: string[],
): Promise<Work> {
  return (await loadWorks(db, [round], userIds))[0] as Work;
}

/** Of a group of learners, in rounds of one class. More rounds take no more queries. */
export async function loadWorks(
  db: Transaction,
  rounds: StoredRound[],
  userIds: string[],
): Promise<Work[]> {
  const where = { roundId: { in: rounds.map(({ id }) => id) }, userId: { in: userIds } };
  const extensions = await db.extension.findMany({ where });
  const overrides = await db.override.findMany({ where });
  const sittings = rounds.some(needsStart) ? await db.sitting.findMany({ where }) : [];
  const [only] = rounds.length === 1 ? rounds : [];
  const received = await loadReceived(db, rounds, userIds, only && lastClose(only, extensions));
  return Array.fromAsync(paced(rounds), (round) => {
    const isIts = ({ roundId }: { roundId: string }): boolean => roundId === round.id;
    return workOf(round, received, {
      extensions: extensions.filter(isIts),
      overrides: overrides.filter(isIts),
      sittings: new Map(sittings.filter(isIts).map((one) => [one.userId, one])),
    });
  });
}

function workOf(
  round: StoredRound,
  received: Received[],
  given: Pick<Work, "extensions" | "overrides" | "sittings">,
): Work {
  const { extensions, sittings } = given;
  const common = windowOf(round);
  const extended = new Map(extensions.map((one) => [one.userId, windowOf(round, one)]));
  const windowFor = (userId: string): Window =>
    timedWindow(extended.get(userId) ?? common, round.timerMinutes, sittings.get(userId));
  const slugs = new Set(round.problems.map(({ problemSlug }) => problemSlug));
  const tries = received.filter(
    ({ userId, problemSlug, language, receivedAt }) =>
      slugs.has(problemSlug) &&
      allowsLanguage(round, language) &&
      isWithin(windowFor(userId), receivedAt),
  );
  const timed = (one: Try): Try => ({
    ...one,
    startedAt: sittings.get(one.userId)?.startedAt ?? undefined,
  });
  return { ...given, round, tries: round.timerMinutes > 0 ? tries.map(timed) : tries, windowFor };
}

/**
 * Only what was sent as a learner of the class, so that adding someone shows nothing earlier, and
 * before it was archived.
 */
async function loadReceived(
  db: Transaction,
  rounds: StoredRound[],
  userIds: string[],
  until: Date | undefined,
): Promise<Received[]> {
  const [first] = rounds.toSorted((a, b) => a.startsAt.getTime() - b.startsAt.getTime());
  if (!first) return [];
  const slugs = new Set(rounds.flatMap(({ problems }) => problems.map((one) => one.problemSlug)));
  const submissions = await readInSlices((last: Key | undefined, take) =>
    db.submission.findMany({
      where: {
        userId: { in: userIds },
        user: { memberships: { some: { classId: first.classId, role: "learner" } } },
        problemSlug: slugs.size > MAX_NAMED_SLUGS ? undefined : { in: [...slugs] },
        receivedAt: { gte: first.startsAt, lt: until },
        OR: last && after(last),
      },
      // The order of an index, so that no slice reads past its own rows.
      orderBy: [{ userId: "asc" }, { problemSlug: "asc" }, { id: "asc" }],
      take,
      select: {
        id: true,
        userId: true,
        problemSlug: true,
        language: true,
        receivedAt: true,
        judgings: { where: { counts: true }, select: OUTCOME },
        handIn: true,
      },
    }),
  );
  const absences = await db.absence.findMany({
    where: { classId: first.classId, userId: { in: userIds } },
    select: { userId: true, since: true, until: true },
  });
  const found = await db.class.findUnique({ where: { id: first.classId } });
  return submissions
    .filter(presenceBy(absences))
    .filter(({ receivedAt }) => !found?.archivedAt || receivedAt < found.archivedAt)
    .sort(oldestFirst)
    .flatMap(({ judgings, handIn, ...submission }) =>
      judgings.map((judging) => ({
        ...submission,
        status: judging.status,
        verdict: judging.verdict,
        fraction: fractionOf(judging),
        isHandIn: handIn !== null,
      })),
    );
}

function after({ userId, problemSlug, id }: Key): Prisma.SubmissionWhereInput[] {
  return [
    { userId: { gt: userId } },
    { userId, problemSlug: { gt: problemSlug } },
    { userId, problemSlug, id: { gt: id } },
  ];
}
