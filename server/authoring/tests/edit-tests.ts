import type { NewTest, TestChange, TestRow } from "#core/api/tests.ts";
import { Refusal } from "#core/messages/refusal.ts";
import type { ProblemSource, TestSource } from "#core/problems/problem.ts";
import { isExcerpt } from "#core/problems/test-files.ts";
import { refuseDuplicate } from "#core/problems/test-list.ts";
import { parseJson } from "#core/values/json.ts";
import type { Input } from "#core/values/value.ts";
import type { Caller } from "../../platform/site/site.ts";
import { judgesAlike } from "../build-version.ts";
import { changedMeanwhile, changeDraft } from "../draft/working-copy.ts";
import { findTest, rowOf } from "./list-tests.ts";
import { openTestList, requireListedTests } from "./listed-tests.ts";
import { answerNewTest } from "./new-tests.ts";

export async function addDraftTest(caller: Caller, slug: string, given: NewTest): Promise<TestRow> {
  const { source: seen, current } = await openTestList(caller, slug);
  const test = await answerNewTest(caller, seen, given, seen.tests);
  const { source } = await changeDraft(caller, slug, (working) => {
    if (!judgesAlike(seen, working.source)) throw changedMeanwhile(working);
    refuseDuplicate(working.source.tests, test.input);
    return {
      source: { ...working.source, tests: [...working.source.tests, test] },
      audit: { key: "audit.testsAdded", params: { count: 1 } },
    };
  });
  return rowOf({ source, current }, test);
}

/** Changes what is given and keeps the rest. Visible tests stay ahead of hidden ones. */
export async function editTest(
  caller: Caller,
  slug: string,
  id: string,
  change: TestChange,
): Promise<TestRow> {
  const seen = await openTestList(caller, slug);
  const old = findTest(seen, id);
  const { name = old.name, visibility = old.visibility, position, input, expected } = change;
  let test: TestSource = { ...old, name, visibility };
  const keepsFile = old.files && (input === undefined || JSON.stringify(input) === old.input);
  if (keepsFile && expected !== undefined && isExcerpt(old))
    throw new Refusal("too_large", { key: "errors.testTooLargeToEdit" });
  if ((input !== undefined && !keepsFile) || expected !== undefined) {
    const others = seen.source.tests.filter((other) => other.input !== old.input);
    const given = { name, visibility, expected, input: input ?? (parseJson(old.input) as Input) };
    test = await answerNewTest(caller, seen.source, given, others);
    test.group = old.group;
    test.files &&= { ...old.files, ...test.files };
  }
  const { weight = old.weight, message = old.message } = change;
  test = { ...test, weight: weight ?? undefined, message: message ?? undefined };

  const { source } = await changeDraft(caller, slug, (working) => {
    if (!judgesAlike(seen.source, working.source)) throw changedMeanwhile(working);
    const index = working.source.tests.indexOf(findTest(working, id));
    const others = working.source.tests.toSpliced(index, 1);
    if (test.input !== old.input) refuseDuplicate(others, test.input);
    const tests = others.toSpliced(position === undefined ? index : position - 1, 0, test);
    return {
      source: { ...withExampleRenamed(working.source, old.name, name), tests },
      audit: { key: "audit.testEdited", params: { name } },
    };
  });
  return rowOf({ source, current: seen.current }, test);
}

export async function deleteTest(caller: Caller, slug: string, id: string): Promise<void> {
  await changeDraft(caller, slug, (working) => {
    requireListedTests(working.source);
    const test = findTest(working, id);
    return {
      source: { ...working.source, tests: working.source.tests.filter((other) => other !== test) },
      audit: { key: "audit.testDeleted", params: { name: test.name } },
    };
  });
}

/** An example's explanation is filed under its test's name. */
function withExampleRenamed(source: ProblemSource, from: string, to: string): ProblemSource {
  const content = Object.entries(source.content).map(([locale, texts]) => {
    const entries = Object.entries(texts.examples).map(
      ([name, text]) => [name === from ? to : name, text] as const,
    );
    return [locale, { ...texts, examples: Object.fromEntries(entries) }] as const;
  });
  return { ...source, content: Object.fromEntries(content) };
}
