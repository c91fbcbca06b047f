import { requireActor } from "../accounts/access.ts";
import { recordChange } from "../audit/record.ts";
import { requireMember } from "../classes/access.ts";
import type { Task } from "../platform/tasks/task.ts";
import type { Caller } from "../platform/site/site.ts";
import { gradesChanged } from "../rounds/grades-changed.ts";
import { mayCloseAfter } from "../rounds/unended-rounds.ts";

/** Nothing is removed, so a class that is restored is as if it had never been archived. */
export async function setArchived(caller: Caller, id: string, archived: boolean): Promise<void> {
  const { site } = caller;
  const { name, archivedAt } = await requireMember(caller, id, "instructor");
  const tasks = await site.db.$transaction(async (tx): Promise<Task[]> => {
    const { count } = await tx.class.updateMany({
      where: { id, archivedAt: archived ? null : { not: null } },
      data: { archivedAt: archived ? new Date() : null },
    });
    if (count === 0) return [];
    await recordChange(tx, requireActor(caller), {
      key: archived ? "audit.classArchived" : "audit.classRestored",
      params: { class: name },
    });
    if (archived || !archivedAt) return [];
    // What was sent meanwhile comes to count.
    const rounds = await tx.round.findMany({
      where: { classId: id, startsAt: { lte: new Date() }, ...mayCloseAfter(archivedAt) },
      select: { id: true },
    });
    const changes = await Array.fromAsync(rounds, (round) =>
      gradesChanged(site, tx, { roundId: round.id }),
    );
    return changes.flat();
  });
  site.tasks.start(...tasks);
}
