import { isRefusal, Refusal } from "#core/messages/refusal.ts";
import { MESSAGE_FORMAT } from "#core/storage/formats.ts";
import { changeMembers, MAX_MEMBERS } from "../../classes/members.ts";
import type { Transaction } from "../../platform/database/database.ts";
import { ROWS_A_WRITE, slicesOf } from "../../platform/process/slices.ts";
import type { Site } from "../../platform/site/site.ts";
import type { Task, TaskOutcome } from "../../platform/tasks/task.ts";
import { queueLmsGrades } from "../../rounds/queue-lms-grades.ts";
import { accountsFor, type LmsPerson } from "../accounts.ts";
import type { Course } from "./call-service.ts";
import { readRoster } from "./read-roster.ts";

export const SYNC_EVERY_MS = 60 * 60_000;
/** So long after a class's last deadline, only a launch or the button syncs it. */
const WATCHED_FOR_MS = 30 * 24 * 60 * 60_000;

export function rosterTask(courseId: string): Task {
  return { type: "roster", subject: courseId, priority: "background", owner: courseId };
}

/** Makes the course's learners the class's. Staff, and those whom the LMS doesn't know, stay. */
export async function syncRoster(site: Site, id: string): Promise<TaskOutcome> {
  const { db } = site;
  const course = await db.ltiCourse.findFirst({
    where: { id, class: { archivedAt: null } },
    include: { platform: true },
  });
  if (!course?.rosterUrl) return "done";
  const endsAt = { gt: new Date(Date.now() - WATCHED_FOR_MS) };
  const isWatched = (await db.round.count({ where: { classId: course.classId, endsAt } })) > 0;
  try {
    await sync(site, course, course.rosterUrl);
  } catch (error) {
    if (!isRefusal(error)) throw error;
    const rosterFailure = MESSAGE_FORMAT.encode(error.reason);
    await db.ltiCourse.updateMany({ where: { id }, data: { rosterFailure } });
    if (isWatched) throw error;
  }
  return isWatched ? new Date(Date.now() + SYNC_EVERY_MS) : "done";
}

async function sync(site: Site, course: Course, address: string): Promise<void> {
  const { id, classId, platform } = course;
  const began = new Date();
  let learners = await readRoster(site, course, address);
  // Pages shift if someone leaves while they are read, so only those whom two readings lack leave.
  if ((await findLeavers(site.db, course, learners, began)).length > 0) {
    const twice = [...learners, ...(await readRoster(site, course, address))];
    learners = [...new Map(twice.map((one) => [one.subject, one])).values()];
  }
  if (learners.length >= MAX_MEMBERS) {
    throw new Refusal("conflict", { key: "errors.classFull", params: { limit: MAX_MEMBERS } });
  }

  // Apart from the rest, so that no transaction keeps others waiting for long.
  const userIds: string[] = [];
  for await (const some of slicesOf(learners, ROWS_A_WRITE)) {
    const accounts = await site.db.$transaction((tx) => accountsFor(tx, platform.issuer, some));
    userIds.push(...[...accounts.values()].map((user) => user.id));
  }
  const tasks = await changeMembers(site, classId, async (tx) => {
    const leavers = await findLeavers(tx, course, learners, began);
    for await (const some of slicesOf(leavers, ROWS_A_WRITE)) {
      await tx.membership.deleteMany({ where: { classId, userId: { in: some } } });
    }
    await addLearners(tx, classId, userIds);
    const data = { rosterSyncedAt: new Date(), rosterFailure: null };
    await tx.ltiCourse.updateMany({ where: { id }, data });
    // For those who are back, and to try once more what the LMS refused.
    return queueLmsGrades(site, tx, { classId });
  });
  site.tasks.start(...tasks);
}

/** Whoever has launched since the reading began may have been enrolled since, too. */
async function findLeavers(
  tx: Transaction,
  { classId, platform: { issuer } }: Course,
  learners: LmsPerson[],
  began: Date,
): Promise<string[]> {
  const listed = new Set(learners.map(({ subject }) => subject));
  const known = await tx.ltiIdentity.findMany({
    where: {
      issuer,
      user: { memberships: { some: { classId, role: "learner" } } },
      OR: [{ launchedAt: null }, { launchedAt: { lt: began } }],
    },
    select: { subject: true, userId: true },
  });
  return known.filter(({ subject }) => !listed.has(subject)).map(({ userId }) => userId);
}

async function addLearners(tx: Transaction, classId: string, userIds: string[]): Promise<void> {
  const members = await tx.membership.findMany({ where: { classId }, select: { userId: true } });
  const newcomers = new Set(userIds).difference(new Set(members.map(({ userId }) => userId)));
  for await (const some of slicesOf([...newcomers], ROWS_A_WRITE)) {
    await tx.membership.createMany({
      data: some.map((userId) => ({ classId, userId, role: "learner" })),
    });
  }
}
