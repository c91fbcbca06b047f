/** Makes the inputs and answers that a package leaves out, with its own programs. */
import { createReadStream } from "node:fs";
import { STDIO_LIMITS, TOOL_LIMITS } from "#core/kinds/stdio/limits.ts";
import { ANSWER_RECORD } from "#core/kinds/stdio/recipes.ts";
import type { PackagedProgram, Recipe, Recipes, StdioSource } from "#core/kinds/stdio/task.ts";
import type { Message } from "#core/messages/message.ts";
import { Refusal } from "#core/messages/refusal.ts";
import type { Limits } from "#core/problems/manifest.ts";
import { MAX_IMPORT_MB, type StoredFile } from "#core/problems/stored-file.ts";
import type { TestFiles } from "#core/problems/test-files.ts";
import type { RunResult } from "../../exec/processes/execution.ts";
import { Uncompilable } from "../../exec/sandbox/session.ts";
import type { Bytes } from "../../files/file-store.ts";
import { asPlainText } from "../../files/plain-text.ts";
import { isToolFailure, ToolFailure, type Role } from "../../grading/tool-failure.ts";
import { failureOf } from "../../grading/run-endings.ts";
import type { Programs } from "./programs.ts";
import { freshFile } from "./run-test.ts";
import { rulingOf } from "./validation.ts";

const GENERATOR_LIMITS = { ...TOOL_LIMITS, outputKb: STDIO_LIMITS.outputKb };
const MAX_MINUTES = 30;
/** Less than what is read of a feedback file, so that one which was cut is known. */
const MAX_RECORD_KB = 60;
const LOG_CHARS = 300;

/** By the name of each test that had a recipe. */
export async function makeData(
  programs: Programs,
  problem: StdioSource,
  { solution, generators, tests }: Recipes,
): Promise<Map<string, TestFiles>> {
  const deadline = performance.now() + MAX_MINUTES * 60_000;
  const made = new Map<string, TestFiles>();
  let bytes = 0;
  for (const { name, command } of tests) {
    const given = problem.tests.find((test) => test.name === name)?.files as TestFiles;
    try {
      const generator = command && generators[command.generator];
      const input = generator ? await generate(programs, generator, command) : given.input;
      const answer = await solve(programs, problem, solution, input);
      made.set(name, { ...given, input, answer });
      bytes += input.bytes + answer.bytes;
    } catch (error) {
      if (!isToolFailure(error)) throw error;
      throw new Refusal("invalid", { key: "judge.inTest", params: { name, reason: error.reason } });
    }
    if (bytes > MAX_IMPORT_MB * 2 ** 20 || performance.now() > deadline) {
      const params = { megabytes: MAX_IMPORT_MB, minutes: MAX_MINUTES };
      throw new Refusal("too_large", { key: "judge.generatedTooMuch", params });
    }
  }
  return made;
}

async function generate(
  programs: Programs,
  generator: PackagedProgram,
  { args, line }: NonNullable<Recipe["command"]>,
): Promise<StoredFile> {
  const tool = await programs.tool(generator, "generator");
  const [input, output] = [await freshFile(programs, "input"), await freshFile(programs, "output")];
  const result = await tool.run({ input, output, args, limits: GENERATOR_LIMITS });
  demandSuccess("generator", line, result, GENERATOR_LIMITS);
  const file = await keep(programs, createReadStream(output));
  return file.bytes > 0 ? file : fail("generator", line, { key: "judge.printedNothing" });
}

/** With time to spare: whether it keeps to the problem's own limit is for verifying to tell. */
async function solve(
  programs: Programs,
  { task, manifest }: StdioSource,
  solution: PackagedProgram,
  file: StoredFile,
): Promise<StoredFile> {
  const { path } = solution;
  const program = await programs.submission(solution).catch((error: unknown) => {
    if (!(error instanceof Uncompilable)) throw error;
    const params = { path, detail: error.error?.text ?? "" };
    throw new ToolFailure("reference", { key: "judge.toolUncompilable", params });
  });
  const timeMs = Math.min(10 * manifest.limits.timeMs, STDIO_LIMITS.timeMs);
  const limits = { ...manifest.limits, timeMs };
  const run = { limits, ...(await programs.workingFolder(solution)) };
  const [input, output] = [await programs.files.pathOf(file), await freshFile(programs, "output")];
  if (!task.isInteractive) {
    demandSuccess("reference", path, await program.run({ ...run, input, output }), limits);
    return keep(programs, createReadStream(output));
  }

  const interactor = task.outputValidators[0] as PackagedProgram;
  const { submission, validator, firstToEnd } = await program.interact(
    run,
    await programs.tool(interactor, "checker"),
    { input, answer: output, args: [ANSWER_RECORD.argument], limits: TOOL_LIMITS },
  );
  if (firstToEnd === "submission") demandSuccess("reference", path, submission, limits);
  const { verdict, staffNote: text = "" } = rulingOf(interactor, validator);
  if (verdict !== "accepted") fail("reference", path, { key: "judge.verbatim", params: { text } });
  const answer = Buffer.from(validator.feedback[ANSWER_RECORD.file] ?? "");
  if (answer.length <= MAX_RECORD_KB * 1024) return keep(programs, [answer]);
  const tooMuch = { key: "judge.printedTooMuch", params: { limit: MAX_RECORD_KB } };
  return fail("checker", interactor.path, tooMuch);
}

function keep(programs: Programs, content: Bytes): Promise<StoredFile> {
  return programs.files.add(asPlainText(content, new Set()));
}

function demandSuccess(role: Role, what: string, result: RunResult, limits: Limits): void {
  const failure = failureOf(result, limits);
  if (failure) fail(role, what, failure.message, result.error?.text ?? result.log);
}

function fail(role: Role, what: string, reason: Message, log = ""): never {
  const params = { what, reason, log: log.trim().slice(0, LOG_CHARS) };
  throw new ToolFailure(role, { key: "judge.runFailed", params });
}
