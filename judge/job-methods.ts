import type { Perform } from "./jobs.ts";
import type { JobMethods } from "./judge.ts";

/** Each method only states a job, so a judge in this process and one of many workers share them. */
export function jobMethods(perform: Perform): JobMethods {
  return {
    build: (problem) => perform({ type: "build", problem }),
    answer: (problem, inputs) => perform({ type: "answer", problem, inputs }),
    generateInputs: (problem, requests) => perform({ type: "generate", problem, requests }),
    validateInputs: (problem, program, tests) =>
      perform({ type: "validate", problem, program, tests }),
    validateOutput: (problem, test, output) =>
      perform({ type: "validateOutput", problem, test, output }),
    grade: (problem, program, { onProgress, ...options } = {}) =>
      perform({ type: "grade", problem, program, ...options }, onProgress),
    regrade: (problem, program, { problem: formerProblem, grading: formerGrading }) =>
      perform({ type: "regrade", problem, program, formerProblem, formerGrading }),
    replay: (problem, program, typed) => perform({ type: "replay", problem, program, typed }),
    trace: (problem, program, input) => perform({ type: "trace", problem, program, input }),
    findCounterexample: (problem, program) =>
      perform({ type: "search", problem, program, audience: "learner" }),
    findMissingTest: (problem, program) =>
      perform({ type: "search", problem, program, audience: "author" }),
  };
}
