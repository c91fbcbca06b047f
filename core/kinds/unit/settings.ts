import { z } from "zod";
import { rule } from "../../messages/rule.ts";
import { DEFAULT_MODULE, type UnitTask } from "./task.ts";
import { fitsTestFileLimits, hasDistinctNames, isTestFileName } from "./test-files.ts";

/** The keys of `problem.yaml` that a unit problem adds. */
export const UNIT_SETTINGS = {
  module: z
    .string()
    .regex(/^\w[\w-]{0,63}$/, rule("unitModule"))
    .default(DEFAULT_MODULE),
};

/** The task's part of a definition. */
export function unitSchema(text: z.ZodString): z.ZodType<Omit<UnitTask, "kind">> {
  const files = z
    .record(z.string(), text)
    .refine((texts) => Object.keys(texts).every(isTestFileName), rule("unitFileName"))
    .default({});
  return z.object({
    ...UNIT_SETTINGS,
    testFiles: z
      .object({ visible: files, hidden: files })
      .refine(hasDistinctNames, rule("unitFilesDiffer"))
      .refine(fitsTestFileLimits, rule("unitFilesSize"))
      .describe("Texts by name"),
  });
}
