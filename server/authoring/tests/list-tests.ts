import { hash } from "node:crypto";
import { pageOf, type Paged, type PageQuery } from "#core/api/common.ts";
import type { TestDetail, TestRow } from "#core/api/tests.ts";
import { Refusal } from "#core/messages/refusal.ts";
import type { TestSource } from "#core/problems/problem.ts";
import { isExcerpt } from "#core/problems/test-files.ts";
import { shortened, summaryOf } from "#core/problems/test-list.ts";
import { parseJson } from "#core/values/json.ts";
import type { Input } from "#core/values/value.ts";
import type { Caller } from "../../platform/site/site.ts";
import { openWorkingCopy, type WorkingCopy } from "../draft/working-copy.ts";

export async function listTests(
  caller: Caller,
  slug: string,
  { cursor, limit }: PageQuery,
): Promise<Paged<TestRow>> {
  const working = await openWorkingCopy(caller, slug);
  const start = Math.max(0, Number.parseInt(cursor ?? "") || 0);
  const rows = working.source.tests
    .slice(start, start + limit + 1)
    .map((test) => rowOf(working, test));
  return pageOf(rows, limit, ({ position }) => String(position));
}

/** With `follow`, the id may be one that the test had before it was changed. */
export async function getTest(
  caller: Caller,
  slug: string,
  id: string,
  { follow = false } = {},
): Promise<TestDetail> {
  const working = await openWorkingCopy(caller, slug);
  const test = follow ? followTest(working, id) : findTest(working, id);
  const expected = test.expected && shortened(test.expected, 1000);
  return {
    ...rowOf(working, test),
    input: parseJson(test.input) as Input,
    expected,
    isExcerpt: test.files && isExcerpt(test),
  };
}

export function findTest({ source }: WorkingCopy, id: string): TestSource {
  const test = source.tests.find((one) => idOf(one) === id);
  if (!test) throw new Refusal("conflict", { key: "errors.testChanged" });
  return test;
}

/** The test that still has its name, or else its input. */
function followTest({ source: { tests } }: WorkingCopy, id: string): TestSource {
  const test =
    tests.find(({ name }) => id.startsWith(digest(name))) ??
    tests.find(({ input }) => id.endsWith(digest(input)));
  if (!test) throw new Refusal("not_found", { key: "errors.testDeleted" });
  return test;
}

export function rowOf(
  { source, current }: Pick<WorkingCopy, "source" | "current">,
  test: TestSource,
): TestRow {
  const published = current.tests.find(({ name }) => name === test.name);
  return {
    id: idOf(test),
    position: source.tests.findIndex(({ name }) => name === test.name) + 1,
    ...summaryOf(test),
    isPublished: published !== undefined && idOf(published) === idOf(test),
  };
}

/** An answer follows from its input, unless it is a file, which an author wrote. */
function idOf({ name, visibility, input, files, weight, message }: TestSource): string {
  const details = [visibility, files?.answer.sha256, weight, message].join(" ").trimEnd();
  return digest(name) + digest(details) + digest(input);
}

function digest(text: string): string {
  return hash("sha256", text).slice(0, 10);
}
