import { z } from "zod";
import { rule } from "../messages/rule.ts";
import { CONSTRUCTS } from "./constructs.ts";

const MAX_NAMES = 50;

function setOf<Item extends z.ZodType>(item: Item): z.ZodOptional<z.ZodArray<Item>> {
  return z
    .array(item)
    .max(MAX_NAMES)
    .overwrite((items) => [...new Set(items)])
    .optional();
}

const calledSchema = z
  .string()
  .max(64)
  .overwrite((name) => name.replace(/^\.|\(\)$/g, ""))
  .regex(/^[A-Za-z_$][\w$]*$/, rule("calledName"));
const moduleSchema = z
  .string()
  .max(64)
  .regex(/^\w+([./-]\w+)*$/, rule("moduleName"));

/** How a solution must be written, which is checked on its syntax tree. */
export const codeRulesSchema = z
  .strictObject({
    mustUse: setOf(z.enum(CONSTRUCTS)),
    mayNotUse: setOf(z.enum(CONSTRUCTS)),
    mayNotCall: setOf(calledSchema).describe("Functions and methods, but for the solution's own"),
    mayNotImport: setOf(moduleSchema),
  })
  .refine(
    ({ mustUse = [], mayNotUse = [] }) => !mustUse.some((one) => mayNotUse.includes(one)),
    rule("rulesContradict"),
  );
export type CodeRules = z.infer<typeof codeRulesSchema>;
