import { z } from "zod";
import { CHANGE_CAUSES } from "../judging/verdict-change.ts";
import { VERDICTS } from "../judging/verdict.ts";
import { instantSchema } from "./common.ts";

export const rejudgeRequestSchema = z.object({
  full: z
    .boolean()
    .default(false)
    .describe("Run every submission on every test, even where the result is known"),
});
export type RejudgeRequest = z.infer<typeof rejudgeRequestSchema>;

export const rejudgeSchema = z.object({
  id: z.string(),
  problem: z.string(),
  status: z
    .enum(["judging", "ready", "outdated", "applying", "applied", "cancelled"])
    .describe("Only a ready one can be applied. An outdated one's problem has changed since."),
  full: z.boolean(),
  startedBy: z.string(),
  startedAt: instantSchema,
  total: z.int().describe("Submissions in it; 0 once cancelled"),
  done: z.int(),
  changed: z.int().describe("Of those done, how many get another verdict"),
  creditChanged: z
    .int()
    .optional()
    .describe("On reading a ready one: how many keep their verdict, and get other partial credit"),
  failed: z.int().describe("Of those done, how many could not be judged, and keep their verdict"),
});
export type Rejudge = z.infer<typeof rejudgeSchema>;

export const rejudgeListSchema = z.object({
  rows: z.array(rejudgeSchema),
  nextCursor: z.string().nullable(),
  submissions: z.int().describe("How many the problem has"),
  stale: z.int().describe("How many of them have no verdict against the current version"),
});
export type RejudgeList = z.infer<typeof rejudgeListSchema>;

const changeSchema = z.object({
  from: z.enum(VERDICTS).nullable().describe("Null when the judge had failed"),
  to: z.enum(VERDICTS),
  cause: z.enum(CHANGE_CAUSES),
});

/** As an editor of the problem sees it. */
export const rejudgedSubmissionSchema = changeSchema.extend({
  submission: z.string(),
  receivedAt: instantSchema,
  user: z.object({ id: z.string(), name: z.string() }),
  test: z.string().optional().describe("The test that makes the difference"),
});
export type RejudgedSubmission = z.infer<typeof rejudgedSubmissionSchema>;

/** As the learner sees it. */
export const verdictChangeSchema = changeSchema.extend({ at: instantSchema });
export type AppliedChange = z.infer<typeof verdictChangeSchema>;
