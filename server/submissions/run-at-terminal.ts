import { hash } from "node:crypto";
import type { TerminalReport, TerminalRequest } from "#core/api/submissions.ts";
import { MAX_TYPED_CHARACTERS } from "#core/judging/transcript.ts";
import { kindOf } from "#core/kinds/kinds.ts";
import { formatMessage } from "#core/messages/format.ts";
import { Refusal } from "#core/messages/refusal.ts";
import type { Caller } from "../platform/site/site.ts";
import { checkProgram } from "../problems/check-program.ts";
import { findProblem } from "../problems/find-problem.ts";
import { requireLanguage } from "../problems/languages.ts";
import { explainErrors } from "./explain-errors.ts";
import { inCallersTurn, requirePermissionToRun, spendRun } from "./unstored-runs.ts";

/**
 * Runs a program on what was typed so far, and stores nothing. The reference has no part in it, so
 * no round withholds it. `signal` drops it.
 */
export async function runAtTerminal(
  caller: Caller,
  { problem: slug, language, source, ...typed }: TerminalRequest,
  signal?: AbortSignal,
): Promise<TerminalReport> {
  const { site, actor, locale } = caller;
  requirePermissionToRun(caller);
  const program = { language, source };
  checkProgram(caller, program);
  if (typed.stdin.length > MAX_TYPED_CHARACTERS) {
    const params = { limit: MAX_TYPED_CHARACTERS };
    throw new Refusal("too_large", { key: "terminal.typedTooMuch", params });
  }
  const problem = await findProblem(caller, slug);
  if (!kindOf(problem.task).hasTerminal)
    throw new Refusal("invalid", { key: "terminal.notForProblem" });
  requireLanguage(site.judge, problem, language);
  site.scheduler.requireRoom();
  await spend(caller, hash("sha256", JSON.stringify([actor?.id, language, source])));

  const { message, ...result } = await inCallersTurn(
    caller,
    () => site.judge.replay(problem, program, typed),
    signal,
  );
  const report = { ...result, message: message && formatMessage(message, locale) };
  return explainErrors(report, program, locale);
}

/** A program counts as one run a minute, however many lines are typed to it. */
async function spend(caller: Caller, program: string): Promise<void> {
  const { limits } = caller.site;
  await limits.spend("typedLines", caller.actor?.id);
  if (!(await limits.take("programAtTerminal", program))) return;
  try {
    await spendRun(caller);
  } catch (error) {
    await limits.refund("programAtTerminal", program);
    throw error;
  }
}
