import { z } from "zod";
import type { Step, Trace } from "../tracing/trace.ts";
import { inputSchema, valueSchema } from "./common.ts";
import { attemptSchema, testReportSchema } from "./submissions.ts";

export const traceRequestSchema = attemptSchema.extend({
  input: inputSchema.describe("As a test has it"),
});
export type TraceRequest = z.infer<typeof traceRequestSchema>;

const tracedValueSchema = z.union([
  z.string(),
  z.number(),
  z.boolean(),
  z.null(),
  z.object({ ref: z.int().describe("An object's id") }),
  z.object({ text: z.string().describe("To be shown as it is") }),
  z.object({ start: z.string(), length: z.int() }).describe("A long string"),
]);

const objectChangeSchema = z.object({
  id: z.int(),
  kind: z
    .enum(["list", "tuple", "set", "map", "instance", "function"])
    .optional()
    .describe("The object is new, and starts empty"),
  name: z.string().optional().describe("A function's, or that of the object's class"),
  splice: z
    .array(z.tuple([z.int(), z.int(), z.array(tracedValueSchema)]))
    .optional()
    .describe("[at, how many are removed, what is inserted]"),
  remove: z.array(tracedValueSchema).optional().describe("Keys, members or fields"),
  put: z
    .array(z.tuple([tracedValueSchema, tracedValueSchema.optional()]))
    .optional()
    .describe("[key, value], or a set's [member]"),
  size: z.int().optional().describe("How many items it has, where some are left out"),
});

const stepSchema: z.ZodType<Step> = z.object({
  line: z.int().describe("The line that is about to run, or at which a frame is entered or left"),
  call: z.string().optional().describe("The function that was entered"),
  outer: z.array(z.string()).optional().describe("Its variables that come from the code around it"),
  return: tracedValueSchema.optional(),
  throw: z.string().optional().describe("The error that leaves the innermost frame"),
  variables: z
    .array(z.tuple([z.int(), z.string(), tracedValueSchema.optional()]))
    .optional()
    .describe("[frame, name, value]. Frame 0 is the file's own. With no value, it is gone"),
  objects: z.array(objectChangeSchema).optional(),
  printed: z.string().optional().describe("With each typed line where it was read"),
  read: z
    .array(z.tuple([z.union([z.int(), z.string()])], tracedValueSchema))
    .optional()
    .describe("[an object's id or the name of a string variable, index…]"),
});

export const traceReportSchema = z.object({
  steps: z.array(stepSchema).describe("Each holds what has changed since the one before"),
  truncated: z.boolean().describe("The program had not ended by the last step"),
  result: valueSchema.optional().describe("What a function returned. True for a passed unit test"),
  verdict: testReportSchema.shape.verdict
    .optional()
    .describe("Only if the program failed. No answer is compared"),
  ...testReportSchema.pick({ message: true, error: true, assertion: true }).shape,
});
export type TraceReport = Trace & Omit<z.infer<typeof traceReportSchema>, keyof Trace>;
