import { v7 as newId } from "uuid";
import type { ProblemVersion } from "#core/problems/problem.ts";
import type { Submission } from "#prisma/generated/client.ts";
import type { Transaction } from "../platform/database/database.ts";
import { insertJudging } from "../platform/database/statements/judgings.ts";
import { insertSubmission } from "../platform/database/statements/submissions.ts";
import { isOutage } from "../platform/process/outage.ts";
import type { Site } from "../platform/site/site.ts";
import { announceVerdicts } from "./after-verdicts.ts";
import { graderFor } from "./grade-submission.ts";
import { claim, giveUp, handBack, keepRenewing, type Claim } from "./lease.ts";
import { storeResults, type Result } from "./store-grading.ts";
import { priorityAndOwner, writeOn, type JudgingRef } from "./judging-ref.ts";

/** One first judging, or several of one rejudge, which then share their trips to the database. */
export type JudgingBatch = [JudgingRef, ...JudgingRef[]];

/**
 * Resolves once the submission is on disk; with false if its idempotency key was taken, or it is
 * refused at the last moment. Where a slot is free, the judging holds it from now and is claimed in
 * the same commit.
 */
export async function storeAndJudge(
  site: Site,
  submission: Submission,
  { hash: versionHash, tests }: ProblemVersion,
  findObjection?: (tx: Transaction) => Promise<unknown>,
): Promise<boolean> {
  const ref = { id: newId(), submissionId: submission.id, rejudgeId: null, submission };
  const startsNow = site.scheduler.wouldStartAtOnce(submission.userId);
  const storing = writeOn(site.db, ref, async (tx) => {
    if (findObjection && (await findObjection(tx))) return undefined;
    if (!(await insertSubmission(tx, submission))) return undefined;
    await insertJudging(tx, { ...ref, versionHash, testsTotal: tests.length });
    return startsNow ? claim(tx, [ref]) : [];
  });
  // If storing fails, it is our caller who says so.
  if (startsNow) enqueue(site, ref, async () => (await storing.catch(() => undefined)) ?? []);
  const isStored = (await storing) !== undefined;
  if (isStored && !startsNow) queueJudging(site, ref);
  return isStored;
}

/** If this is lost, or anything in it fails, a sweep finds the judgings in the database again. */
export function queueJudging(site: Site, ...batch: JudgingBatch): void {
  enqueue(site, batch[0], () => writeOn(site.db, batch[0], (tx) => claim(tx, batch)));
}

function enqueue(site: Site, first: JudgingRef, claimAll: () => Promise<Claim[]>): void {
  const work = (): Promise<void> =>
    claimAll()
      .then((judgings) => judgeAll(site, judgings))
      .catch((error: unknown) => {
        site.log.error({ err: error, judging: first.id }, "A judging could not be stored");
      });
  site.scheduler.enqueue(...priorityAndOwner(first, "live"), first.id, work, {
    // A judging that waits begins again from its first test.
    onPlace: (place) =>
      site.events.publish("submission", first.submissionId, { testsDone: 0, place }),
  });
}

async function judgeAll(site: Site, judgings: Claim[]): Promise<void> {
  const [first] = judgings;
  if (!first) return;
  using _renewal = keepRenewing(site, judgings);

  const grade = await graderFor(site, first.rejudgeId, judgings);
  const results: Result[] = [];
  for (const judging of judgings) {
    if (judging !== first) await site.scheduler.giveWay();
    await grade(judging).then(
      (result) => results.push(result),
      (error: unknown) => tryAgain(site, judging, error),
    );
  }
  if (results.length === 0) return;
  site.scheduler.leaveSlot();
  announceVerdicts(site, await writeOn(site.db, first, (tx) => storeResults(site, tx, results)));
}

async function tryAgain(site: Site, judging: Claim, error: unknown): Promise<void> {
  if (isOutage(error)) {
    site.log.warn({ err: error, judging: judging.id }, "A judging waits for an outage to end");
    // A sweep queues it later. Trying at once would only meet the same outage.
    return handBack(site.db, judging);
  }
  site.log.error({ err: error, judging: judging.id }, "The judge failed");
  await giveUp(site.db, judging);
  queueJudging(site, judging);
  if (judging.counts) site.events.publish("submission", judging.submissionId, {});
}
