import { readFile } from "node:fs/promises";
import { syntaxOf, type Program } from "#core/judging/program.ts";
import type { StdioTask, StdioVersion } from "#core/kinds/stdio/task.ts";
import type { Message } from "#core/messages/message.ts";
import { Refusal } from "#core/messages/refusal.ts";
import type { StoredFile } from "#core/problems/stored-file.ts";
import type { RunEnd } from "#core/tracing/recorded-run.ts";
import type { RunTools } from "../../grading/kind.ts";
import { runOnceAtTerminal } from "../../terminal/run-once.ts";

const MAX_SAMPLE_KB: number = 1024;

/** A terminal runs one file, and has no validator to talk to. */
export function objectionToTerminal(task: StdioTask, language: string): Message | undefined {
  if (task.isInteractive) return { key: "tracing.interactive" };
  const included = task.included[syntaxOf(language)] ?? task.included.default ?? {};
  return Object.keys(included).length > 0 ? { key: "tracing.includedCode" } : undefined;
}

/** A page has only the start of a long sample, which stands for all of it. */
export async function runOnceOnInput(
  tools: RunTools,
  problem: StdioVersion,
  program: Program,
  input: string,
): Promise<RunEnd> {
  const sample: StoredFile | undefined = problem.tests.find(
    (test) => test.visibility === "visible" && test.input === input,
  )?.files?.input;
  if (!sample) return runOnceAtTerminal(tools, problem, program, input);
  if (sample.bytes > MAX_SAMPLE_KB * 1024) {
    const params = { limit: MAX_SAMPLE_KB };
    throw new Refusal("too_large", { key: "tracing.sampleTooLarge", params });
  }
  const stdin: string = await readFile(await tools.files.pathOf(sample), "utf8");
  return runOnceAtTerminal(tools, problem, program, JSON.stringify({ stdin }));
}
