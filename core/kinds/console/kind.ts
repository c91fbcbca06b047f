import { USUALLY_COMPARED } from "../../judging/printed-answer.ts";
import { sharedParts } from "../../problems/definition.ts";
import { commonDefinitionOf, manifestIn } from "../definition.ts";
import type { Kind } from "../kind.ts";
import { describeConsole } from "./describe.ts";
import { readTranscript, typedIn } from "./pasted.ts";
import { CONSOLE_SETTINGS } from "./settings.ts";
import { CONSOLE_SIGNATURE, type ConsoleTask } from "./task.ts";

/** A whole program asks for lines, and must print what the reference does. */
export const CONSOLE_KIND: Kind<ConsoleTask> = {
  runs: "programs",
  withoutReference: "writtenAnswers",
  needsExample: true,
  hasTerminal: true,
  testFrom: (text) => ({ input: { stdin: typedIn(readTranscript(text)) }, expected: text }),
  needsGenerator: true,
  settings: CONSOLE_SETTINGS,
  firstTask: { kind: "console", compare: USUALLY_COMPARED },
  signatureOf: () => CONSOLE_SIGNATURE,
  describe: (problem) => ({ severalAnswers: false, console: describeConsole(problem) }),
  write: ({ task }) => ({ settings: task }),

  definitionOf: (problem) => ({
    ...commonDefinitionOf(problem, CONSOLE_SIGNATURE),
    console: { compare: problem.task.compare },
  }),

  withDefinition(problem, definition) {
    const manifest = manifestIn(definition);
    const task = { ...problem.task, ...definition.console };
    return { ...problem, ...sharedParts(definition), manifest, task };
  },
};
