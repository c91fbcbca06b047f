import { STDIO_SIGNATURE, type StdioTask } from "#core/kinds/stdio/task.ts";
import { generatePlain } from "#core/problems/plain-generator.ts";
import { isOverLimit } from "../../grading/endings.ts";
import type { JudgeKind } from "../../grading/kind.ts";
import { languageWithId } from "../../languages/languages.ts";
import { answerStdio, buildStdio } from "./build.ts";
import { objectionToTerminal, runOnceOnInput } from "./run-once.ts";
import { stdioRunner } from "./runner.ts";

export const STDIO_JUDGE: JudgeKind<StdioTask> = {
  build: buildStdio,
  answer: answerStdio,
  generate: (_equipment, _source, seeds) =>
    Promise.resolve(
      seeds.map(({ seed, size }) => JSON.stringify(generatePlain(STDIO_SIGNATURE, seed, size))),
    ),
  runnerFor: stdioRunner,
  runOnce: runOnceOnInput,
  objectionToTracing: objectionToTerminal,
  // A program that its validator has rejected may spin away its time on every test.
  endsJudging: ({ isInteractive }, result) =>
    isInteractive ? result.verdict !== "accepted" : isOverLimit(result),
  starterCode: (_task, language) => languageWithId(language).programs.starterCode,
  toolsOf: ({ task }) => task.outputValidators.concat(task.recipes?.solution ?? []),
};
