import type { RunReport, RunRequest } from "#core/api/submissions.ts";
import { MAX_CASES } from "#core/learning/own-tests.ts";
import { Refusal } from "#core/messages/refusal.ts";
import { findProblem } from "../problems/find-problem.ts";
import { requireLanguage } from "../problems/languages.ts";
import type { Caller } from "../platform/site/site.ts";
import { checkProgram } from "../problems/check-program.ts";
import { requireAid } from "../rounds/withheld.ts";
import { explainErrors } from "./explain-errors.ts";
import { reportGrading } from "./report.ts";
import { inCallersTurn, requirePermissionToRun, spendRun } from "./unstored-runs.ts";

/** Judges the visible tests, or the caller's own inputs, and stores nothing. `signal` drops it. */
export async function run(
  caller: Caller,
  request: RunRequest,
  signal?: AbortSignal,
): Promise<RunReport> {
  const { site, actor, locale } = caller;
  requirePermissionToRun(caller);
  checkProgram(caller, request);
  const limit = actor ? MAX_CASES.account : MAX_CASES.visitor;
  if (request.inputs && request.inputs.length > limit) {
    throw new Refusal("too_large", { key: "errors.tooManyInputs", params: { limit } });
  }
  const problem = await findProblem(caller, request.problem);
  requireLanguage(site.judge, problem, request.language);
  if (request.inputs) await requireAid(caller, problem.slug, "oracle");
  site.scheduler.requireRoom();
  await spendRun(caller);

  async function judge(): Promise<RunReport> {
    const tests = request.inputs
      ? await site.judge.answer(problem, request.inputs)
      : problem.tests.filter(({ visibility }) => visibility === "visible");
    if (tests.length === 0) throw new Refusal("invalid", { key: "errors.nothingToRun" });
    const locatesFailure = !site.scheduler.isCrowded;
    const grading = await site.judge.grade(problem, request, { tests, locatesFailure });
    return explainErrors(reportGrading(grading, { ...problem, tests }, locale), request, locale);
  }
  return inCallersTurn(caller, judge, signal);
}
