/**
 * A problem as the first release stored it. A function problem had its task in the manifest. One
 * that reads standard input had a made-up signature there, and its task and extras under `stdio`.
 */
import type { FunctionTask } from "../kinds/function/task.ts";
import { kindOf } from "../kinds/kinds.ts";
import { STDIO_SIGNATURE, type StdioTask } from "../kinds/stdio/task.ts";
import { NO_EXTRAS, type Extras } from "../problems/extras.ts";
import type { Manifest } from "../problems/manifest.ts";
import { isSame } from "../problems/merging/same.ts";
import { hasWrittenAnswers } from "../problems/no-reference.ts";
import { writtenKind, type ProblemSource, type TestSource } from "../problems/problem.ts";
import type { TestFiles } from "../problems/test-files.ts";

interface Format1 extends Omit<ProblemSource, "manifest" | "task" | "tests" | keyof Extras> {
  manifest: Manifest & Omit<FunctionTask, "kind">;
  tests: Format1Test[];
  stdio?: Omit<StdioTask, "kind"> & Omit<Extras, "starters"> & { templates: Extras["starters"] };
}

interface Format1Test extends Omit<TestSource, "group" | "files"> {
  stdio?: TestFiles & { group?: string };
}

export function fromFormat1({ stdio, ...older }: Format1): ProblemSource {
  const { signature, comparison, ...manifest } = older.manifest;
  const problem = { ...older, manifest, tests: older.tests.map(testFromFormat1) };
  if (!stdio)
    return { ...problem, ...NO_EXTRAS, task: { kind: "function", signature, comparison } };
  const { templates, ...rest } = stdio;
  const [extras, task] = splitExtras({ ...rest, starters: templates });
  return { ...problem, ...extras, task: { kind: "stdio", ...task } };
}

/**
 * What a version's hash is taken of. It is format 1, so that every hash stays what it was. A part
 * that format 1 lacks is there only when it says something.
 */
export function hashedForm(problem: ProblemSource & { hash?: string }): object {
  const [extras, { task, hash, ...common }] = splitExtras(problem);
  const { kind, ...settings } = task;
  // Expected values and found tests follow from the rest, so a version hashes as its source does.
  const listed = kindOf(task).findsTests ? [] : common.tests;
  const tests = listed.map(({ expected, transcript, ...test }) =>
    hasWrittenAnswers(problem) ? { ...test, expected } : test,
  );
  if (kind === "stdio") {
    const { starters, ...others } = extras;
    return {
      ...common,
      manifest: { ...common.manifest, signature: STDIO_SIGNATURE, comparison: "exact" },
      tests: tests.map(({ group, files, ...test }) => ({
        ...test,
        stdio: files && { ...files, group },
      })),
      stdio: { ...settings, ...others, templates: starters },
    };
  }
  const given = Object.entries(extras).filter(
    ([name, value]) => !isSame(value, NO_EXTRAS[name as keyof Extras]),
  );
  const manifest = { ...common.manifest, ...settings, kind: writtenKind(task) };
  return { ...common, ...Object.fromEntries(given), manifest, tests };
}

function testFromFormat1({ stdio, ...test }: Format1Test): TestSource {
  if (!stdio) return test;
  const { group, ...files } = stdio;
  return { ...test, group, files };
}

function splitExtras<Whole extends Extras>(whole: Whole): [Extras, Omit<Whole, keyof Extras>] {
  const { groups, scoring, languages, starters, credits, ...others } = whole;
  const { images, attachments, pdfs, foreignLanguage, ...rest } = others;
  const media = { images, attachments, pdfs, foreignLanguage };
  return [
    { groups, scoring, languages, starters, credits, ...media },
    rest as Omit<Whole, keyof Extras>,
  ];
}
