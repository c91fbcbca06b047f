import { expect, it } from "vitest";
import { readProblemFolder } from "#judge";
import { useJudge } from "../judge/use-judge.ts";
import { LATER_STEPS } from "./problem-folders.ts";

const judge = useJudge();

/** In characters of JSON. One has a large board, and one a wrong answer that fails past 100 nodes. */
const LARGER = { "valid-sudoku-16": 320, "list-with-a-loop": 300 };

it.each(LATER_STEPS)("finds a small input for each filed wrong answer of %s", async (slug) => {
  const source = await readProblemFolder(`problems/${slug}`);
  const problem = { ...(await judge().build(source)), tests: [] };
  const wrong = source.solutions.filter(({ expected }) => expected === "wrong_answer");
  expect(wrong.length).toBeGreaterThan(2);
  for (const solution of wrong) {
    const found = await judge().findCounterexample(problem, solution);
    expect.soft(found?.input.length, solution.path).toBeLessThanOrEqual(LARGER[slug] ?? 160);
  }
});
