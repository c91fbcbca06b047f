import { keyOf } from "../judging/symptoms.ts";
import type { Database } from "../platform/database/database.ts";
import { slicesOf } from "../platform/process/slices.ts";
import type { Site } from "../platform/site/site.ts";
import type { TaskOutcome } from "../platform/tasks/task.ts";
import { WITH_PROBLEMS, type StoredRound } from "../rounds/access.ts";
import { diagnose, type Context } from "./diagnose.ts";
import { isPending, loadFailures, type Diagnosis, type ProblemFailures } from "./load-failures.ts";
import { shareInputs } from "./share-inputs.ts";
import { testsFrom } from "./try-inputs.ts";

/** So many wait for the judge together, and are stored together. */
const BATCH = 20;

/** Finds out what is not yet known of a round's failing submissions. Groups are made when read. */
export async function runGrouping(site: Site, roundId: string): Promise<TaskOutcome> {
  const round = await site.db.round.findUnique({ where: { id: roundId }, include: WITH_PROBLEMS });
  if (!round) return "done";
  const problems = await loadFailures(site.db, round);
  for (const problem of problems) await diagnoseAll(site, round, problem);
  const awaitsSearch = problems.some(({ failures }) =>
    failures.some(({ search }) => search === "searching"),
  );
  return awaitsSearch ? "later" : "done";
}

async function diagnoseAll(site: Site, round: StoredRound, found: ProblemFailures): Promise<void> {
  const ready = found.failures.filter(({ search }) => search !== "searching");
  if (ready.length === 0) return;
  const inputs = await shareInputs(site.db, round.id, found);
  const sharedKeys = inputs.map(keyOf);
  const pending = ready.filter((failure) => isPending(failure, sharedKeys));
  if (pending.length === 0) return;

  const problem = await site.versions.get(found.versionHash);
  // A class takes turns as one owner, however many rounds it has.
  const inTurn: Context["inTurn"] = (work) => site.scheduler.run("background", round.classId, work);
  const tests = inputs.length > 0 ? await inTurn(() => testsFrom(site, problem, inputs)) : [];
  const context = { site, problem, sharedKeys, tests, inTurn };

  // Those in a group go first, so that a newcomer's input counts by the time that it is placed.
  pending.sort((a, b) => Number(!a.diagnosis) - Number(!b.diagnosis));
  for await (const some of slicesOf(pending, BATCH)) {
    const diagnoses = await Promise.all(some.map((failure) => diagnose(context, failure)));
    await store(
      site.db,
      diagnoses.filter((one) => one !== undefined),
    );
  }
}

function store(db: Database, diagnoses: Diagnosis[]): Promise<void> {
  const ids = { in: diagnoses.map(({ judgingId }) => judgingId) };
  return db.$transaction(async (tx) => {
    // A learner may have been erased meanwhile.
    const judgings = await tx.judging.findMany({ where: { id: ids }, select: { id: true } });
    await tx.diagnosis.deleteMany({ where: { judgingId: ids } });
    await tx.diagnosis.createMany({
      data: diagnoses
        .filter(({ judgingId }) => judgings.some(({ id }) => id === judgingId))
        .map((one) => ({ ...one, trials: JSON.stringify(one.trials) })),
    });
  });
}
