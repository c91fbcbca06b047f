import { requireActor } from "../accounts/access.ts";
import { recordChange } from "../audit/record.ts";
import { requireMember } from "../classes/access.ts";
import type { Caller, Site } from "../platform/site/site.ts";
import { addTask, type TaskOutcome } from "../platform/tasks/task.ts";
import { paced } from "../platform/process/slices.ts";
import { refreshSolve } from "../standings/refresh-standings.ts";

/** Its members keep their accounts, submissions and saved code. */
export async function deleteClass(caller: Caller, id: string): Promise<void> {
  const { site } = caller;
  const actor = requireActor(caller);
  const { name } = await requireMember(caller, id, "instructor");
  const tasks = await site.db.$transaction(async (tx) => {
    const problems = await tx.problem.findMany({
      where: { rounds: { some: { round: { classId: id } } } },
      select: { slug: true },
    });
    const { count } = await tx.class.deleteMany({ where: { id } });
    if (count === 0) return [];
    await recordChange(tx, actor, { key: "audit.classDeleted", params: { class: name } });
    const hidden = await tx.timing.groupBy({ by: "problemSlug", where: { frozen: true } });
    const slugs = new Set(problems.map(({ slug }) => slug));
    return Array.fromAsync(
      hidden.filter(({ problemSlug }) => slugs.has(problemSlug)),
      ({ problemSlug: subject }) =>
        addTask(tx, { type: "solves", subject, priority: "background", owner: actor.id }),
    );
  });
  site.tasks.start(...tasks);
}

/**
 * Shows the solves of a problem that no exam or freeze covers any longer. A term's worth would hold
 * up every other write, so each solver has a transaction of their own.
 */
export async function showSolves({ db }: Site, problemSlug: string): Promise<TaskOutcome> {
  const solvers = await db.timing.groupBy({ by: "userId", where: { problemSlug, frozen: true } });
  for await (const { userId } of paced(solvers)) {
    await db.$transaction((tx) => refreshSolve(tx, { userId, problemSlug }));
  }
  return "done";
}
