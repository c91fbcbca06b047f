import { readFileSync } from "node:fs";
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { explainerFor } from "#core/explanations/explain.ts";
import { CONVENIENCES } from "#core/explanations/python-names.ts";
import { closestTo } from "#core/explanations/spelling.ts";
import { formatMessage } from "#core/messages/format.ts";
import WORDINGS from "./fixtures/python-wordings.json" with { type: "json" };
import { JAVASCRIPT_MISTAKES, PYTHON_MISTAKES } from "./mistakes.ts";
import { problemSource, python } from "./problem.ts";
import { PYTHONS } from "./pythons.ts";
import { unitSource } from "./unit-problem.ts";
import { useJudge } from "./use-judge.ts";

const judge = useJudge();

function sentence(program, error, locale = "en") {
  const message = explainerFor(program)(error);
  return message && formatMessage(message, locale);
}

let talking;
async function errorOf(program) {
  talking ??= await judge().build(
    problemSource({
      task: { kind: "snippet" },
      reference: python("pass"),
      inputs: ['{"code":"print(1)"}'],
    }),
  );
  return (await judge().replay(talking, program, { stdin: "", inputEnded: true, seed: 1 })).error;
}

describe.each([...PYTHONS.map((id) => [id, PYTHON_MISTAKES]), ["javascript", JAVASCRIPT_MISTAKES]])(
  "%s",
  (language, mistakes) => {
    it.each(mistakes)("explains %j", async (source, words) => {
      const error = await errorOf({ language, source });
      const program = { language: language === "pyodide" ? "python" : language, source };
      expect(sentence(program, error), error.text).toContain(words);
      for (const locale of ["ar", "fa"])
        expect(sentence(program, error, locale)).toMatch(/^[^{}]*\p{Script=Arabic}[^{}]*$/u);
    });
  },
);

it.each(WORDINGS)("explains CPython $versions's $text", ({ source, text, line }) => {
  const [, words] = PYTHON_MISTAKES.find(([own]) => own === source);
  expect(sentence(python(source), { text, line })).toContain(words);
});

it("explains a function's error, TypeScript's too, and a unit test's", async () => {
  const twice = await judge().build(problemSource());
  const tests = {
    "test_it.py": "from solution import twice\ndef test_one():\n    assert twice(1) == 2",
  };
  const unit = await judge().build(unitSource(python("def twice(n): return 2 * n"), tests));
  const typed = "function twice(count: number) { return 2 * cuont; }";
  for (const [problem, program] of [
    [twice, python("def twice(count):\r\n    return 2 * cuont")],
    [twice, { language: "typescript", source: typed }],
    [unit, python("def twice(count): return 2 * cuont")],
  ]) {
    const { tests } = await judge().grade(problem, program);
    expect(sentence(program, tests[0].error)).toContain("Did you mean count?");
  }
});

it("says nothing of an error that it doesn't know", async () => {
  for (const program of [
    python("raise ValueError('mine')"),
    { language: "javascript", source: "JSON.parse('[1 2]');" },
  ])
    expect(sentence(program, await errorOf(program))).toBeUndefined();
});

it("explains only so many errors of one program, and all their repeats", () => {
  const explain = explainerFor(python(""));
  const errors = Array.from({ length: 30 }, (_, at) => ({ text: `KeyError: ${at}` }));
  expect([...errors, ...errors].map(explain).filter(Boolean)).toHaveLength(20);
});

it("finds a name again after any one letter is dropped or two are swapped", async () => {
  const names = fc.stringMatching(/^[a-z]{4,20}$/);
  await fc.assert(
    fc.property(names, fc.nat(), fc.boolean(), (name, place, swaps) => {
      const at = place % (name.length - 1);
      const typed = name.slice(0, at) + name[at + 1] + (swaps ? name[at] : "") + name.slice(at + 2);
      expect(closestTo(typed, ["0", typed, name])).toBe(typed === name ? undefined : name);
    }),
    { seed: 1 },
  );
});

it("knows the names that the harness supplies", () => {
  const harness = readFileSync("judge/exec/runtimes/python/harness.py", "utf8");
  const words = (text) => text.match(/\w+/g);
  const supplied = /CONVENIENCES = \{([^}]*)/.exec(harness)[1].replace(/"mizan_steps".*/, "");
  expect(words(Object.entries(CONVENIENCES).flat().join(" "))).toEqual(words(supplied));
});
