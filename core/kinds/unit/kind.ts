import { sharedParts } from "../../problems/definition.ts";
import { withSettings } from "../../problems/manifest.ts";
import type { Kind } from "../kind.ts";
import { UNIT_SETTINGS } from "./settings.ts";
import { UNIT_SIGNATURE, type UnitTask } from "./task.ts";

/** The API's manifest has these for every problem. */
const SETTINGS = { signature: UNIT_SIGNATURE, comparison: "exact" } as const;

/** Tests that are written as code import the program, and make assertions about it. */
export const UNIT_KIND: Kind<UnitTask> = {
  runs: "functions",
  needs: { example: false, reference: true },
  settings: UNIT_SETTINGS,
  signatureOf: () => UNIT_SIGNATURE,
  rulesOf: (task) => task,
  languagesIn: () => [],
  describe: () => ({ severalAnswers: false }),
  write: ({ task: { kind, module } }) => ({ settings: { kind, module } }),

  definitionOf: (problem) => ({
    manifest: withSettings(problem.manifest, SETTINGS),
    ...sharedParts(problem),
  }),

  withDefinition(problem, { content, reference, solutions, ...definition }) {
    const { signature, comparison, ...manifest } = definition.manifest;
    return { ...problem, manifest, content, reference, solutions };
  },
};
