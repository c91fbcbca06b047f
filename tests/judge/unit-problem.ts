import { manifestSchema } from "#core/problems/manifest.ts";
import { problemSource } from "./problem.ts";

/** A unit problem with these test files. */
export function unitSource(reference, visible, hidden = {}, { module = "solution", ...rest } = {}) {
  return {
    ...problemSource(),
    manifest: manifestSchema.parse({ titles: { en: "Twice" }, difficulty: "easy", points: 1 }),
    task: { kind: "unit", module, testFiles: { visible, hidden } },
    tests: [],
    reference,
    ...rest,
  };
}
