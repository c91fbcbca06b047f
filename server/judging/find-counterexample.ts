import type { Prisma } from "#prisma/generated/client.ts";
import type { Grading } from "#core/judging/grading.ts";
import { statesConstraints } from "#core/problems/constraints.ts";
import type { ProblemVersion } from "#core/problems/problem.ts";
import { COUNTEREXAMPLE_FORMAT } from "#core/storage/formats.ts";
import type { Transaction } from "../platform/database/database.ts";
import { judgingWithId } from "../platform/database/statements/judgings.ts";
import { isOutage } from "../platform/process/outage.ts";
import type { Site } from "../platform/site/site.ts";
import type { TaskOutcome } from "../platform/tasks/task.ts";
import { withBoundedResult } from "./bounded-detail.ts";
import { writeOn } from "./judging-ref.ts";

export function wantsSearch(problem: ProblemVersion, { verdict }: Grading): boolean {
  const explainable = verdict === "wrong_answer" || verdict === "runtime_error";
  return explainable && statesConstraints(problem);
}

export async function runSearch(site: Site, id: string): Promise<TaskOutcome> {
  const judging = await judgingWithId(site.db, id);
  if (!judging?.counts || judging.search !== "searching") return "done";
  try {
    const problem = await site.versions.get(judging.versionHash);
    const found = await site.judge.findCounterexample(problem, judging.submission);
    const data = {
      search: found ? "found" : "not_found",
      counterexample: found && COUNTEREXAMPLE_FORMAT.encode(withBoundedResult(found)),
    } as const;
    await writeOn(site.db, judging, (tx) =>
      tx.judging.updateMany({ where: awaitingSearch(id), data }),
    );
  } catch (error) {
    if (isOutage(error)) throw error;
    // The learner is waiting, and the problem's generator would only fail in the same way again.
    site.log.error({ err: error, judging: id }, "A search for a failing input failed");
    await dropSearch(site.db, id);
  }
  site.events.publish("submission", judging.submissionId, {});
  return "done";
}

/** A search that broke has shown nothing either way, so the learner isn't told of it. */
export async function dropSearch(tx: Transaction, id: string): Promise<void> {
  await tx.judging.updateMany({ where: awaitingSearch(id), data: { search: null } });
}

function awaitingSearch(id: string): Prisma.JudgingWhereInput {
  return { id, counts: true, search: "searching" };
}
