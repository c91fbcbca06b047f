import type { Task } from "#core/problems/problem.ts";
import type { Sandboxes } from "../backends/sandboxes.ts";
import type { JudgeKind } from "../grading/kind.ts";
import { hashOf } from "../hash.ts";
import { answer, build } from "./build.ts";
import { findCounterexample } from "./counterexamples.ts";
import { generateInputs } from "./generate.ts";
import type { Oracle, TestlessProblem } from "./oracle.ts";

/** The jobs of a kind that follow from its oracle. */
export function jobsWith<Own extends Task>(
  oracleOf: (sandboxes: Sandboxes, problem: TestlessProblem<Own>) => Oracle,
): Pick<JudgeKind<Own>, "build" | "answer" | "generate" | "search"> {
  return {
    build({ sandboxes }, source) {
      const problem = { ...source, hash: hashOf(source) };
      return build(oracleOf(sandboxes, problem), problem);
    },
    answer: ({ sandboxes }, problem, inputs) =>
      answer(oracleOf(sandboxes, problem), problem, inputs),
    generate({ sandboxes }, source, seeds) {
      const problem = { ...source, hash: hashOf({ ...source, tests: [] }) };
      return generateInputs(oracleOf(sandboxes, problem), source, seeds);
    },
    search({ sandboxes }, problem, program, audience) {
      const examples = problem.tests.filter(({ visibility }) => visibility === "visible");
      const oracle = oracleOf(sandboxes, problem);
      return findCounterexample(oracle, { ...problem, examples }, program, audience);
    },
  };
}
