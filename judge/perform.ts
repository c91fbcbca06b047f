import type { TerminalOutput } from "#core/judging/terminal.ts";
import { Refusal } from "#core/messages/refusal.ts";
import type { ProblemVersion } from "#core/problems/problem.ts";
import { environmentLacking, type EnvironmentReport } from "./environments.ts";
import {
  withCrashPlaced,
  withCounterexamplePlaced,
  withFirstCrashPlaced,
} from "./grading/crashes.ts";
import { grade } from "./grading/grade.ts";
import type { Equipment } from "./grading/kind.ts";
import { regrade } from "./grading/regrade.ts";
import type { JobOf, JobProgress, JobResults, JobType, Perform } from "./jobs.ts";
import { judgeKindOf } from "./kinds/kinds.ts";
import { validateInputs, validateOutput } from "./kinds/stdio/validate-data.ts";
import { replay } from "./terminal/replay.ts";
import { withFirstTimeOutPlaced, withTerminalTimeOutPlaced } from "./tracing/time-outs.ts";
import { trace } from "./tracing/trace.ts";

type Performers = {
  [Type in JobType]: (
    job: JobOf<Type>,
    onProgress?: (progress: JobProgress) => void,
  ) => Promise<JobResults[Type]>;
};

/** Does jobs in this process's sandboxes. */
export function performerWith(equipment: Equipment, environments: EnvironmentReport[]): Perform {
  const performers: Performers = {
    build: ({ problem }) => judgeKindOf(problem.task).build(equipment, problem),
    answer: ({ problem, inputs }) => judgeKindOf(problem.task).answer(equipment, problem, inputs),
    generate: ({ problem, requests }) =>
      judgeKindOf(problem.task).generate(equipment, problem, requests),
    validate: ({ problem, program, tests }) => validateInputs(equipment, problem, program, tests),
    validateOutput: ({ problem, test, output }) => validateOutput(equipment, problem, test, output),
    async grade(
      { problem, program, tests = problem.tests, exhaustive, locatesFailure },
      onProgress,
    ) {
      const kind = judgeKindOf(problem.task);
      const plan = { tests, exhaustive, onProgress };
      const grading = await grade(kind, equipment, problem, program, plan);
      if (!locatesFailure || !("source" in program)) return grading;
      const setting = { kind, equipment, problem, program };
      const placed = await withFirstCrashPlaced(setting, tests, grading);
      return withFirstTimeOutPlaced(setting, tests, placed);
    },
    regrade: ({ problem, program, formerProblem, formerGrading }) =>
      regrade(problem, { problem: formerProblem, grading: formerGrading }, (plan) =>
        grade(judgeKindOf(problem.task), equipment, problem, program, plan),
      ),
    trace: ({ problem, program, input }) => trace(equipment, problem, program, input),
    async replay({ problem, program, typed }) {
      const run = (version: ProblemVersion): Promise<TerminalOutput> =>
        replay(equipment, version, program, typed);
      const setting = { equipment, problem, program };
      const placed = await withCrashPlaced(setting, await run(problem), run);
      return withTerminalTimeOutPlaced(setting, typed, placed);
    },
    async search({ problem, program, audience }) {
      const kind = judgeKindOf(problem.task);
      const found = await kind.search?.(equipment, problem, program, audience);
      if (!found || audience !== "learner") return found;
      return withCounterexamplePlaced({ kind, equipment, problem, program }, found);
    },
  };
  return <Type extends JobType>(job: JobOf<Type>, onProgress?: (progress: JobProgress) => void) => {
    const lacking = environmentLacking(environments, job.problem.manifest);
    return lacking
      ? Promise.reject(new Refusal("invalid", lacking))
      : performers[job.type](job, onProgress);
  };
}
