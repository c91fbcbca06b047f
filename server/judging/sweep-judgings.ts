import type { Site } from "../platform/site/site.ts";
import { queueJudging } from "./judge-submission.ts";
import { giveUp } from "./lease.ts";
import { JUDGING_REF } from "./judging-ref.ts";

/**
 * Takes back the judgings whose lease ended before `lapsedBy`, or all, and queues those that wait.
 * Every node does this. Claims are atomic, so only one judges each.
 */
export async function sweepJudgings(site: Site, lapsedBy: Date | undefined): Promise<void> {
  const abandoned = await site.db.judging.findMany({
    where: { status: "judging", leaseEndsAt: { lt: lapsedBy } },
    select: { id: true, attempt: true, faults: true, submissionId: true },
  });
  for (const lease of abandoned) {
    await giveUp(site.db, lease);
    site.events.publish("submission", lease.submissionId, {});
  }
  const waiting = await site.db.judging.findMany({
    where: { status: "queued", rejudgeId: null },
    orderBy: { id: "asc" },
    select: JUDGING_REF,
  });
  for (const ref of waiting) queueJudging(site, ref);
}
