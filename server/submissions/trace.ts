import type { TraceReport, TraceRequest } from "#core/api/traces.ts";
import type { Message } from "#core/messages/message.ts";
import { formatMessage } from "#core/messages/format.ts";
import { Refusal } from "#core/messages/refusal.ts";
import { parseJson } from "#core/values/json.ts";
import type { Value } from "#core/values/value.ts";
import { objectionToTracing } from "#judge";
import type { Caller } from "../platform/site/site.ts";
import { checkProgram } from "../problems/check-program.ts";
import { findProblem } from "../problems/find-problem.ts";
import { requireLanguage } from "../problems/languages.ts";
import { requireAid } from "../rounds/withheld.ts";
import { explainErrors } from "./explain-errors.ts";
import { inCallersTurn, requirePermissionToRun, spendRun } from "./unstored-runs.ts";

/** Records a run on one input, and stores nothing. Its steps stay JSON text. `signal` drops it. */
export async function trace(
  caller: Caller,
  { problem: slug, input, ...program }: TraceRequest,
  signal?: AbortSignal,
): Promise<Omit<TraceReport, "steps"> & { steps: string }> {
  const { site, locale } = caller;
  requirePermissionToRun(caller);
  checkProgram(caller, program);
  const problem = await findProblem(caller, slug);
  requireLanguage(site.judge, problem, program.language);
  const objection: Message | undefined = objectionToTracing(program.language, problem.task);
  if (objection) throw new Refusal("invalid", objection);
  await requireAid(caller, problem.slug, "traces");
  site.scheduler.requireRoom();
  await spendRun(caller);

  const { actual, message, ...recorded } = await inCallersTurn(
    caller,
    () => site.judge.trace(problem, program, input),
    signal,
  );
  return {
    ...explainErrors(recorded, program, locale),
    result: actual === undefined ? undefined : (parseJson(actual) as Value),
    message: message && formatMessage(message, locale, problem.content),
  };
}
