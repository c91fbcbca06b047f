import { z } from "zod";
import { parseOrRefuse } from "../../messages/parse.ts";
import { sharedParts } from "../../problems/definition.ts";
import { checkInput } from "../../problems/input.ts";
import { isSame } from "../../problems/merging/same.ts";
import type { ProblemSource, TestSource } from "../../problems/problem.ts";
import { routinesOf, writtenSignature } from "../../problems/routines.ts";
import { takesCalls, type Signature } from "../../problems/signature.ts";
import { parseJson, stringifyJson } from "../../values/json.ts";
import type { Input } from "../../values/value.ts";
import { commonDefinitionOf } from "../definition.ts";
import type { Kind } from "../kind.ts";
import { FUNCTION_SETTINGS, functionManifestSchema } from "./settings.ts";
import type { FunctionTask } from "./task.ts";

/** Under its own path, so that a refusal names the field as the request does. */
const requestSchema = z.object({ definition: z.object({ manifest: functionManifestSchema }) });

/** A program defines a function, which is called with each test's arguments. */
export const FUNCTION_KIND: Kind<FunctionTask> = {
  runs: "functions",
  needsExample: true,
  exampleWeight: 1,
  settings: FUNCTION_SETTINGS,
  signatureOf: ({ signature }) => signature,
  describe: ({ task: { comparison } }) => ({
    severalAnswers: typeof comparison === "string" && comparison !== "exact",
    comparison,
  }),
  write: ({ task: { signature, comparison } }) => ({
    settings: { signature: writtenSignature(signature), comparison },
  }),

  definitionOf: (problem) =>
    commonDefinitionOf(problem, problem.task.signature, problem.task.comparison),

  withDefinition(problem, definition) {
    parseOrRefuse(requestSchema, { definition });
    const { signature, comparison, ...manifest } = definition.manifest;
    const task = { ...problem.task, signature, comparison };
    const tests = refitted(problem, signature);
    return { ...problem, ...sharedParts(definition), manifest, task, tests };
  },
};

/** Tests follow what was renamed or reordered. Verifying names those that don't fit. */
function refitted(
  { task, tests }: ProblemSource<FunctionTask>,
  signature: Signature,
): TestSource[] {
  const byCalls = takesCalls(task.signature) && takesCalls(signature);
  const namesIn = (one: Signature): string[] =>
    (byCalls ? routinesOf(one) : one.parameters).map(({ name }) => name);
  const [before, after] = [namesIn(task.signature), namesIn(signature)];
  if (isSame(before, after)) return tests;
  const renamed = (name: string): string => {
    const isClass = byCalls && name === before[0];
    const inItsPlace = (isClass || before.length === after.length) && after[before.indexOf(name)];
    return inItsPlace && !after.includes(name) && !before.includes(inItsPlace) ? inItsPlace : name;
  };
  return tests.map((test) => {
    const old = parseJson(test.input) as Input;
    const input =
      byCalls && Array.isArray(old.calls)
        ? { ...old, calls: (old.calls as string[]).map(renamed) }
        : Object.fromEntries(Object.entries(old).map(([name, value]) => [renamed(name), value]));
    const checked = checkInput(input, signature);
    return { ...test, input: "input" in checked ? checked.input : stringifyJson(input) };
  });
}
