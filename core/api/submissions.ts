import { z } from "zod";
import { JUDGING_STATUSES, VERDICTS } from "../judging/verdict.ts";
import { MAX_CASES } from "../learning/own-tests.ts";
import { slugSchema } from "../problems/manifest.ts";
import { inputSchema, instantSchema, valueSchema } from "./common.ts";
import { verdictChangeSchema } from "./rejudges.ts";
import { transcriptSchema } from "./terminal.ts";

export const attemptSchema = z.object({
  problem: slugSchema,
  language: z.string().max(32),
  source: z.string().describe("At most 128 KB"),
});
export type Attempt = z.infer<typeof attemptSchema>;

/** Enough of a list to refuse it for its length, without parsing all of it first. */
function oneTooMany(inputs: unknown): unknown {
  return Array.isArray(inputs) ? inputs.slice(0, MAX_CASES.account + 1) : inputs;
}

export const runRequestSchema = attemptSchema.extend({
  inputs: z
    .preprocess(oneTooMany, z.array(inputSchema).min(1))
    .optional()
    .describe("In place of the visible tests"),
});
export type RunRequest = z.infer<typeof runRequestSchema>;

const programErrorSchema = z.object({
  text: z.string(),
  line: z.int().optional(),
  column: z.int().optional(),
  trace: z.string().optional(),
  explanation: z.string().optional().describe("A plain sentence, for a common mistake"),
});

export const testReportSchema = z.object({
  name: z.string(),
  verdict: z.enum(VERDICTS),
  input: inputSchema,
  expected: valueSchema,
  actual: valueSchema.optional(),
  transcript: transcriptSchema.optional(),
  expectedTranscript: transcriptSchema.optional(),
  output: z.string(),
  message: z.string().optional(),
  hint: z.string().optional().describe("The author's, where the test was failed"),
  error: programErrorSchema.optional(),
  assertion: z
    .object({
      source: z.string().optional(),
      text: z.string().optional(),
      expected: z.string().optional(),
      actual: z.string().optional(),
      line: z.int().optional().describe("In the submitted code"),
    })
    .optional()
    .describe("Where a unit test stopped"),
  staffNote: z.string().optional().describe("From the problem's validator, for its editors only"),
  cpuMs: z.number(),
  memoryKb: z.number(),
});
export type TestReport = z.infer<typeof testReportSchema>;

export const runReportSchema = z.object({
  verdict: z.enum(VERDICTS),
  message: z.string().optional(),
  error: programErrorSchema.optional(),
  tests: z.array(testReportSchema).describe("Never a hidden test"),
});
export type RunReport = z.infer<typeof runReportSchema>;

export const terminalRequestSchema = attemptSchema.extend({
  stdin: z.string().default("").describe("All that was typed so far. At most 100,000 characters"),
  inputEnded: z.boolean().default(false).describe("No more will be typed"),
  seed: z
    .int()
    .min(1)
    .max(2 ** 32 - 1)
    .default(1)
    .describe("For its random numbers. Send the same with every line"),
});
export type TerminalRequest = z.infer<typeof terminalRequestSchema>;

export const terminalReportSchema = runReportSchema.omit({ tests: true }).extend({
  transcript: transcriptSchema.describe("From the program's start"),
  isCut: z.boolean().describe("The start of a long transcript was left out"),
  awaitsInput: z.boolean(),
  output: z.string().describe("Its standard error"),
  verdict: z.enum(VERDICTS).optional().describe("Only if the program failed. Nothing is compared"),
});
export type TerminalReport = z.infer<typeof terminalReportSchema>;

export const submissionSummarySchema = z.object({
  id: z.string(),
  problem: z.string(),
  language: z.string(),
  languageName: z.string(),
  receivedAt: instantSchema,
  status: z.enum(JUDGING_STATUSES),
  verdict: z.enum(VERDICTS).nullable(),
  testsPassed: z.int(),
  testsTotal: z.int(),
  verdictChanged: z.boolean().optional().describe("By a rejudge"),
  resultHidden: z
    .boolean()
    .optional()
    .describe("Until an exam's results are released, the only verdict told is a compile error"),
});
export type SubmissionSummary = z.infer<typeof submissionSummarySchema>;

const scoreSchema = z.object({
  points: z.number(),
  best: z.number().optional(),
  groups: z.array(
    z.object({
      name: z.string(),
      verdict: z.enum(VERDICTS).nullable().describe("Null if it was skipped"),
      points: z.number(),
      best: z.number().optional(),
    }),
  ),
});

export const submissionSchema = submissionSummarySchema.extend({
  ...runReportSchema.omit({ verdict: true }).shape,
  source: z.string(),
  score: scoreSchema.optional().describe("In a problem whose tests carry scores or weights"),
  failedHiddenTest: z
    .int()
    .optional()
    .describe("Which hidden test gave the verdict, counted from 1"),
  failedTest: testReportSchema.optional().describe("That test, if the problem's author shares it"),
  hint: z.string().optional().describe("The author's, for the test that gave the verdict"),
  search: z
    .enum(["searching", "found", "not_found"])
    .nullable()
    .describe("Of the search for a small failing input"),
  counterexample: testReportSchema.optional(),
  keptAnswer: z
    .object({ text: z.string().describe("Markdown"), html: z.string() })
    .optional()
    .describe("What an instructor wrote for this mistake. It may come only with the search's end"),
  testsRevealed: z.boolean().optional().describe("After an exam, its author may read every test"),
  verdictChanges: z.array(verdictChangeSchema).optional().describe("By rejudges, newest first"),
});
export type Submission = z.infer<typeof submissionSchema>;

export const queuePlaceSchema = z.object({
  place: z.int().describe("Among those that wait for the judge, from 1; 0 when it isn't waiting"),
});
export type QueuePlace = z.infer<typeof queuePlaceSchema>;

export const submitQuerySchema = z.object({
  wait: z.coerce
    .number()
    .min(0)
    .max(10)
    .default(0)
    .describe("How many seconds the answer may wait for the verdict"),
});

export const submittedSchema = z.object({
  id: z.string(),
  submission: submissionSchema.optional().describe("If its verdict came within `wait`"),
});
export type Submitted = z.infer<typeof submittedSchema>;

export const submissionEventSchema = z.union([
  z.object({ testsDone: z.int(), place: queuePlaceSchema.shape.place.optional() }),
  z.object({ submission: submissionSchema }),
]);
export type SubmissionEvent = z.infer<typeof submissionEventSchema>;
