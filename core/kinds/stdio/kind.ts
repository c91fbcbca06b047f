import { commonDefinitionOf, manifestIn } from "../definition.ts";
import type { Kind } from "../kind.ts";
import { parseFlags } from "./comparison-flags.ts";
import { describeStdio } from "./describe.ts";
import { languagesToTry } from "./languages.ts";
import { STDIO_SIGNATURE, type StdioTask } from "./task.ts";

/** A whole program reads standard input and writes standard output, by the ICPC format's rules. */
export const STDIO_KIND: Kind<StdioTask> = {
  runs: "programs",
  withoutReference: "answerFiles",
  exampleWeight: 1,
  signatureOf: () => STDIO_SIGNATURE,

  // By what doesn't matter, so that a part which is added later is taken to matter.
  rulesOf({
    uuid,
    inputValidators,
    inputArgs,
    submissions,
    unjudged,
    samples,
    validatorTests,
    ...rules
  }) {
    return rules;
  },

  languagesIn({ task, reference, solutions }) {
    const { outputValidators, inputValidators, submissions } = task;
    const programs = [
      reference,
      ...solutions,
      ...outputValidators,
      ...inputValidators,
      ...submissions,
    ];
    return programs.flatMap(({ language }) => languagesToTry(language));
  },

  describe: (problem, locale) => ({
    severalAnswers: problem.task.outputValidators.length > 0,
    stdio: describeStdio(problem, locale),
  }),

  write: ({ task: { outputArgs, outputValidators }, groups }) => ({
    settings: { signature: STDIO_SIGNATURE, comparison: "exact" },
    others: { "judging.yaml": { outputArgs, outputValidators, groups } },
  }),

  definitionOf: (problem) => ({
    ...commonDefinitionOf(problem, STDIO_SIGNATURE),
    outputArgs: problem.task.outputArgs,
  }),

  withDefinition(problem, definition) {
    const { content, reference, solutions, outputArgs } = definition;
    const { task } = problem;
    if (outputArgs && task.outputValidators.length === 0) {
      parseFlags(outputArgs, task.format, "definition.outputArgs");
    }
    const manifest = manifestIn(definition);
    const edited = { ...task, outputArgs: outputArgs ?? task.outputArgs };
    return { ...problem, manifest, task: edited, content, reference, solutions };
  },
};
