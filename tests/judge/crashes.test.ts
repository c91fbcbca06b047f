import { mkdirSync, mkdtempDisposableSync, writeFileSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { explainerFor } from "#core/explanations/explain.ts";
import { formatMessage } from "#core/messages/format.ts";
import { startJudge } from "#judge";
import { findProgram } from "../../judge/exec/toolchains/locate.ts";
import { problemSource, python } from "./problem.ts";
import { useJudge } from "./use-judge.ts";

const judge = useJudge();
const limits = { timeMs: 3000, memoryMb: 64 };
const PLACED = { locatesFailure: true };

/** One program for all the causes, so that it is compiled only once each way. */
const C = `#include <stdio.h>
#include <stdlib.h>
struct node { struct node *next; int value; };
int table[3];
int deep(int n) { volatile char room[99]; room[n % 99] = 1; return deep(n + 1) + room[0]; }
int main(void) {
  int n;
  scanf("%d", &n);
  struct node *volatile node = n == 2 ? NULL : calloc(1, sizeof *node);
  if (n == 1) printf("%d", table[n * 400000000]);
  if (n == 2) printf("%d", node->value);
  if (n == 3) printf("%d", 7 / (n - 3 + table[1]));
  if (n == 4) printf("%d", deep(0));
  if (n == 5) { free(node); printf("%d", node->next->value); }
  if (n == 6) { table[1] = 1; return 1; }
  printf("ok\\n");
}`;
const c = { language: "c", source: C };

const CPP = `int twice(int n) {
  vector<int> none;
  if (n == 4) return none.at(n);
  return n < 20 ? 2 * n : none[n];
}`;
const cpp = { language: "cpp", source: CPP };

const said = (program, error) => formatMessage(explainerFor(program)(error), "en");
const typing = (...numbers) =>
  judge().build(
    problemSource({
      task: { kind: "console", compare: {} },
      reference: python("input()\nprint('ok')"),
      manifest: { limits },
      inputs: numbers.map((n) => JSON.stringify({ stdin: `${n}\n` })),
    }),
  );

it.each([
  [1, 10, "index 400000000 is out of range: the size of this array is 3"],
  [2, 11, "null pointer"],
  [3, 12, "divided by zero"],
  [4, 5, "stack overflowed"],
  [5, 14, "after it was freed"],
])("names the line and the cause of C's crash %i", async (n, line, words) => {
  const problem = await typing(n);
  const plain = await judge().grade(problem, c);
  const { verdict, tests } = await judge().grade(problem, c, PLACED);
  expect(plain.tests[0].error).toBeUndefined();
  expect(tests[0].error?.line).toBe(line);
  expect(said(c, tests[0].error)).toContain(words);
  expect([verdict, tests[0].message, tests[0].output]).toEqual([
    plain.verdict,
    plain.tests[0].message,
    plain.tests[0].output,
  ]);
});

it("runs again only the first visible crash, and no hidden one or plain exit", async () => {
  const lines = async (problem, tests) =>
    (await judge().grade(problem, c, { ...PLACED, tests })).tests.map(({ error }) => error?.line);
  const problem = await typing(6, 2, 3);
  expect(await lines(problem)).toEqual([undefined, undefined, undefined]);
  const shown = problem.tests.map((test) => ({ ...test, visibility: "visible" }));
  expect(await lines(problem, shown)).toEqual([undefined, 11, undefined]);
});

it("places a crash at the terminal", async () => {
  const typed = { stdin: "2\n", inputEnded: false, seed: 1 };
  expect(await judge().replay(await typing(0), c, typed)).toMatchObject({
    verdict: "runtime_error",
    message: { key: "judge.crashed" },
    error: { line: 11 },
  });
});

it("places a crash in a function that a snippet calls", async () => {
  const half = (body) => ({ language: "c", source: `int half(int n) {\n  return ${body};\n}` });
  const inputs = [JSON.stringify({ code: 'printf("%d", half(getchar() + 1));' })];
  const source = problemSource({ task: { kind: "snippet" }, reference: half("n / 2"), inputs });
  const { tests } = await judge().grade(await judge().build(source), half("200 / n"), PLACED);
  expect(tests[0].error).toMatchObject({ text: "runtime error: division by zero", line: 2 });
});

it("gives the plain verdict where the compiler has no sanitizer", async () => {
  using folder = mkdtempDisposableSync(path.join(os.tmpdir(), "mizan-"));
  const bin = path.join(folder.path, "bin");
  mkdirSync(bin);
  const script = `#!/bin/sh
case "$*" in *-fsanitize*) echo "ld: cannot find -lasan" >&2; exit 1;; esac
exec ${findProgram("gcc")} "$@"`;
  writeFileSync(path.join(bin, "gcc"), script, { mode: 0o755 });
  vi.stubEnv("PATH", `${bin}:${process.env.PATH}`);
  vi.stubEnv("XDG_CACHE_HOME", folder.path);
  onTestFinished(() => void vi.unstubAllEnvs());
  await using lacking = await startJudge({ slots: 1, only: ["c"] });
  const { tests } = await lacking.grade(await typing(2), c, PLACED);
  expect([tests[0].message.key, tests[0].error]).toEqual(["judge.crashed", undefined]);
});

it("places a vector's index in C++, on a test and on the small failing input", async () => {
  const generator = "export const generate = () => ({ n: 4 });";
  const problem = await judge().build(problemSource({ generator, manifest: { limits } }));
  const { tests } = await judge().grade(problem, cpp, PLACED);
  const { result } = await judge().findCounterexample(problem, cpp);
  expect([tests[0].error?.line, tests[1].error?.line, result.error?.line]).toEqual([
    4,
    undefined,
    3,
  ]);
  for (const { error } of [tests[0], result])
    expect(said(cpp, error)).toContain("index is out of range");
}, 180_000);
