import { sharedParts } from "../../problems/definition.ts";
import { withSettings } from "../../problems/manifest.ts";
import type { Kind } from "../kind.ts";
import { SNIPPET_SIGNATURE, type SnippetTask } from "./task.ts";

/** The API's manifest has these for every problem. */
const SETTINGS = { signature: SNIPPET_SIGNATURE, comparison: "exact" } as const;

/** Each test is a few lines that run after the learner's code. What they print is the answer. */
export const SNIPPET_KIND: Kind<SnippetTask> = {
  runs: "programs",
  needs: { example: true, reference: true },
  takesWrittenAnswers: true,
  needsGenerator: true,
  settings: {},
  firstTask: { kind: "snippet" },
  onlyLanguageOf: ({ reference }) => reference.language,
  signatureOf: () => SNIPPET_SIGNATURE,
  rulesOf: (task) => task,
  languagesIn: () => [],
  describe: () => ({ severalAnswers: false }),
  write: ({ task }) => ({ settings: task }),

  definitionOf: (problem) => ({
    manifest: withSettings(problem.manifest, SETTINGS),
    ...sharedParts(problem),
  }),

  withDefinition(problem, definition) {
    const { signature, comparison, ...manifest } = definition.manifest;
    return { ...problem, ...sharedParts(definition), manifest };
  },
};
