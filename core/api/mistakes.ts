import { z } from "zod";
import { COMMENT_LIMITS } from "../comments/limits.ts";
import { VERDICTS } from "../judging/verdict.ts";
import { MISTAKE_LIMITS } from "../mistakes/limits.ts";
import { slugSchema } from "../problems/manifest.ts";
import { commentTextSchema } from "./comments.ts";
import { inputSchema, lineSchema, revisionSchema } from "./common.ts";
import { runReportSchema, testReportSchema } from "./submissions.ts";

const nameSchema = lineSchema.min(1).max(MISTAKE_LIMITS.name).describe("Learners don't see it");

export const mistakesQuerySchema = z.object({
  problem: slugSchema.optional(),
  page: z.coerce.number().int().min(1).default(1).describe("One past the end is the last"),
  limit: z.coerce.number().int().min(1).max(100).default(100),
});
export type MistakesQuery = z.infer<typeof mistakesQuerySchema>;

const mistakeSchema = runReportSchema.omit({ tests: true }).extend({
  id: z.string().describe("Of the submission that stands for the group"),
  problem: z.string(),
  input: inputSchema
    .nullable()
    .describe("The smallest that they fail, else their first failing test's, if it may be shown"),
  learners: z.array(z.object({ id: z.string(), name: z.string(), submissionId: z.string() })),
  test: testReportSchema.optional().describe("What that submission did on the input"),
  failedHiddenTest: z.int().optional().describe("Counted from 1, where no small input was found"),
  testsPassed: z.int(),
  testsTotal: z.int(),
  name: z.string().nullable(),
  text: z.string().describe("The last answer, or the kept one. Empty if there is none"),
  answered: z.int().describe("How many of the learners have been sent that text"),
  isKept: z.boolean().describe("The problem keeps an answer for this mistake"),
  mayKeep: z.boolean(),
});
export type Mistake = z.infer<typeof mistakeSchema>;

export const mistakesSchema = z.object({
  rows: z.array(mistakeSchema).describe("The largest group first"),
  page: z.int(),
  total: z.int().describe("Of groups"),
  pending: z.int().describe("Submissions that have yet to be tried. Ask again until it is 0"),
});
export type Mistakes = z.infer<typeof mistakesSchema>;

export const mistakeAnswerSchema = z.object({
  name: nameSchema,
  text: z
    .string()
    .max(COMMENT_LIMITS.text)
    .trim()
    .default("")
    .describe("Markdown. Without it, the group is only named"),
  keep: z.boolean().default(false).describe("On the problem, for whoever makes the mistake later"),
});
export type MistakeAnswer = z.infer<typeof mistakeAnswerSchema>;

export const keptAnswerSchema = z.object({
  id: z.string(),
  name: z.string(),
  text: z.string(),
  html: z.string(),
  verdict: z.enum(VERDICTS),
  input: inputSchema.nullable().describe("A small one that shows the mistake"),
  revision: z.string(),
});
export type KeptAnswer = z.infer<typeof keptAnswerSchema>;

export const keptAnswerEditSchema = z.object({
  name: nameSchema,
  text: commentTextSchema,
  revision: revisionSchema,
});
export type KeptAnswerEdit = z.infer<typeof keptAnswerEditSchema>;
