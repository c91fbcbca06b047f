import type { Program } from "#core/judging/program.ts";
import { signatureOf } from "#core/kinds/kinds.ts";
import type { Message } from "#core/messages/message.ts";
import { Refusal } from "#core/messages/refusal.ts";
import { checkInput } from "#core/problems/input.ts";
import type { ProblemVersion, Task } from "#core/problems/problem.ts";
import type { RecordedRun } from "#core/tracing/recorded-run.ts";
import { Uncompilable } from "../exec/sandbox/session.ts";
import { compileFailure, Uncallable } from "../grading/compile-errors.ts";
import type { Equipment } from "../grading/kind.ts";
import { checkedSource } from "../grading/source.ts";
import { judgeKindOf } from "../kinds/kinds.ts";
import { LANGUAGES, languageWithId } from "../languages/languages.ts";
import { Recording } from "./recording.ts";

/** Why a run in this language can't be recorded for the task, on any machine. */
export function objectionToTracing(language: string, task: Task): Message | undefined {
  const { name, isTraceable } = languageWithId(language);
  if (isTraceable) return judgeKindOf(task).objectionToTracing?.(task, language);
  const choices: string[] = LANGUAGES.filter((one) => one.isTraceable).map((one) => one.name);
  return { key: "tracing.notForLanguage", params: { language: name, choices: choices.join(", ") } };
}

/** Records a program on one input. None of the problem's own programs runs, so no answer leaks. */
export async function trace(
  { sandboxes, files }: Equipment,
  problem: ProblemVersion,
  { language, ...given }: Program,
  input: unknown,
): Promise<RecordedRun> {
  const objection: Message | undefined = objectionToTracing(language, problem.task);
  if (objection) throw new Refusal("invalid", objection);
  const checked = checkInput(input, signatureOf(problem));
  if ("mistake" in checked) throw new Refusal("invalid", checked.mistake);
  const program: Program = { language, source: checkedSource({ language, ...given }) };
  const recording: Recording = new Recording(sandboxes);
  try {
    const tools = { open: recording.open, files };
    const end = await judgeKindOf(problem.task).runOnce(tools, problem, program, checked.input);
    return { ...recording.trace, ...(recording.isStopped ? {} : end) };
  } catch (error) {
    if (!(error instanceof Uncompilable || error instanceof Uncallable)) throw error;
    const { tests, ...failure } =
      error instanceof Uncallable ? error.grading : compileFailure(program.source, error);
    return { ...recording.trace, ...failure };
  }
}
