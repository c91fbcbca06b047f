/** What a class's staff see of its roster's sync, and can do about it. */
import type { RosterSync } from "#core/api/lms-services.ts";
import { formatMessage } from "#core/messages/format.ts";
import { Refusal } from "#core/messages/refusal.ts";
import { MESSAGE_FORMAT } from "#core/storage/formats.ts";
import { requireMember, unarchived } from "../../classes/access.ts";
import type { Caller } from "../../platform/site/site.ts";
import { hastenTask } from "../../platform/tasks/task.ts";
import { rosterTask } from "./sync-roster.ts";

export async function getRosterSync(caller: Caller, classId: string): Promise<RosterSync> {
  const { db } = caller.site;
  await requireMember(caller, classId, "assistant");
  const course = await db.ltiCourse.findUnique({ where: { classId }, include: { platform: true } });
  if (!course) return { lms: null };
  const { id, platform, rosterUrl, rosterSyncedAt, rosterFailure } = course;
  const underWay = await db.task.count({
    where: { type: "roster", subject: id, OR: [{ status: "running" }, { dueAt: null }] },
  });
  const failure = rosterFailure === null ? undefined : MESSAGE_FORMAT.decode(rosterFailure);
  const reason = rosterUrl === null ? { key: "lms.rosterOff" } : failure;
  return {
    lms: {
      name: platform.name,
      isSyncing: underWay > 0,
      syncedAt: rosterSyncedAt?.toISOString() ?? null,
      cause: reason ? formatMessage(reason, caller.locale) : null,
    },
  };
}

export async function startRosterSync(caller: Caller, classId: string): Promise<void> {
  const { site } = caller;
  unarchived(await requireMember(caller, classId, "instructor"));
  const task = await site.db.$transaction(async (tx) => {
    const course = await tx.ltiCourse.findUnique({ where: { classId } });
    if (!course) throw new Refusal("conflict", { key: "lms.classNotLinked" });
    if (course.rosterUrl === null) throw new Refusal("conflict", { key: "lms.rosterOff" });
    return hastenTask(tx, rosterTask(course.id));
  });
  site.tasks.start(task);
}
