import { rm, writeFile } from "node:fs/promises";
import type { TestResult } from "#core/judging/grading.ts";
import type { Program } from "#core/judging/program.ts";
import { TOOL_LIMITS } from "#core/kinds/stdio/limits.ts";
import { parseFlags } from "#core/kinds/stdio/comparison-flags.ts";
import { stdinOf, type PackagedProgram, type StdioTask } from "#core/kinds/stdio/task.ts";
import type { Limits } from "#core/problems/manifest.ts";
import type { Test } from "#core/problems/problem.ts";
import type { TestFiles } from "#core/problems/test-files.ts";
import type { RunResult, Validation } from "../../exec/processes/execution.ts";
import { EXCERPT_BYTES, shownAs, startOf } from "../../files/excerpt.ts";
import { failureOf } from "../../grading/run-endings.ts";
import { compareOutput } from "./default-comparison.ts";
import type { Programs } from "./programs.ts";
import { rejects, rulingOf, type Ruling } from "./validation.ts";

export type TestRun = Ruling & Omit<TestResult, "name" | "visibility">;

export interface TestSetting {
  programs: Programs;
  task: StdioTask;
  limits: Limits;
}

const NOT_COMPARED: Ruling = { verdict: "accepted", message: { key: "judge.notCompared" } };

/** Runs a program on one test, and judges what it did. */
export async function runTest(
  setting: TestSetting,
  submitted: Program | PackagedProgram,
  test: Test,
): Promise<TestRun> {
  const { programs, task, limits } = setting;
  const program = await programs.submission(submitted);
  const data = await dataOf(programs, test);
  const validation = {
    ...data,
    ...termsOf(task, test.files),
    files: (await programs.sourcesOf(submitted)).files,
  };
  const run = {
    limits,
    args: test.files?.args,
    ...(await programs.workingFolder(submitted, test.files)),
  };

  if (task.isInteractive) {
    const interactor = task.outputValidators[0] as PackagedProgram;
    const tool = await programs.tool(interactor, "checker");
    const { submission, validator, firstToEnd } = await program.interact(run, tool, validation);
    // Once the validator has hung up on it, a program may well crash or spin.
    const failure =
      firstToEnd === "validator" && rejects(validator) ? undefined : failureOf(submission, limits);
    if (failure && firstToEnd === "submission") return { ...useOf(submission), ...failure };
    const ruling = rulingOf(interactor, validator);
    return { ...useOf(submission), ...(failure ?? ruling) };
  }

  const output = await freshFile(programs, "output");
  const result = await program.run({ ...run, input: data.input, output });
  const actual = JSON.stringify(
    await startOf(output, EXCERPT_BYTES[shownAs(test.visibility, test.files)]),
  );
  const outcome =
    failureOf(result, limits) ??
    (test.expected === "null" ? NOT_COMPARED : await rule(setting, { ...validation, output }));
  return { ...useOf(result), actual, ...outcome };
}

/** The old file may still be linked into a sandbox, so it is never written over. */
export async function freshFile(programs: Programs, name: string, text = ""): Promise<string> {
  const file = await programs.scratch(name);
  await rm(file, { force: true });
  await writeFile(file, text);
  return file;
}

/** What an output validator is given besides its data. */
export function termsOf(task: StdioTask, test?: TestFiles): Omit<Validation, "input" | "answer"> {
  const limits = task.validationLimits ?? TOOL_LIMITS;
  return { limits, args: test?.outputArgs ?? task.outputArgs, isWritable: true };
}

/** Judges an output, by the problem's validators or the default comparison. */
export async function rule(
  { programs, task }: Pick<TestSetting, "programs" | "task">,
  validation: Validation & { output: string },
): Promise<Ruling> {
  if (task.outputValidators.length === 0) {
    const flags = parseFlags(validation.args ?? [], task.format);
    const message = await compareOutput(validation.answer, validation.output, flags);
    return { verdict: message ? "wrong_answer" : "accepted", message };
  }
  let ruling: Ruling = { verdict: "accepted" };
  for (const validator of task.outputValidators) {
    const tool = await programs.tool(validator, "checker");
    ruling = rulingOf(validator, await tool.validate(validation));
    if (ruling.verdict !== "accepted") break;
  }
  return ruling;
}

/** A learner's own input is small, and comes as text. */
async function dataOf(programs: Programs, test: Test): Promise<{ input: string; answer: string }> {
  if (test.files) {
    const { input, answer } = test.files;
    return {
      input: await programs.files.pathOf(input),
      answer: await programs.files.pathOf(answer),
    };
  }
  return {
    input: await freshFile(programs, "input", stdinOf(test)),
    answer: await freshFile(programs, "answer", (JSON.parse(test.expected) as string | null) ?? ""),
  };
}

function useOf({
  cpuMs,
  memoryKb,
  log,
}: RunResult): Pick<TestRun, "cpuMs" | "memoryKb" | "output"> {
  return { cpuMs, memoryKb, output: log };
}
