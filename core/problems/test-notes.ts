import { z } from "zod";

export const MAX_WEIGHT = 1000;
export const MAX_MESSAGE_CHARS = 1000;

export const weightSchema = z.number().min(0).max(MAX_WEIGHT);

/** What an author may say of a test of any kind. */
export const TEST_NOTES = {
  weight: weightSchema.optional().describe("Its share of the partial credit"),
  message: z
    .string()
    .trim()
    .min(1)
    .max(MAX_MESSAGE_CHARS)
    .optional()
    .describe("For a learner who fails it"),
};
