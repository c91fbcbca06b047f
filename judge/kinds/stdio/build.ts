import { readFile } from "node:fs/promises";
import { samplesThatDiffer } from "#core/kinds/stdio/recipes.ts";
import {
  stdinOf,
  STDIO_SIGNATURE,
  type StdioSource,
  type StdioVersion,
} from "#core/kinds/stdio/task.ts";
import type { Message } from "#core/messages/message.ts";
import { Refusal } from "#core/messages/refusal.ts";
import { checkInput } from "#core/problems/input.ts";
import type { ProblemVersion, Test, TestSource } from "#core/problems/problem.ts";
import { surroundingsOf } from "#core/problems/surroundings.ts";
import type { TestFiles } from "#core/problems/test-files.ts";
import { checkTestList } from "#core/problems/test-list.ts";
import { Uncompilable } from "../../exec/sandbox/session.ts";
import { excerptOf, shownAs } from "../../files/excerpt.ts";
import type { FileStore } from "../../files/file-store.ts";
import { asPlainText } from "../../files/plain-text.ts";
import type { Equipment } from "../../grading/kind.ts";
import { hashOf } from "../../hash.ts";
import { failureOf } from "../../grading/run-endings.ts";
import { inOwnInput, ownTestAt } from "../../grading/own-inputs.ts";
import { makeData } from "./make-data.ts";
import { Programs } from "./programs.ts";
import { freshFile, runTest } from "./run-test.ts";
import { asRefusal, objectionTo } from "./validate-data.ts";

/** For an input that was typed in. */
const MAX_ANSWER_KB = 256;

/** A test that comes as files is taken as it is. One that was typed in is checked and answered. */
export async function buildStdio(
  equipment: Equipment,
  source: StdioSource,
): Promise<ProblemVersion> {
  checkTestList(source.tests);
  if (source.manifest.environment)
    throw new Refusal("invalid", { key: "judge.environmentInPackage" });
  await using programs = new Programs(equipment, source.task, surroundingsOf(source));
  for (const validator of source.task.outputValidators)
    await programs.tool(validator, "checker").catch(asRefusal);
  const { recipes, ...task } = source.task;
  const made = recipes && (await makeData(programs, source, recipes));
  const tests: Test[] = [];
  for (const test of source.tests) {
    const refuse = (reason: Message): never => {
      throw new Refusal("invalid", { key: "judge.inTest", params: { name: test.name, reason } });
    };
    const files =
      made?.get(test.name) ?? test.files ?? (await filesFor(programs, source, test, refuse));
    tests.push(await testOf(equipment.files, test, files));
  }
  if (made) task.samples = samplesThatDiffer(task.samples, tests);
  return { ...source, task, tests, hash: hashOf({ ...source, task, tests }) };
}

export async function testOf(
  store: FileStore,
  { name, visibility, group }: Pick<Test, "name" | "visibility" | "group">,
  files: TestFiles,
): Promise<Test> {
  const shown = shownAs(visibility, files);
  const input = JSON.stringify({ stdin: await excerptOf(store, files.input, shown) });
  const expected = JSON.stringify(await excerptOf(store, files.answer, shown));
  return { name, visibility, input, expected, group, files };
}

/** With no reference solution, a learner's own input is run and its answer is null. */
export async function answerStdio(
  equipment: Equipment,
  problem: StdioVersion,
  inputs: unknown[],
): Promise<Test[]> {
  if (problem.task.isInteractive) throw new Refusal("invalid", { key: "judge.noOwnInputs" });
  await using programs = new Programs(equipment, problem.task, surroundingsOf(problem));
  const tests: Test[] = [];
  for (const [index, given] of inputs.entries()) {
    const refuse = (reason: Message): never => {
      throw new Refusal("invalid", inOwnInput(index, reason));
    };
    const checked = checkInput(given, STDIO_SIGNATURE);
    const stdin = "input" in checked ? await plain(stdinOf(checked)) : refuse(checked.mistake);
    const input = JSON.stringify({ stdin });
    const sample = problem.tests.find(
      (test) =>
        test.visibility === "visible" && [input, JSON.stringify(given)].includes(test.input),
    );
    if (sample) {
      tests.push({ ...sample, ...ownTestAt(index) });
      continue;
    }
    const file = await freshFile(programs, "input", stdin);
    // What the validator and the reference say stays unsaid: it would quote them to a learner.
    if ((await objectionTo(programs, problem, file)) !== undefined)
      refuse({ key: "judge.inputInvalid" });
    const unanswerable = (): never => refuse({ key: "judge.inputUnanswerable" });
    const answer = problem.reference.source
      ? await solve(programs, problem, file, unanswerable)
      : null;
    tests.push({ ...ownTestAt(index), input, expected: JSON.stringify(answer) });
  }
  return tests;
}

async function filesFor(
  programs: Programs,
  problem: StdioSource,
  test: TestSource,
  refuse: (reason: Message) => never,
): Promise<TestFiles> {
  const { task, manifest, reference } = problem;
  const store = async (typed: string): Promise<TestFiles["input"]> => {
    const text = await plain(typed);
    return { ...(await programs.files.add([Buffer.from(text)])), text };
  };
  const input = await store(stdinOf(test));
  const file = await programs.files.pathOf(input);
  const objection = await objectionTo(programs, problem, file);
  if (objection !== undefined) refuse({ key: "judge.inputRefused", params: { objection } });

  const written: unknown = JSON.parse(test.expected ?? "null");
  if (written === null && !task.isInteractive) {
    if (!reference.source) refuse({ key: "judge.answerNeeded" });
    const output = await solve(programs, problem, file, (cause) =>
      refuse({ key: "judge.referenceFailed", params: { cause } }),
    );
    return {
      input,
      answer: await store(output),
    };
  }
  const files = {
    input,
    answer: await store(typeof written === "string" ? written : (test.expected ?? "")),
  };
  if (reference.source) {
    const setting = { programs, task, limits: manifest.limits };
    const { verdict, message } = await runTest(
      setting,
      reference,
      await testOf(programs.files, test, files),
    );
    const cause = message ?? { key: "errors.answerDiffers" };
    if (verdict !== "accepted") refuse({ key: "judge.referenceFailed", params: { cause } });
  }
  return files;
}

/** What the reference solution prints. */
async function solve(
  programs: Programs,
  { reference, manifest }: StdioSource,
  input: string,
  refuse: (cause: Message) => never,
): Promise<string> {
  const limits = {
    ...manifest.limits,
    outputKb: Math.min(manifest.limits.outputKb, MAX_ANSWER_KB),
  };
  const output = await freshFile(programs, "output");
  try {
    const program = await programs.submission(reference);
    const folder = await programs.workingFolder(reference);
    const failure = failureOf(await program.run({ input, output, limits, ...folder }), limits);
    return failure ? refuse(failure.message) : await readFile(output, "utf8");
  } catch (error) {
    if (error instanceof Uncompilable) refuse(error.reason ?? { key: "judge.uncompilable" });
    throw error;
  }
}

async function plain(text: string): Promise<string> {
  return Buffer.concat(
    await Array.fromAsync(asPlainText([Buffer.from(text)], new Set())),
  ).toString();
}
