import { z } from "zod";

export const weightSchema = z.number().min(0).max(1000);

/** What an author may say of a test of any kind. */
export const TEST_NOTES = {
  weight: weightSchema.optional().describe("Its share of the partial credit"),
  message: z.string().trim().min(1).max(1000).optional().describe("For a learner who fails it"),
};
