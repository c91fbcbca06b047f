import type { AddedTests } from "#core/api/tests.ts";
import { Refusal } from "#core/messages/refusal.ts";
import type { ProblemSource, TestSource } from "#core/problems/problem.ts";
import { checkTestList, summaryOf } from "#core/problems/test-list.ts";
import type { Caller } from "../../platform/site/site.ts";
import { judgesAlike } from "../build-version.ts";
import { changedMeanwhile, changeDraft } from "../draft/working-copy.ts";
import { answerCandidates, type Candidate } from "./new-tests.ts";

/** Adds all of them to the draft, duplicates aside, or none. */
export async function addBatch(
  caller: Caller,
  seen: ProblemSource,
  candidates: Candidate[],
  { preview = false } = {},
): Promise<AddedTests> {
  // Once beforehand, so that a batch past a limit is refused before anything runs.
  extend(seen, candidates);
  const tests = await answerCandidates(caller, seen, candidates);
  const answered = tests.map((test, index) => ({ ...test, line: candidates[index]?.line }));
  if (preview) return extend(seen, answered).batch;

  const { before } = await changeDraft(caller, seen.slug, (working) => {
    if (!judgesAlike(seen, working.source)) throw changedMeanwhile(working);
    const { source, batch } = extend(working.source, answered);
    return { source, audit: { key: "audit.testsAdded", params: { count: batch.added } } };
  });
  return extend(before, answered).batch;
}

function extend(
  source: ProblemSource,
  candidates: Candidate[],
): { source: ProblemSource; batch: AddedTests } {
  const tests: TestSource[] = [...source.tests];
  const namesByInput = new Map(tests.map(({ name, input }) => [input, name]));
  const names = new Set(tests.map(({ name }) => name));
  const rows = candidates.map(({ line, ...test }) => {
    const duplicateOf = namesByInput.get(test.input);
    if (duplicateOf === undefined) {
      if (names.has(test.name) && line !== undefined) {
        const reason = { key: "judge.testNameTaken", params: { name: test.name } };
        throw new Refusal("conflict", { key: "errors.atLine", params: { line, reason } });
      }
      tests.push(test);
      names.add(test.name);
      namesByInput.set(test.input, test.name);
    }
    return { ...summaryOf(test), line, duplicateOf };
  });
  checkTestList(tests);
  return {
    source: { ...source, tests },
    batch: { added: tests.length - source.tests.length, tests: rows },
  };
}
