import { z } from "zod";
import { LEARNER_STATES } from "../rounds/learner-state.ts";
import { instantSchema } from "./common.ts";
import { listAddressSchema } from "./numbered-page.ts";
import { submissionSummarySchema } from "./submissions.ts";

const stateSchema = z.enum(LEARNER_STATES);
const placeSchema = z.object({ page: z.int(), from: z.int(), to: z.int(), total: z.int() });
const problemSchema = z.object({ slug: z.string(), title: z.string() });

export const progressAddressSchema = listAddressSchema.extend({
  section: z.string().catch("").describe("Only its learners, in the counts and charts too"),
  problem: z.string().catch("").describe("A slug. The charts and `state` look only at it"),
  state: stateSchema.optional().catch(undefined).describe("Only rows with such a cell"),
});
export type ProgressAddress = z.infer<typeof progressAddressSchema>;

export const roundProgressSchema = z.object({
  sections: z.array(z.string()),
  learners: z.int().describe("How many are counted"),
  problems: z.array(problemSchema.extend({ counts: z.record(stateSchema, z.int()) })),
  solvesOverTime: z
    .array(z.object({ at: instantSchema, solves: z.int() }))
    .describe("How many there were by each time"),
  triesToSolve: z
    .array(z.int())
    .describe("Solves at the first try, the second… The last has the rest"),
  rows: z.array(
    z.object({
      userId: z.string(),
      name: z.string(),
      section: z.string().nullable(),
      cells: z.array(z.object({ state: stateSchema, tries: z.int() })).describe("One a problem"),
    }),
  ),
  place: placeSchema,
});
export type RoundProgress = z.infer<typeof roundProgressSchema>;

export const timelineSchema = z.object({
  learner: z.string(),
  problem: problemSchema,
  state: stateSchema,
  rows: z
    .array(
      z.object({
        number: z.int(),
        submission: submissionSummarySchema,
        lines: z.array(z.string()).describe("A unified diff from the try before"),
        linesLeftOut: z.int(),
      }),
    )
    .describe("Newest first"),
  place: placeSchema,
});
export type Timeline = z.infer<typeof timelineSchema>;
