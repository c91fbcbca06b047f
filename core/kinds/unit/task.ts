/** The problem kind whose tests are written as code, and import the learner's. */
import type { Visibility } from "../../problems/problem.ts";
import type { Signature } from "../../problems/signature.ts";

export const DEFAULT_MODULE = "solution";

/** The API gives a test of this kind as its place in the files, and `true` as its answer. */
export const UNIT_SIGNATURE: Signature = {
  name: "passes",
  parameters: [
    { name: "file", type: "string" },
    { name: "test", type: "string" },
  ],
  returns: "boolean",
};

/** A source of this kind lists no tests: building it finds them in its files. */
export interface UnitTask {
  kind: "unit";
  /** The name that tests import the learner's code by. */
  module: string;
  /** Texts by name. Hidden files may import visible ones, so no name is in both. */
  testFiles: Record<Visibility, Record<string, string>>;
}

declare module "../../problems/problem.ts" {
  interface Tasks {
    unit: UnitTask;
  }
}
