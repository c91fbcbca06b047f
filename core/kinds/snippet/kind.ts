import { sharedParts } from "../../problems/definition.ts";
import { commonDefinitionOf, manifestIn } from "../definition.ts";
import type { Kind } from "../kind.ts";
import { SNIPPET_SIGNATURE, type SnippetTask } from "./task.ts";

/** Each test is a few lines that run after the learner's code. What they print is the answer. */
export const SNIPPET_KIND: Kind<SnippetTask> = {
  runs: "programs",
  withoutReference: "writtenAnswers",
  needsExample: true,
  needsGenerator: true,
  settings: {},
  firstTask: { kind: "snippet" },
  onlyLanguageOf: ({ reference }) => reference.language,
  signatureOf: () => SNIPPET_SIGNATURE,
  describe: () => ({ severalAnswers: false }),
  write: ({ task }) => ({ settings: task }),

  definitionOf: (problem) => commonDefinitionOf(problem, SNIPPET_SIGNATURE),

  withDefinition(problem, definition) {
    const manifest = manifestIn(definition);
    return { ...problem, ...sharedParts(definition), manifest };
  },
};
