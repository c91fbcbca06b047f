import { USUALLY_COMPARED } from "../../judging/printed-answer.ts";
import { sharedParts } from "../../problems/definition.ts";
import { withSettings } from "../../problems/manifest.ts";
import type { Kind } from "../kind.ts";
import { describeConsole } from "./describe.ts";
import { readTranscript, typedIn } from "./pasted.ts";
import { CONSOLE_SETTINGS } from "./settings.ts";
import { CONSOLE_SIGNATURE, type ConsoleTask } from "./task.ts";

/** The API's manifest has these for every problem. */
const SETTINGS = { signature: CONSOLE_SIGNATURE, comparison: "exact" } as const;

/** A whole program asks for lines, and must print what the reference does. */
export const CONSOLE_KIND: Kind<ConsoleTask> = {
  runs: "programs",
  needs: { example: true, reference: true },
  takesWrittenAnswers: true,
  hasTerminal: true,
  testFrom: (text) => ({ input: { stdin: typedIn(readTranscript(text)) }, expected: text }),
  needsGenerator: true,
  settings: CONSOLE_SETTINGS,
  firstTask: { kind: "console", compare: USUALLY_COMPARED },
  signatureOf: () => CONSOLE_SIGNATURE,
  rulesOf: (task) => task,
  languagesIn: () => [],
  describe: (problem) => ({ severalAnswers: false, console: describeConsole(problem) }),
  write: ({ task }) => ({ settings: task }),

  definitionOf: (problem) => ({
    manifest: withSettings(problem.manifest, SETTINGS),
    ...sharedParts(problem),
    console: { compare: problem.task.compare },
  }),

  withDefinition(problem, definition) {
    const { signature, comparison, ...manifest } = definition.manifest;
    const task = { ...problem.task, ...definition.console };
    return { ...problem, ...sharedParts(definition), manifest, task };
  },
};
