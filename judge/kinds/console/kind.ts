import type { Program } from "#core/judging/program.ts";
import type { ConsoleTask } from "#core/kinds/console/task.ts";
import { isOverLimit } from "../../grading/endings.ts";
import type { JudgeKind } from "../../grading/kind.ts";
import { languageWithId } from "../../languages/languages.ts";
import { jobsWith } from "../../oracle/jobs.ts";
import { terminalOracle } from "../../terminal/oracle.ts";
import { runOnceAtTerminal } from "../../terminal/run-once.ts";
import { terminalRunner } from "../../terminal/runner.ts";

export const CONSOLE_JUDGE: JudgeKind<ConsoleTask> = {
  ...jobsWith((sandboxes, problem) => terminalOracle(sandboxes, problem, problem.task.compare)),
  runnerFor: ({ sandboxes }, problem, program) =>
    terminalRunner(sandboxes, problem, program as Program, problem.task.compare),
  runOnce: runOnceAtTerminal,
  endsJudging: (_task, result) => isOverLimit(result),
  starterCode(_task, language) {
    const { starterCode, terminalStarterCode } = languageWithId(language).programs;
    return terminalStarterCode ?? starterCode;
  },
  toolsOf: ({ reference }) => [reference],
};
