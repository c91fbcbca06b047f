import { expect, it } from "vitest";
import { kindOf, languagesIn } from "#core/kinds/kinds.ts";
import { mergeProblems } from "#core/problems/merge.ts";
import { haveSameRules } from "#core/problems/sameness.ts";
import { UNWRITTEN } from "#core/problems/problem.ts";
import { hashOf, problemFiles, readProblemFolder } from "#judge";
import { writeFolder } from "./folder.ts";
import { javascript, problemSource } from "./problem.ts";
import { useJudge } from "./use-judge.ts";

const judge = useJudge();
const TOOLS = {
  validator: 'def validate(input):\n    if input["n"] < 0:\n        return "n is negative"\n',
  generator: `def generate(random, size):
    return {"n": random.randint(500, 900) + int(random() * size * 10)}

def shrink(input):
    return [{"n": input["n"] // 2}, {"n": input["n"] - 1}]
`,
  checker: `def check(input, expected, actual):
    if abs(actual) != expected:
        return f"Not twice {input['n']}"
`,
  toolLanguages: { validator: "python", generator: "python", checker: "python" },
};
const source = (changes = {}) =>
  problemSource({ manifest: { comparison: "checker" }, ...TOOLS, ...changes });

it("validates, checks, generates and shrinks", async () => {
  const problem = await judge().build(source());
  await expect(judge().answer(problem, [{ n: -1 }])).rejects.toThrow("n is negative");
  const negated = await judge().grade(problem, javascript("const twice = (n) => -2 * n;"));
  expect(negated.verdict).toBe("accepted");
  const wrong = await judge().grade(problem, javascript("const twice = (n) => n;"));
  expect(wrong.tests[0].message.key).toBe("problem.Not twice 21");

  const seeds = [1, 2, 1].map((seed) => ({ seed, size: 0.5 }));
  const [first, second, again] = await judge().generateInputs(problem, seeds);
  expect([again === first, second === first]).toEqual([true, false]);
  const small = javascript("const twice = (n) => (n < 100 ? 2 * n : 0);");
  const { input } = await judge().findCounterexample(problem, small);
  expect(JSON.parse(input).n).toBeLessThan(250);
});

it("tells an author the line at which a tool failed", async () => {
  const validator = 'def validate(input):\n    return input["m"]\n';
  await expect(judge().build(source({ validator }))).rejects.toThrow(/KeyError.*2|2.*KeyError/);
});

it("is written to a folder and read back, but not beside its twin", async () => {
  const problem = source({ content: { en: { ...UNWRITTEN, statement: "Double it." } } });
  const files = { ...problemFiles(problem), "solutions/reference.ts": undefined };
  expect(Object.keys(files)).toContain("checker.py");
  const read = await readProblemFolder(writeFolder(files));
  expect(hashOf(read)).toBe(hashOf(problem));
  expect(languagesIn(read)).toContain("python");
  await expect(readProblemFolder(writeFolder({ ...files, "checker.ts": "//" }))).rejects.toThrow(
    /checker\.py.*checker\.ts as well/,
  );
});

it("keeps the hash of a problem whose tools are said to be TypeScript", () => {
  const problem = problemSource({ validator: "export const validate = () => undefined;" });
  const kind = kindOf(problem.task);
  const toolLanguages = { validator: "typescript", generator: "python" };
  const saved = kind.withDefinition(problem, { ...kind.definitionOf(problem), toolLanguages });
  expect(hashOf(saved)).toBe(hashOf(problem));
});

it("never parts a tool's text from its language", () => {
  const base = source({ checker: "one\ntwo", toolLanguages: undefined });
  const ours = { ...base, checker: "one\nTWO" };
  const theirs = { ...base, toolLanguages: { checker: "python" } };
  expect(haveSameRules(base, theirs)).toBe(false);
  const { merged, clashes } = mergeProblems({ base, ours, theirs });
  expect([merged.checker, merged.toolLanguages]).toEqual([ours.checker, undefined]);
  const choices = { [clashes[0].id]: "theirs" };
  expect(hashOf(mergeProblems({ base, ours, theirs }, { choices }).merged)).toBe(hashOf(theirs));
});
