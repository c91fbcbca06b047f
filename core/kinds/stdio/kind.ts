import { sharedParts } from "../../problems/definition.ts";
import { withSettings } from "../../problems/manifest.ts";
import type { Kind } from "../kind.ts";
import { parseFlags } from "./comparison-flags.ts";
import { describeStdio } from "./describe.ts";
import { STDIO_SIGNATURE, type StdioTask } from "./task.ts";

/** The API's manifest has these for every problem. */
const SETTINGS = { signature: STDIO_SIGNATURE, comparison: "exact" } as const;

/** A whole program reads standard input and writes standard output, by the ICPC format's rules. */
export const STDIO_KIND: Kind<StdioTask> = {
  runs: "programs",
  needs: { example: false, reference: false },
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
    // A package's Python may run on PyPy.
    return programs.flatMap(({ language }) =>
      language === "python" ? [language, "pypy"] : language,
    );
  },

  describe: (problem, locale) => ({
    severalAnswers: problem.task.outputValidators.length > 0,
    stdio: describeStdio(problem, locale),
  }),

  write: ({ task: { outputArgs, outputValidators }, groups }) => ({
    settings: SETTINGS,
    others: { "judging.yaml": { outputArgs, outputValidators, groups } },
  }),

  definitionOf: (problem) => ({
    manifest: withSettings(problem.manifest, SETTINGS),
    ...sharedParts(problem),
    outputArgs: problem.task.outputArgs,
  }),

  withDefinition(problem, { content, reference, solutions, outputArgs, ...definition }) {
    const { task } = problem;
    if (outputArgs && task.outputValidators.length === 0) {
      parseFlags(outputArgs, task.format, "definition.outputArgs");
    }
    const { signature, comparison, ...manifest } = definition.manifest;
    const edited = { ...task, outputArgs: outputArgs ?? task.outputArgs };
    return { ...problem, manifest, task: edited, content, reference, solutions };
  },
};
