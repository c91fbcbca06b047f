import type { Trials } from "#core/mistakes/symptoms.ts";
import type { Try } from "#core/rounds/score.ts";
import type { Diagnosis as DiagnosisRow, SearchStatus } from "#prisma/generated/client.ts";
import { readMembers } from "../classes/read-members.ts";
import type { Database } from "../platform/database/database.ts";
import { diagnosedJudgings } from "../platform/database/statements/diagnoses.ts";
import { slicesOf } from "../platform/process/slices.ts";
import { slugsOf, type StoredRound } from "../rounds/access.ts";
import { inGroups, loadWork } from "../rounds/load-work.ts";

const JUDGINGS_A_READ = 300;

export type Diagnosis = Omit<DiagnosisRow, "trials"> & { trials: Trials };

/** A learner's latest try at a problem that they haven't solved. */
export interface Failure {
  learner: { id: string; name: string };
  submissionId: string;
  judgingId: string;
  search: SearchStatus | null;
  /** Only one of the current version. */
  diagnosis: Diagnosis | undefined;
}

export interface ProblemFailures {
  slug: string;
  versionHash: string;
  sharedKeys: string[];
  failures: Failure[];
}

/** Worked out at each read, so that a solve, a rejudge or a moved deadline shows at once. */
export async function loadFailures(db: Database, round: StoredRound): Promise<ProblemFailures[]> {
  const problems = await db.problem.findMany({
    where: { slug: { in: slugsOf(round) } },
    orderBy: { slug: "asc" },
    select: {
      slug: true,
      versionHash: true,
      sharedInputs: { where: { roundId: round.id }, select: { key: true } },
    },
  });
  if (problems.length === 0) return [];
  const members = await readMembers(db, { classId: round.classId, role: "learner" });
  const names = new Map(members.map(({ userId, user }) => [userId, user.name]));
  const tries: Try[] = [];
  for await (const some of inGroups([...names.keys()], [round])) {
    tries.push(...(await unsolvedTries(db, round, some)));
  }

  const byProblem = Map.groupBy(tries, ({ problemSlug }) => problemSlug);
  return Array.fromAsync(problems, async ({ slug, versionHash, sharedInputs }) => ({
    slug,
    versionHash,
    sharedKeys: sharedInputs.map(({ key }) => key),
    failures: await withDiagnoses(db, byProblem.get(slug) ?? [], versionHash, names),
  }));
}

/** The shared inputs that it has yet to be tried on. Some verdicts and problems have no small ones. */
export function untriedKeys({ search, diagnosis }: Failure, sharedKeys: string[]): string[] {
  if (search === null || diagnosis?.digest === null) return [];
  return sharedKeys.filter((key) => !(diagnosis && key in diagnosis.trials));
}

export function isPending(failure: Failure, sharedKeys: string[]): boolean {
  return !failure.diagnosis || untriedKeys(failure, sharedKeys).length > 0;
}

async function unsolvedTries(db: Database, round: StoredRound, userIds: string[]): Promise<Try[]> {
  const cellOf = (one: Pick<Try, "userId" | "problemSlug">): string =>
    `${one.userId} ${one.problemSlug}`;
  const { tries } = await loadWork(db, round, userIds);
  const latest = new Map(tries.filter(({ verdict }) => verdict).map((one) => [cellOf(one), one]));
  const failing = [...latest.values()].filter(({ verdict }) => verdict !== "accepted");
  if (failing.length === 0) return [];

  // A solve after the deadline earns nothing, but its author needs no help.
  const solves = await db.submission.findMany({
    where: {
      userId: { in: [...new Set(failing.map(({ userId }) => userId))] },
      problemSlug: { in: slugsOf(round) },
      receivedAt: { gte: round.startsAt },
      judgings: { some: { counts: true, verdict: "accepted" } },
    },
    select: { userId: true, problemSlug: true, receivedAt: true },
  });
  const solved = Map.groupBy(solves, cellOf);
  return failing.filter(
    (one) =>
      !solved
        .get(cellOf(one))
        ?.some(({ receivedAt }) => round.counted === "best" || receivedAt > one.receivedAt),
  );
}

async function withDiagnoses(
  db: Database,
  tries: Try[],
  versionHash: string,
  names: Map<string, string>,
): Promise<Failure[]> {
  const failures: Failure[] = [];
  for await (const some of slicesOf(tries, JUDGINGS_A_READ)) {
    const authors = new Map(some.map(({ id, userId }) => [id, userId]));
    const judgings = await diagnosedJudgings(db, [...authors.keys()], versionHash);
    for (const { submissionId, search, trials, ...row } of judgings) {
      const id = authors.get(submissionId) as string;
      const learner = { id, name: names.get(id) as string };
      const diagnosis =
        trials === null ? undefined : { ...row, versionHash, trials: JSON.parse(trials) as Trials };
      failures.push({ learner, submissionId, judgingId: row.judgingId, search, diagnosis });
    }
  }
  return failures;
}
