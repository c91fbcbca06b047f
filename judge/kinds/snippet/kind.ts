import { USUALLY_COMPARED } from "#core/judging/printed-answer.ts";
import type { Program } from "#core/judging/program.ts";
import type { SnippetTask } from "#core/kinds/snippet/task.ts";
import { isOverLimit } from "../../grading/endings.ts";
import type { JudgeKind } from "../../grading/kind.ts";
import { jobsWith } from "../../oracle/jobs.ts";
import { terminalOracle } from "../../terminal/oracle.ts";
import { runOnceAtTerminal } from "../../terminal/run-once.ts";
import { ownSnippets } from "./own-snippets.ts";
import { snippetRunner } from "./runner.ts";

const { build, generate } = jobsWith<SnippetTask>((sandboxes, problem) =>
  terminalOracle(sandboxes, problem, USUALLY_COMPARED),
);

export const SNIPPET_JUDGE: JudgeKind<SnippetTask> = {
  build,
  generate,
  answer: (_equipment, _problem, inputs) => Promise.try(ownSnippets, inputs),
  runnerFor: ({ sandboxes }, problem, program) =>
    snippetRunner(sandboxes, problem, program as Program),
  runOnce: runOnceAtTerminal,
  endsJudging: (_task, result) => isOverLimit(result),
  // Only the author knows what must be defined.
  starterCode: () => "",
  toolsOf: ({ reference }) => [reference],
};
