import type { Prisma } from "#prisma/generated/client.ts";
import { queueJudging, type JudgingBatch } from "../judging/judge-submission.ts";
import { JUDGING_REF } from "../judging/judging-ref.ts";
import type { Site } from "../platform/site/site.ts";
import type { Task, TaskOutcome } from "../platform/tasks/task.ts";
import { leftFor } from "./scope.ts";
import { switchJudgings } from "./switch-judgings.ts";

/** However large a rejudge is, no more of it than this is written or queued at once. */
const STEP = 200;
const BATCH = 10;

export const UNFINISHED: Prisma.RejudgeWhereInput = { status: { in: ["open", "applying"] } };

export function rejudgeTask(id: string): Task {
  return { type: "rejudge", subject: id, priority: "background", owner: id };
}

/** Carries a rejudge on from wherever the database says that it is, until it is applied or cancelled. */
export async function advanceRejudge(site: Site, id: string): Promise<TaskOutcome> {
  const enlisted = await enlist(site, id);
  const waiting = await site.db.judging.findMany({
    where: { rejudgeId: id, status: "queued" },
    select: JUDGING_REF,
  });
  while (waiting.length > 0) queueJudging(site, ...(waiting.splice(0, BATCH) as JudgingBatch));
  if (enlisted > 0) return () => advanceRejudge(site, id);
  await switchJudgings(site, id);
  return (await site.db.rejudge.count({ where: { id, ...UNFINISHED } })) > 0 ? "later" : "done";
}

/** A submission whose first judging is under way joins later, so that there is one to compare with. */
async function enlist({ db, versions }: Site, id: string): Promise<number> {
  const rejudge = await db.rejudge.findFirst({ where: { id, status: "open" } });
  if (!rejudge) return 0;
  const { versionHash } = rejudge;
  const testsTotal = (await versions.get(versionHash)).tests.length;

  return db.$transaction(async (tx) => {
    const submissions = await tx.submission.findMany({
      where: {
        problem: { versionHash, rejudges: { some: { id, status: "open" } } },
        judgings: { some: { counts: true, status: { in: ["done", "failed"] } } },
        AND: leftFor(rejudge),
      },
      take: STEP,
      select: { id: true },
    });
    const judging = { rejudgeId: id, versionHash, testsTotal, counts: false };
    const { count } = await tx.judging.createMany({
      data: submissions.map((submission) => ({ ...judging, submissionId: submission.id })),
    });
    return count;
  });
}
