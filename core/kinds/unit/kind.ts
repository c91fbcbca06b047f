import { sharedParts } from "../../problems/definition.ts";
import { withSettings } from "../../problems/manifest.ts";
import { VISIBILITIES } from "../../problems/problem.ts";
import type { Kind } from "../kind.ts";
import { UNIT_SETTINGS } from "./settings.ts";
import { DEFAULT_MODULE, UNIT_SIGNATURE, type UnitTask } from "./task.ts";
import { inNameOrder } from "./test-files.ts";

/** The API's manifest has these for every problem. */
const SETTINGS = { signature: UNIT_SIGNATURE, comparison: "exact" } as const;

/** Tests that are written as code import the program, and make assertions about it. */
export const UNIT_KIND: Kind<UnitTask> = {
  runs: "functions",
  needs: { example: false, reference: true },
  findsTests: true,
  settings: UNIT_SETTINGS,
  firstTask: { kind: "unit", module: DEFAULT_MODULE, testFiles: { visible: {}, hidden: {} } },
  signatureOf: () => UNIT_SIGNATURE,
  rulesOf: (task) => task,
  languagesIn: () => [],

  describe({ task: { module, testFiles } }) {
    const { visible } = testFiles;
    const names = inNameOrder(Object.keys(visible));
    const shown = names.map((name) => ({ name, text: visible[name] ?? "" }));
    return { severalAnswers: false, unit: { module, testFiles: shown } };
  },

  write({ task: { kind, module, testFiles } }) {
    const texts = VISIBILITIES.flatMap((visibility) =>
      Object.entries(testFiles[visibility]).map(
        ([name, text]) => [`tests/${visibility}/${name}`, text] as const,
      ),
    );
    return {
      settings: { kind, module: module === DEFAULT_MODULE ? undefined : module },
      texts: Object.fromEntries(texts),
    };
  },

  definitionOf(problem) {
    const { kind, ...unit } = problem.task;
    return { manifest: withSettings(problem.manifest, SETTINGS), ...sharedParts(problem), unit };
  },

  withDefinition(problem, { content, reference, solutions, unit, ...definition }) {
    const { signature, comparison, ...manifest } = definition.manifest;
    const task = { ...problem.task, ...unit };
    return { ...problem, manifest, task, content, reference, solutions };
  },
};
