import { z } from "zod";
import { EXAM_LIMITS } from "../rounds/exam.ts";
import {
  instantSchema,
  lineSchema,
  pageQuerySchema,
  revisionSchema,
  searchSchema,
} from "./common.ts";

export const examRulesSchema = z.object({
  timerMinutes: z
    .int()
    .min(0)
    .max(EXAM_LIMITS.timerMinutes)
    .describe("Each learner's own time, from their start; 0 for no timer"),
  accessCode: lineSchema
    .max(EXAM_LIMITS.longestCode)
    .describe("Asked for at the start; empty for none. Only staff can read it"),
  maxSubmissions: z
    .int()
    .min(0)
    .max(EXAM_LIMITS.maxSubmissions)
    .describe("For each problem; 0 for no limit"),
  hideResults: z.boolean().describe("From learners, until they are released"),
  revealTests: z.boolean().describe("Show the hidden tests once it has ended for everyone"),
  closedBook: z.boolean().describe("Close other problems and earlier work to those who sit it"),
  autoSubmit: z.boolean().describe("Hand in saved code when time is up"),
});

export const startSchema = z.object({ accessCode: z.string().max(200).default("") });

export const timeFactorSchema = z.object({
  factor: z.number().min(1).max(EXAM_LIMITS.timeFactor).describe("1 is the round's own time"),
  revision: revisionSchema,
});
export type TimeFactorRequest = z.infer<typeof timeFactorSchema>;

export const examLogQuerySchema = pageQuerySchema.extend({
  learner: searchSchema.describe("Part of a name or an address"),
});
export type ExamLogQuery = z.infer<typeof examLogQuerySchema>;

export const examEventSchema = z.object({
  id: z.string(),
  kind: z.enum(["start", "sign_in"]),
  at: instantSchema,
  learner: z.object({ id: z.string(), name: z.string() }),
  address: z.string().describe("Any that X-Forwarded-For names, and last the one that connected"),
  browser: z.string().describe("As it named itself"),
});
export type ExamEvent = z.infer<typeof examEventSchema>;
