import { Refusal } from "#core/messages/refusal.ts";
import { environmentLacking, type EnvironmentReport } from "./environments.ts";
import { grade } from "./grading/grade.ts";
import type { Equipment } from "./grading/kind.ts";
import { regrade } from "./grading/regrade.ts";
import type { JobOf, JobProgress, JobResults, JobType, Perform } from "./jobs.ts";
import { judgeKindOf } from "./kinds/kinds.ts";
import { validateInputs, validateOutput } from "./kinds/stdio/validate-data.ts";
import { replay } from "./terminal/replay.ts";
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
    grade: ({ problem, program, tests, exhaustive }, onProgress) =>
      grade(judgeKindOf(problem.task), equipment, problem, program, {
        tests,
        exhaustive,
        onProgress,
      }),
    regrade: ({ problem, program, formerProblem, formerGrading }) =>
      regrade(problem, { problem: formerProblem, grading: formerGrading }, (plan) =>
        grade(judgeKindOf(problem.task), equipment, problem, program, plan),
      ),
    replay: ({ problem, program, sitting }) => replay(equipment, problem, program, sitting),
    trace: ({ problem, program, input }) => trace(equipment, problem, program, input),
    search: async ({ problem, program, audience }) =>
      judgeKindOf(problem.task).search?.(equipment, problem, program, audience),
  };
  return <Type extends JobType>(job: JobOf<Type>, onProgress?: (progress: JobProgress) => void) => {
    const lacking = environmentLacking(environments, job.problem.manifest);
    return lacking
      ? Promise.reject(new Refusal("invalid", lacking))
      : performers[job.type](job, onProgress);
  };
}
