import { z } from "zod";
import { MAX_TESTS, VISIBILITIES } from "../problems/problem.ts";
import { TEST_NOTES } from "../problems/test-notes.ts";
import { inputSchema, valueSchema } from "./common.ts";

export const newTestSchema = z.object({
  visibility: z.enum(VISIBILITIES),
  input: inputSchema,
  name: z.string().trim().min(1).max(64).optional(),
  expected: valueSchema.optional().describe("Refused if the reference solution disagrees"),
  ...TEST_NOTES,
});
export type NewTest = z.infer<typeof newTestSchema>;

export const addedTestSchema = z.object({
  name: z.string(),
  expected: valueSchema,
  version: z.int().describe("The number of the version that was published"),
});
export type AddedTest = z.infer<typeof addedTestSchema>;

/** Values are JSON text, cut short with "…" where they are long. */
export const testRowSchema = z.object({
  id: z.string().describe("Changes when the test does, so nobody edits what they have not seen"),
  position: z.int().describe("From 1"),
  name: z.string(),
  visibility: z.enum(VISIBILITIES),
  input: z.string(),
  expected: z.string().optional().describe("Absent until a changed reference solution is verified"),
  isPublished: z.boolean(),
  ...TEST_NOTES,
});
export type TestRow = z.infer<typeof testRowSchema>;

export const testDetailSchema = testRowSchema.extend({
  input: inputSchema,
  isExcerpt: z.boolean().optional().describe("Of an input too large to edit"),
});
export type TestDetail = z.infer<typeof testDetailSchema>;

export const testChangeSchema = newTestSchema.partial().extend({
  position: z.int().min(1).optional(),
  weight: TEST_NOTES.weight.nullable().describe("Null for the usual one"),
  message: TEST_NOTES.message.nullable().describe("Null for none"),
});
export type TestChange = z.infer<typeof testChangeSchema>;

export const generationSchema = z.object({
  count: z.int().min(1).max(MAX_TESTS),
  seed: z.int().min(0).max(1_000_000_000),
  visibility: z.enum(VISIBILITIES).default("hidden"),
});
export type Generation = z.infer<typeof generationSchema>;

export const uploadQuerySchema = z.object({
  visibility: z
    .enum(VISIBILITIES)
    .default("hidden")
    .describe("For tests that don't give their own"),
  preview: z.stringbool().default(false).describe("Check and show the tests, but add none"),
});
export type UploadQuery = z.infer<typeof uploadQuerySchema>;

export const addedTestsSchema = z.object({
  added: z.int(),
  tests: z.array(
    testRowSchema.pick({ name: true, visibility: true, input: true, expected: true }).extend({
      line: z.int().optional(),
      duplicateOf: z
        .string()
        .optional()
        .describe("The test with the same input. This one is left out"),
    }),
  ),
});
export type AddedTests = z.infer<typeof addedTestsSchema>;
