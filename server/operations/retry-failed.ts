import type { Retry, TaskKey } from "#core/api/operations.ts";
import { requireRole } from "../accounts/access.ts";
import { recordChange } from "../audit/record.ts";
import { queueJudging } from "../judging/judge-submission.ts";
import { JUDGING_REF } from "../judging/judging-ref.ts";
import type { Caller } from "../platform/site/site.ts";

/** Gives a submission whose judging failed, or all such, three more tries on the same version. */
export async function retryFailed(
  caller: Caller,
  { submission }: Retry,
): Promise<{ retried: number }> {
  const actor = requireRole(caller, "admin");
  const refs = await caller.site.db.$transaction(async (tx) => {
    const requeued = await tx.judging.updateManyAndReturn({
      where: { status: "failed", counts: true, submissionId: submission },
      data: { status: "queued", faults: 0 },
      select: JUDGING_REF,
    });
    const params = { count: requeued.length };
    if (params.count > 0) await recordChange(tx, actor, { key: "audit.judgingsRetried", params });
    return requeued;
  });
  for (const ref of refs) queueJudging(caller.site, ref);
  return { retried: refs.length };
}

/** The next sweep starts it, with all its tries. */
export async function retryTask(caller: Caller, task: TaskKey): Promise<{ retried: number }> {
  requireRole(caller, "admin");
  const { count } = await caller.site.db.task.updateMany({
    where: { ...task, status: "failed" },
    data: { status: "waiting", dueAt: null, faults: 0 },
  });
  return { retried: count };
}
