import { expect, it, vi } from "vitest";
import { LOCALES } from "#core/locales.ts";
import { Refusal } from "#core/messages/refusal.ts";
import { checkProblem, readProblemFolder, startJudge } from "#judge";
import { cpython } from "../../judge/exec/runtimes/cpython/runtime.ts";
import { useJudge } from "../judge/use-judge.ts";
import { FIRST_STEPS } from "./problem-folders.ts";

const judge = useJudge();
const sources = await Promise.all(FIRST_STEPS.map((slug) => readProblemFolder(`problems/${slug}`)));

it("has steps 1 to 15, of every kind that a beginner meets", () => {
  const steps = sources.map(({ manifest }) => manifest.path.step).sort((a, b) => a - b);
  expect(steps).toEqual(Array.from({ length: 15 }, (_, index) => index + 1));
  const kinds = new Set(sources.map(({ task }) => task.kind));
  expect(kinds).toEqual(new Set(["console", "snippet", "unit", "function"]));
});

it.each(sources)("$slug is sound, and whole in each language", async (source) => {
  const problem = await judge().build(source);
  const check = await checkProblem(judge(), problem);
  expect(Object.keys(source.starters)).toEqual(["python"]);
  expect(check.failedReference).toBeUndefined();
  expect(check).toMatchObject({ passingStarters: [], generatesNothing: false });
  expect(check.solutions.map(({ grading }) => grading.verdict)).toEqual(
    source.solutions.map(({ expected }) => expected),
  );

  const keys = new Set(source.tests.flatMap(({ message }) => message ?? []));
  const codeIn = (locale) => source.content[locale].statement.match(/```[^]*?```/g);
  for (const locale of LOCALES) {
    expect(new Set(Object.keys(source.content[locale].messages))).toEqual(keys);
    expect(codeIn(locale)).toEqual(codeIn("en"));
  }
});

it.each(sources.filter(({ generator }) => generator))(
  "finds a small input for each filed wrong answer of $slug",
  async (source) => {
    const problem = { ...(await judge().build(source)), tests: [] };
    for (const solution of source.solutions.filter(({ expected }) => expected === "wrong_answer")) {
      const found = await judge().findCounterexample(problem, solution);
      expect.soft(found?.input.length, solution.path).toBeLessThanOrEqual(25);
    }
  },
);

it("builds a problem of each kind with only Pyodide", async () => {
  using locate = vi.spyOn(cpython, "locate");
  locate.mockRejectedValue(new Refusal("unavailable", { key: "judge.pythonMissing" }));
  await using bare = await startJudge({ slots: 1, only: ["python"] });
  for (const slug of ["add-until-zero", "read-the-rainfall", "share-the-sweets"]) {
    const source = sources.find((one) => one.slug === slug);
    expect((await bare.build(source)).tests).toEqual((await judge().build(source)).tests);
  }
});
