import type { FunctionTask } from "#core/kinds/function/task.ts";
import { isOverLimit } from "../../grading/endings.ts";
import type { JudgeKind } from "../../grading/kind.ts";
import { objectionOf, starterCode } from "../../languages/languages.ts";
import { jobsWith } from "../../oracle/jobs.ts";
import { functionOracle } from "./oracle.ts";
import { callOnce } from "./run-once.ts";
import { functionRunner } from "./runner.ts";

export const FUNCTION_JUDGE: JudgeKind<FunctionTask> = {
  ...jobsWith(functionOracle),
  runnerFor: functionRunner,
  runOnce: callOnce,
  endsJudging: (_task, result) => isOverLimit(result),
  objectionOf: ({ signature }, language) => objectionOf(language, signature),
  entryOf: ({ signature }) => (signature.class === undefined ? signature.name : undefined),
  starterCode: ({ signature }, language) => starterCode(language, signature),
  toolsOf: ({ reference }) => [reference],
};
