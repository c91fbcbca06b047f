import type { Difference } from "#core/api/authoring.ts";
import { kindOf } from "#core/kinds/kinds.ts";
import { isSame } from "#core/problems/merging/same.ts";
import type { ProblemSource, TestSource } from "#core/problems/problem.ts";
import { summaryOf } from "#core/problems/test-list.ts";
import { definitionFiles } from "#judge";
import type { Caller } from "../../platform/site/site.ts";
import { openWorkingCopy } from "../draft/working-copy.ts";
import { findVersion } from "./history.ts";

export async function diffDraft(caller: Caller, slug: string): Promise<Difference> {
  const { problem, current, source } = await openWorkingCopy(caller, slug);
  return differenceOf(caller, problem.isPublished ? current : undefined, source);
}

/** What a version changed: since the one before it, unless another is named. */
export async function diffVersion(
  caller: Caller,
  slug: string,
  number: number,
  since = number - 1,
): Promise<Difference> {
  const after = await findVersion(caller, slug, number);
  return differenceOf(
    caller,
    since === 0 ? undefined : await findVersion(caller, slug, since),
    after,
  );
}

async function differenceOf(
  { site }: Caller,
  before: ProblemSource | undefined,
  after: ProblemSource,
): Promise<Difference> {
  const [oldFiles, newFiles] = [before ? definitionFiles(before) : {}, definitionFiles(after)];
  const files = await site.threads.run("changedFiles", oldFiles, newFiles);
  // The files say it all, and a draft's tests may not have been found yet.
  if (kindOf(after.task).findsTests) return { files, tests: [], testsReordered: false };
  return { files, ...changedTests(before?.tests ?? [], after.tests) };
}

/** A test is followed by its input, or by its name if its input was edited. */
function changedTests(before: TestSource[], after: TestSource[]): Omit<Difference, "files"> {
  const inputsKept = new Set(after.map(({ input }) => input));
  const byInput = Map.groupBy(before, ({ input }) => input);
  const byName = new Map(
    before.filter(({ input }) => !inputsKept.has(input)).map((test) => [test.name, test]),
  );
  const pairs = after.map(
    (test) => [byInput.get(test.input)?.shift() ?? byName.get(test.name), test] as const,
  );
  const kept = new Set(pairs.flatMap(([old]) => old ?? []));

  const changed = pairs.filter(([old, test]) => {
    // A draft may not know an answer yet, or may know only how it begins.
    const known = { ...test, expected: test.expected ?? old?.expected };
    return old?.input !== test.input || !isSame(summaryOf(old), summaryOf(known));
  });
  return {
    tests: [
      ...changed.map(([old, test]) => ({ before: old && summaryOf(old), after: summaryOf(test) })),
      ...before.filter((test) => !kept.has(test)).map((test) => ({ before: summaryOf(test) })),
    ],
    testsReordered: !isInOrder([...kept], before),
  };
}

function isInOrder(kept: TestSource[], before: TestSource[]): boolean {
  const places = kept.map((test) => before.indexOf(test));
  return places.every((place, index) => place > (places[index - 1] ?? -1));
}
