import { initSync } from "@astral-sh/ruff-wasm-web";
import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { lint } from "#ui/editor/assistant/lint.ts";

initSync({ module: readFileSync("node_modules/@astral-sh/ruff-wasm-web/ruff_wasm_bg.wasm") });

it.each([
  ["if 1\r\n    pass", "1", "end with a colon"],
  ['x = "a', '"a', "never closed"],
  ["def f():\nreturn 1", "return", "indented further"],
  ["x = 1\nwhile x = 1:\n    pass", "=", "To compare two values"],
  ["print(1))", ")", "a bracket too many"],
  ["x = [1, 2\n\n", "2", "still open"],
  ["break", "break", "only inside a for or while"],
  ["n = 0\ndef f():\n    n += 1", "n", "is read before"],
  ['x = "😀" * true', "true", "Did you mean True?"],
])("marks one place in %j", (source, text, words) => {
  const lines = source.split(/\r?\n/);
  const marks = lint({ source, locale: "en" });
  expect(marks.map(({ line, from, to }) => lines[line - 1].slice(from - 1, to - 1))).toEqual([
    text,
  ]);
  expect(marks[0].message).toContain(words);
});

it("marks supplied names only where they aren't supplied, and never style", () => {
  const request = { source: "import os,sys\nl=List[Node];  d=defaultdict(ListNode)", locale: "en" };
  expect(lint({ ...request, supplied: ["Node"] })).toEqual([]);
  expect(lint(request)).toHaveLength(4);
});
