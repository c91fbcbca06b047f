import path from "node:path";
import type { UnitTask } from "#core/kinds/unit/task.ts";
import { inNameOrder } from "#core/kinds/unit/test-files.ts";
import type { Message } from "#core/messages/message.ts";
import { Refusal } from "#core/messages/refusal.ts";
import type { Limits } from "#core/problems/manifest.ts";
import {
  MAX_TESTS,
  VISIBILITIES,
  type ProblemSource,
  type ProblemVersion,
  type Test,
  type Visibility,
} from "#core/problems/problem.ts";
import { Uncompilable } from "../../exec/sandbox/session.ts";
import type { Ran } from "../../exec/sandbox/unit-tests.ts";
import { mistakeIn } from "../../files/text-files.ts";
import type { Equipment } from "../../grading/kind.ts";
import { hashOf } from "../../hash.ts";
import { annotationsOf } from "./annotations.ts";
import { judgementOf, PASSED } from "./results.ts";
import { Suite, type Reported, type TestPlace } from "./suite.ts";

type UnitSource = ProblemSource<UnitTask>;
type Candidate = TestPlace & Omit<Test, "input" | "expected"> & { line?: number };

/** Finds the tests by running the files with the reference, which must then pass them all. */
export async function buildUnit(
  { sandboxes }: Equipment,
  source: UnitSource,
): Promise<ProblemVersion> {
  const hash = hashOf(source);
  const passed: Candidate[] = [];
  try {
    for (const visibility of VISIBILITIES) {
      if (Object.keys(source.task.testFiles[visibility]).length === 0) continue;
      using suite = new Suite(source, source.reference, visibility, (spec) =>
        sandboxes.forProblem(`${hash} ${visibility}`, spec),
      );
      const found = await findTests(suite, source, visibility);
      const params = { count: passed.length + found.length, limit: MAX_TESTS };
      if (params.count > MAX_TESTS)
        throw new Refusal("invalid", { key: "judge.testCount", params });
      passed.push(...(await runReference(suite, source, found)));
    }
  } catch (error) {
    if (!(error instanceof Uncompilable)) throw error;
    const params = { line: error.error?.line ?? 1, text: error.message };
    throw new Refusal("invalid", { key: "unit.referenceUncompilable", params });
  }
  if (passed.length === 0) throw new Refusal("invalid", { key: "unit.noTests" });
  return { ...source, hash, tests: named(passed) };
}

async function findTests(
  suite: Suite,
  { task, manifest }: UnitSource,
  visibility: Visibility,
): Promise<Candidate[]> {
  const texts = task.testFiles[visibility];
  const files = inNameOrder(Object.keys(texts));
  const twin = files.find((file) => path.parse(file).name === task.module);
  if (twin) throw mistakeIn(pathOf(task, twin), { key: "unit.namedAsModule" });
  const byFile: Candidate[][] = [];
  for await (const { report, ...outcome } of suite.find(files)) {
    const file = files[byFile.length] as string;
    if (!report || "failure" in report) {
      const place = report?.failure.place ?? { file };
      const cause = causeOf({ ...outcome, report }, manifest.limits);
      const reason = { key: "unit.brokenFile", params: { cause } };
      throw mistakeIn(pathOf(task, place.file), reason, place.line);
    }
    const lines = texts[file]?.split("\n") ?? [];
    byFile.push(
      report.tests.map(({ name, id = name, line }) => ({
        ...annotationsOf(pathOf(task, file), lines, line),
        file,
        test: id,
        name,
        line,
        visibility,
      })),
    );
  }
  return byFile.flat();
}

/** Those of the tests that don't skip themselves. */
async function runReference(
  suite: Suite,
  { task, manifest }: UnitSource,
  candidates: Candidate[],
): Promise<Candidate[]> {
  const passed: Candidate[] = [];
  let done = 0;
  for await (const ran of suite.run(candidates.map(({ file, test }) => ({ file, test })))) {
    const candidate = candidates[done++] as Candidate;
    const { report } = ran;
    if (report && "passed" in report) passed.push(candidate);
    if (report && !("failure" in report)) continue;
    const { file, line } = report?.failure.place ?? candidate;
    const params = { name: candidate.name, cause: causeOf(ran, manifest.limits) };
    throw mistakeIn(pathOf(task, file), { key: "unit.referenceFails", params }, line);
  }
  return passed;
}

function causeOf(ran: Reported<Ran>, limits: Limits): Message | string {
  const { message = "", error, assertion } = judgementOf(ran, limits);
  if (error?.line) return { key: "unit.atLine", params: { text: error.text, line: error.line } };
  const { expected, actual } = assertion ?? {};
  if (expected && actual) return { key: "unit.valuesDiffer", params: { expected, actual } };
  return error?.text ?? (assertion?.text || message);
}

function pathOf({ testFiles }: UnitTask, file: string): string {
  const visibility = VISIBILITIES.find((one) => Object.hasOwn(testFiles[one], file));
  return visibility ? `tests/${visibility}/${file}` : file;
}

/** A name that an earlier file has used gets its own file's before it. */
function named(candidates: Candidate[]): Test[] {
  const names = new Set<string>();
  return candidates.map(({ file, test, name: own, line, ...rest }) => {
    const name = names.has(own) ? `${file} › ${own}` : own;
    names.add(name);
    return { name, input: JSON.stringify({ file, test }), expected: PASSED, ...rest };
  });
}
