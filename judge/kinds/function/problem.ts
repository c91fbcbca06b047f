import type { FunctionTask } from "#core/kinds/function/task.ts";
import type { ProblemVersion } from "#core/problems/problem.ts";

export type FunctionVersion = ProblemVersion<FunctionTask>;
/** For work that needs no tests. */
export type FunctionProblem = Omit<FunctionVersion, "tests">;
