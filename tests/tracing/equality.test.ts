/** Recording changes nothing: a filed solution ends a traced run as it ends an ordinary one. */
import * as fc from "fast-check";
import { expect, it } from "vitest";
import { parseJson } from "#core/values/json.ts";
import { bundledProblemFolders, objectionToTracing, readProblemFolder } from "#judge";
import { useJudge } from "../judge/use-judge.ts";
import { readRecorded } from "./recorded.ts";

const judge = useJudge();
const sources = await Promise.all(
  (await bundledProblemFolders()).map((one) => readProblemFolder(one)),
);
/** In every language that can be traced. The slow and the random have no one ending. */
const filed = sources.flatMap((source) =>
  [{ ...source.reference, path: "the reference" }, ...source.solutions]
    .filter(({ language }) => !objectionToTracing(language, source.task))
    .filter(({ expected }) => !expected?.endsWith("limit_exceeded"))
    .filter((program) => !program.source.includes("random("))
    .map((program) => ({ source, program, toString: () => `${source.slug}: ${program.path}` })),
);
const languages = [...new Set(filed.map(({ program }) => program.language))];
const built = new Map();

async function problemOf(source) {
  const tests = source.tests.filter(({ visibility }) => visibility === "visible");
  if (!built.has(source)) built.set(source, await judge().build({ ...source, tests }));
  return built.get(source);
}

/** A small generated input, or else an example. */
async function testOf(problem, seed) {
  const example = problem.tests.filter(({ visibility }) => visibility === "visible").at(0);
  if (!problem.generator) return example;
  const [input] = await judge().generateInputs(problem, [{ seed, size: 0 }]);
  return input ? (await judge().answer(problem, [parseJson(input)]))[0] : example;
}

it.each(languages)("in %s", async (language) => {
  const own = filed.filter(({ program }) => program.language === language);
  let compared = 0;
  const property = fc.asyncProperty(
    fc.noBias(fc.constantFrom(...own)),
    fc.nat(),
    async ({ source, program }, seed) => {
      const problem = await problemOf(source);
      const test = await testOf(problem, seed);
      const traced = readRecorded(await judge().trace(problem, program, parseJson(test.input)));
      expect(traced.steps.length).toBeGreaterThan(0);
      if (traced.truncated) return;
      const [plain] = (await judge().grade(problem, program, { tests: [test] })).tests;
      const shown = plain.transcript?.map(({ text }) => text);
      expect(traced.error?.text).toBe(plain.error?.text);
      if (problem.task.kind === "snippet") expect(traced.printed).toContain(shown.join(""));
      else if (shown) expect(traced.printed).toBe(shown.join(""));
      else expect([traced.actual, traced.printed]).toEqual([plain.actual, plain.output]);
      compared++;
    },
  );
  const numRuns = 25;
  await fc.assert(property, { seed: 1, numRuns, endOnFailure: true });
  expect(compared).toBeGreaterThan(numRuns / 2);
});
