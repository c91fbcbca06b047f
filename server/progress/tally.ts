import { v7 as idAt } from "uuid";
import { effortOf } from "#core/rounds/learner-state.ts";
import type { Tallied, Tally } from "#core/rounds/tally.ts";
import type { Database } from "../platform/database/database.ts";
import { readInSlices } from "../platform/process/slices.ts";
import type { Site } from "../platform/site/site.ts";
import { slugsOf, type StoredRound } from "../rounds/access.ts";
import { inGroups, loadWork, type Work } from "../rounds/load-work.ts";

/** A submission's id is older than its commit, and another node's clock may be behind. */
const OVERLAP_MS = 90_000;

/** Where the learners stand now. Changes are found in the database, so any node may have made them. */
export function tallyRound(
  { db, tallies }: Site,
  round: StoredRound,
  userIds: string[],
): Promise<Tally> {
  const last = tallies.get(round.id)?.catch(() => undefined) ?? Promise.resolve(undefined);
  const tally = last.then((earlier) => update(db, round, userIds, earlier));
  tallies.set(round.id, tally);
  return tally;
}

async function update(
  db: Database,
  round: StoredRound,
  userIds: string[],
  earlier: Tally | undefined,
): Promise<Tally> {
  // All of these are read before the work, so what changes meanwhile is found at the next look.
  const lookedAt = Date.now();
  const basis = await basisOf(db, round);
  const last = earlier?.basis === basis ? earlier : undefined;
  const recent = await sentSince(db, round, (last?.lookedAt ?? lookedAt) - OVERLAP_MS);
  const senders = new Set(
    recent.filter(({ id }) => !last?.recent.has(id)).map((one) => one.userId),
  );
  const timesOf = await ownTimes(db, round);
  const unjudged = await findUnjudged(db, round);

  const learners = new Map<string, Tallied>();
  for (const userId of userIds) {
    const known = last?.learners.get(userId);
    if (!known || senders.has(userId) || known.times !== timesOf(userId)) continue;
    if (known.unjudged.every(({ id, status }) => unjudged.get(id) === status))
      learners.set(userId, known);
  }
  const stale = userIds.filter((userId) => !learners.has(userId));
  for await (const group of inGroups(stale, [round])) {
    const triesBy = Map.groupBy((await loadWork(db, round, group)).tries, ({ userId }) => userId);
    for (const userId of group)
      learners.set(userId, { ...sumUp(round, triesBy.get(userId) ?? []), times: timesOf(userId) });
  }
  return { basis, lookedAt, recent: new Set(recent.map(({ id }) => id)), learners };
}

function sumUp(round: StoredRound, tries: Work["tries"]): Omit<Tallied, "times"> {
  return {
    efforts: slugsOf(round).map((slug) =>
      effortOf(tries.filter((one) => one.problemSlug === slug)),
    ),
    unjudged: tries
      .filter(({ status }) => status !== "done")
      .map(({ id, status }) => ({ id, status })),
  };
}

async function basisOf(db: Database, round: StoredRound): Promise<string> {
  const slugs = slugsOf(round);
  const rejudges = await db.rejudge.count({
    where: { problemSlug: { in: slugs }, status: "applied" },
  });
  const found = await db.class.findUnique({ where: { id: round.classId } });
  return JSON.stringify([round.updatedAt, slugs, rejudges, found?.archivedAt]);
}

/** By their ids, which tell when they were stored. */
async function sentSince(
  db: Database,
  round: StoredRound,
  msecs: number,
): Promise<{ id: string; userId: string }[]> {
  const since = idAt({ msecs });
  return readInSlices((last: { id: string } | undefined, take) =>
    db.submission.findMany({
      where: { problemSlug: { in: slugsOf(round) }, id: { gt: last?.id ?? since } },
      orderBy: { id: "asc" },
      take,
      select: { id: true, userId: true },
    }),
  );
}

async function ownTimes(db: Database, round: StoredRound): Promise<(userId: string) => string> {
  const where = { roundId: round.id };
  const rows = [
    ...(await db.extension.findMany({ where })),
    ...(await db.sitting.findMany({ where })),
  ];
  const times = Map.groupBy(rows, ({ userId }) => userId);
  return (userId) => JSON.stringify(times.get(userId) ?? []);
}

async function findUnjudged(db: Database, round: StoredRound): Promise<Map<string, string>> {
  const judgings = await db.judging.findMany({
    where: {
      status: { in: ["queued", "judging", "failed"] },
      counts: true,
      submission: { problemSlug: { in: slugsOf(round) } },
    },
    select: { submissionId: true, status: true },
  });
  return new Map(judgings.map(({ submissionId, status }) => [submissionId, status]));
}
