import { z } from "zod";
import { slugSchema } from "../problems/manifest.ts";
import { COUNTED, FEEDBACK_LEVELS, RANKINGS, ROUND_KINDS, ROUND_LIMITS } from "../rounds/rules.ts";
import { instantSchema, lineSchema, revisionSchema } from "./common.ts";
import { examRulesSchema } from "./exams.ts";
import { gradeCellSchema, revealedAtSchema } from "./gradebook.ts";
import type { ProblemChoice } from "./problems.ts";

const timeSchema = z.iso
  .datetime({ local: true, offset: true })
  .max(29)
  .startsWith("2")
  .describe("Without an offset, as 2026-10-21T18:00, it is read on the clocks of the round's zone");

const textSchema = z
  .string()
  .trim()
  .min(1)
  .max(ROUND_LIMITS.text)
  .regex(/^[\P{Cc}\n\r\t]*$/u);

const weightSchema = z.int().min(1).max(ROUND_LIMITS.weight);

export const roundSettingsSchema = z.object({
  kind: z.enum(ROUND_KINDS),
  title: lineSchema.min(1).max(ROUND_LIMITS.title),
  description: z
    .string()
    .trim()
    .max(ROUND_LIMITS.description)
    .regex(/^[\P{Cc}\n\r\t]*$/u)
    .optional()
    .describe("Markdown. Left out, it stays as it is"),
  timeZone: z.string().max(64).describe("A name such as Europe/Berlin"),
  startsAt: timeSchema,
  endsAt: timeSchema,
  problems: z
    .array(z.object({ slug: slugSchema, weight: weightSchema.default(100) }))
    .min(1)
    .max(ROUND_LIMITS.problems),
  languages: z.array(z.string().max(32)).max(32).default([]).describe("Empty allows all"),
  feedback: z.enum(FEEDBACK_LEVELS).default("full"),
  partialCredit: z.boolean().default(false),
  counted: z.enum(COUNTED).default("best").describe("Assignments"),
  lateDays: z.int().min(0).max(ROUND_LIMITS.lateDays).default(0).describe("Assignments"),
  latePenalty: z.int().min(0).max(100).default(0).describe("Assignments: percent a day begun"),
  ranking: z.enum(RANKINGS).default("icpc").describe("Contests"),
  penaltyMinutes: z.int().min(0).max(ROUND_LIMITS.penaltyMinutes).default(20).describe("Contests"),
  freezeMinutes: z.int().min(0).default(0).describe("Contests: before the end; 0 for no freeze"),
  // An edit that leaves one of these out keeps it as it is.
  ...examRulesSchema.partial().shape,
});
export type RoundSettings = z.infer<typeof roundSettingsSchema>;

export const roundEditSchema = roundSettingsSchema.extend({ revision: revisionSchema });
export type RoundEdit = z.infer<typeof roundEditSchema>;

const roundTimesSchema = z.object({
  timeZone: z.string(),
  startsAt: instantSchema,
  dueAt: instantSchema.describe("Your deadline, with any extension or timer"),
  closesAt: instantSchema.describe("When your late work is no longer taken"),
  now: instantSchema.describe("The server's clock"),
});
export type RoundTimes = z.infer<typeof roundTimesSchema>;

export const roundSummarySchema = roundTimesSchema.extend({
  id: z.string(),
  kind: z.enum(ROUND_KINDS),
  title: z.string(),
  score: z.number().nullable().describe("Yours"),
  mustStart: z.boolean().describe("It is an exam that you have not started"),
  resultsHidden: z.boolean().describe("From learners, until they are released"),
  maximum: z.int().nullable().describe("Null while the problems are unseen"),
});
export type RoundSummary = z.infer<typeof roundSummarySchema>;

export const announcementSchema = z.object({ text: textSchema });

export const roundSchema = roundSettingsSchema.extend({
  ...roundSummarySchema.shape,
  ...examRulesSchema.omit({ accessCode: true }).shape,
  hasAccessCode: z.boolean(),
  startedAt: instantSchema.nullable().describe("When you started it"),
  timeFactor: z.number().describe("Yours, on the timer"),
  endsAt: instantSchema,
  classId: z.string(),
  className: z.string(),
  archived: z.boolean().describe("Whether its class is"),
  description: z.string().describe("Markdown. Empty for a learner before the start"),
  role: z.enum(["learner", "assistant", "instructor"]).describe("Yours, in the class"),
  frozen: z.boolean(),
  revealedAt: revealedAtSchema,
  revision: z.string().describe("Of the settings"),
  problems: z
    .array(
      z.object({
        slug: z.string(),
        title: z.string(),
        weight: weightSchema,
        grade: gradeCellSchema.optional().describe("Yours"),
        submitted: z
          .boolean()
          .optional()
          .describe("Whether you have, even if the result is hidden"),
        submissionsLeft: z.int().optional().describe("Yours, where they are limited"),
      }),
    )
    .describe("Empty for a learner before the start"),
  overrides: z
    .array(z.object({ problem: z.string(), count: z.int() }))
    .describe("Staff: how many scores were given by hand, also for problems that were taken out"),
  announcements: z.array(announcementSchema.extend({ id: z.string(), at: instantSchema })),
});
export type Round = z.infer<typeof roundSchema>;

export const extensionSchema = z.union(
  [
    z.strictObject({
      days: z.int().min(1).max(ROUND_LIMITS.extensionDays).describe("After the round's deadline"),
      revision: revisionSchema,
    }),
    z.strictObject({ endsAt: timeSchema, revision: revisionSchema }),
  ],
  "Give either days or endsAt",
);
export type ExtensionRequest = z.infer<typeof extensionSchema>;

export const overrideSchema = z.object({
  score: z.number().min(0),
  comment: textSchema,
  revision: revisionSchema,
});
export type OverrideRequest = z.infer<typeof overrideSchema>;

export interface RoundChoices {
  problems: ProblemChoice[];
  languages: { id: string; name: string }[];
}
