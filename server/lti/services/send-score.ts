import { MESSAGE_FORMAT } from "#core/storage/formats.ts";
import type { LtiScore, Prisma } from "#prisma/generated/client.ts";
import type { Site } from "../../platform/site/site.ts";
import { backOffMs } from "../../platform/tasks/back-off.ts";
import type { Course } from "./call-service.ts";
import { SETTLED, type DueScore } from "./due-scores.ts";
import { postScore, type ScoreFailure } from "./post-score.ts";

type Update = Prisma.LtiScoreUpdateManyMutationInput;

/** Sends one learner's grade, and stores what came of it. */
export async function sendScore(
  site: Site,
  course: Course,
  lineItem: string,
  { stored, subject, percent }: DueScore,
): Promise<ScoreFailure | undefined> {
  const { db } = site;
  const { linkId, userId, changes } = stored;
  const where = { linkId, userId };
  const timestamp = timestampAfter(stored.sentAt, new Date());
  const sending = { percent, confirmed: false, sentAt: timestamp };
  await db.$writeFor(userId, (tx) => tx.ltiScore.updateMany({ where, data: sending }));

  const failure = await postScore(site, course, lineItem, { subject, percent, timestamp });
  // Moodle dates a grade by when it stored it.
  const sentAt = new Date(Math.max(timestamp.getTime(), Date.now()));
  await db.$writeFor(userId, async (tx) => {
    await tx.ltiScore.updateMany({ where, data: { sentAt, confirmed: !failure } });
    // If it has changed again meanwhile, it stays due.
    await tx.ltiScore.updateMany({
      where: { ...where, changes },
      data: outcomeOf(stored, failure),
    });
  });
  return failure;
}

/** An LMS takes only a score that is newer than its last, and Moodle compares whole seconds. */
export function timestampAfter(last: Date | null, now: Date): Date {
  const nextSecond = last ? (Math.floor(last.getTime() / 1000) + 1) * 1000 : 0;
  return new Date(Math.max(now.getTime(), nextSecond));
}

function outcomeOf({ faults }: LtiScore, failed: ScoreFailure | undefined): Update {
  if (!failed) return SETTLED;
  if (failed.kind === "down") return { faults: faults + 1 };
  const failure = MESSAGE_FORMAT.encode(failed.reason);
  if (failed.kind === "refused") return { ...SETTLED, failure };
  return { faults: faults + 1, failure, retryAt: new Date(Date.now() + backOffMs(faults)) };
}
