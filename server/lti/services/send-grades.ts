/** The task that keeps one activity's column in the LMS equal to its round's grades. */
import type { Message } from "#core/messages/message.ts";
import { isRefusal, Refusal } from "#core/messages/refusal.ts";
import { MESSAGE_FORMAT } from "#core/storage/formats.ts";
import type { Site } from "../../platform/site/site.ts";
import type { TaskOutcome } from "../../platform/tasks/task.ts";
import { WITH_PROBLEMS } from "../../rounds/access.ts";
import { nextDueScores, type DueScore, type Link } from "./due-scores.ts";
import { findLineItem } from "./find-line-item.ts";
import { SCORE_SCOPE } from "./scopes.ts";
import { sendScore } from "./send-score.ts";

const SCORES_AT_ONCE = 4;

export async function sendGrades(site: Site, id: string): Promise<TaskOutcome> {
  const { db } = site;
  const link = await db.ltiLink.findUnique({
    where: { id },
    include: { course: { include: { platform: true } }, round: { include: WITH_PROBLEMS } },
  });
  if (!link) return "done";
  const due = await nextDueScores(db, link);
  if (!due) return sleepUntilRetry(site, link);
  if (due.length === 0) return () => sendGrades(site, id);

  // These two stay until someone changes the LMS. A launch, a sync or the button then tries again.
  if (!link.course.gradeScopes.split(" ").includes(SCORE_SCOPE)) {
    return stop(site, link, { key: "lms.gradesOff" });
  }
  const lineItem = await findLineItem(site, link).catch(async (error: unknown) => {
    if (isRefusal(error)) await noteFailure(site, link, error.reason);
    throw error;
  });
  if (lineItem === undefined) return stop(site, link, { key: "lms.noColumn" });
  return sendSome(site, link, lineItem, due);
}

/** Each few are a step, so that other classes' grades take turns with a large class's. */
async function sendSome(
  site: Site,
  link: Link,
  lineItem: string,
  due: DueScore[],
): Promise<TaskOutcome> {
  const some = due.slice(0, SCORES_AT_ONCE);
  // All are awaited before any error is thrown, or the next run could overtake one.
  const sending = some.map((score) => sendScore(site, link.course, lineItem, score));
  await Promise.allSettled(sending);
  const failures = (await Promise.all(sending)).filter((failure) => failure !== undefined);

  const [first] = failures;
  if (failures.length === some.length && first?.kind === "gone")
    return stop(site, link, first.reason);
  const areAllForNow = failures.filter(({ kind }) => kind === "forNow").length === SCORES_AT_ONCE;
  const outage = areAllForNow ? first : failures.find(({ kind }) => kind === "down");
  if (outage) {
    await noteFailure(site, link, outage.reason);
    throw new Refusal("unavailable", outage.reason);
  }
  await noteFailure(site, link, undefined);
  const left = due.slice(SCORES_AT_ONCE);
  return () => (left.length > 0 ? sendSome(site, link, lineItem, left) : sendGrades(site, link.id));
}

/** Until the first score that is backing off may be tried again. */
async function sleepUntilRetry(site: Site, link: Link): Promise<TaskOutcome> {
  await noteFailure(site, link, undefined);
  const { _min: earliest } = await site.db.ltiScore.aggregate({
    where: { linkId: link.id, changes: { gt: 0 } },
    _min: { retryAt: true },
  });
  return earliest.retryAt ?? "done";
}

async function stop(site: Site, link: Link, reason: Message): Promise<TaskOutcome> {
  await noteFailure(site, link, reason);
  return "done";
}

async function noteFailure({ db }: Site, link: Link, reason: Message | undefined): Promise<void> {
  const failure = reason ? MESSAGE_FORMAT.encode(reason) : null;
  if (failure === link.failure) return;
  link.failure = failure;
  await db.ltiLink.updateMany({ where: { id: link.id }, data: { failure } });
}
