import type { Site } from "../platform/site/site.ts";
import { addSerialTask, type Task } from "../platform/tasks/task.ts";

const LOOK_EVERY_MS = 30_000;

/** Work that is under way goes on, and is followed by another pass. */
export async function startGrouping(
  site: Site,
  { id, classId }: { id: string; classId: string },
): Promise<void> {
  const task: Task = { type: "mistakes", subject: id, priority: "background", owner: classId };
  await site.db.$writeFor(classId, (tx) => addSerialTask(tx, task));
  site.tasks.start(task);
}

/**
 * Has the groups ready before staff ask. It looks for new failures, as being told of each would slow
 * judging. Whatever it misses is found when the groups are read.
 */
export function watchForMistakes(site: Site): Disposable {
  return setInterval(() => {
    groupRecentFailures(site).catch((error: unknown) =>
      site.log.error({ err: error }, "Looking for mistakes to group failed"),
    );
  }, LOOK_EVERY_MS);
}

export async function groupRecentFailures(site: Site): Promise<void> {
  if (site.scheduler.isCrowded) return;
  const now = new Date();
  const since = new Date(now.getTime() - 2 * LOOK_EVERY_MS);
  const failed = { some: { counts: true, verdict: { not: "accepted" } } } as const;
  const submissions = { some: { receivedAt: { gte: since }, judgings: failed } };
  const rounds = await site.db.round.findMany({
    where: {
      startsAt: { lte: now },
      endsAt: { gt: since },
      problems: { some: { problem: { submissions } } },
    },
    select: { id: true, classId: true },
  });
  for (const round of rounds) await startGrouping(site, round);
}
