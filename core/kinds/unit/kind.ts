import { VISIBILITIES } from "../../problems/problem.ts";
import { commonDefinitionOf, manifestIn } from "../definition.ts";
import type { Kind } from "../kind.ts";
import { UNIT_SETTINGS } from "./settings.ts";
import { DEFAULT_MODULE, UNIT_SIGNATURE, type UnitTask } from "./task.ts";
import { inNameOrder } from "./test-files.ts";

/** Tests that are written as code import the program, and make assertions about it. */
export const UNIT_KIND: Kind<UnitTask> = {
  runs: "functions",
  findsTests: true,
  settings: UNIT_SETTINGS,
  firstTask: { kind: "unit", module: DEFAULT_MODULE, testFiles: { visible: {}, hidden: {} } },
  signatureOf: () => UNIT_SIGNATURE,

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
    return { ...commonDefinitionOf(problem, UNIT_SIGNATURE), unit };
  },

  withDefinition(problem, definition) {
    const { content, reference, solutions, unit } = definition;
    const manifest = manifestIn(definition);
    const task = { ...problem.task, ...unit };
    return { ...problem, manifest, task, content, reference, solutions };
  },
};
