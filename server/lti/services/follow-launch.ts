/** What a launch sets going: it may be the first news of a course, a column or a learner. */
import type { LtiLink } from "#prisma/generated/client.ts";
import type { Transaction } from "../../platform/database/database.ts";
import type { Site } from "../../platform/site/site.ts";
import { addSerialTask, type Task } from "../../platform/tasks/task.ts";
import { queueLmsGrades } from "../../rounds/queue-lms-grades.ts";
import { rosterTask, SYNC_EVERY_MS } from "./sync-roster.ts";

/** Call it in the transaction that makes or changes a link, with what it was `before`. */
export async function followLink(
  site: Site,
  tx: Transaction,
  { id, roundId, lineItemUrl }: LtiLink,
  before: LtiLink | null,
): Promise<Task[]> {
  if (before?.lineItemUrl && lineItemUrl && before.lineItemUrl !== lineItemUrl) {
    await tx.ltiScore.deleteMany({ where: { linkId: id } });
  }
  // Deep linking ends before the LMS has made the column.
  return lineItemUrl === null ? [] : queueLmsGrades(site, tx, { roundId });
}

/** A learner may be back in the class with a grade. Staff may have mended what stopped them all. */
export async function followLaunch(
  site: Site,
  { courseId, roundId, learnerId }: { courseId: string; roundId: string; learnerId?: string },
): Promise<void> {
  const scope = { roundId, userIds: learnerId === undefined ? undefined : [learnerId] };
  const write = (tx: Transaction): Promise<Task[]> => queueLmsGrades(site, tx, scope);
  const { db } = site;
  site.tasks.start(
    ...(await (learnerId ? db.$writeFor(learnerId, write) : db.$transaction(write))),
  );
  await watchRoster(site, courseId);
}

/** Starts the syncs, unless they are going on, or one has just been made. */
export async function watchRoster({ db, tasks }: Site, id: string): Promise<void> {
  const lately = new Date(Date.now() - SYNC_EVERY_MS);
  const isOld = { OR: [{ rosterSyncedAt: null }, { rosterSyncedAt: { lt: lately } }] };
  const wanted = await db.ltiCourse.count({ where: { id, rosterUrl: { not: null }, ...isOld } });
  if (wanted === 0 || (await db.task.count({ where: { type: "roster", subject: id } })) > 0) return;
  tasks.start(await db.$writeFor(id, (tx) => addSerialTask(tx, rosterTask(id))));
}
