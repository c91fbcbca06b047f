import { z } from "zod";
import { instantSchema } from "./common.ts";
import { listAddressSchema, pageNumberSchema, type Place } from "./numbered-page.ts";

export const revealedAtSchema = instantSchema
  .nullable()
  .describe(
    "When learners first got what the round withheld; null if they haven't, or it withholds nothing",
  );

export const gradeCellSchema = z.object({
  problem: z.string(),
  score: z.number().nullable().describe("Null where nothing was judged or given by hand"),
  maximum: z.int(),
  submissionId: z.string().nullable().describe("The submission that counted"),
  daysLate: z.int(),
  waiting: z.boolean().describe("Whether a submission is still being judged"),
  override: z.object({ comment: z.string(), computed: z.number().nullable() }).nullable(),
  revision: z.string().describe("For setting or removing the override"),
});
export type GradeCell = z.infer<typeof gradeCellSchema>;

const roundGradeSchema = z.object({
  roundId: z.string(),
  score: z.number().nullable().describe("Null where every cell is"),
  extendedTo: instantSchema.nullable(),
  deadlineRevision: z.string().describe("For giving or removing the extension"),
  timer: z
    .object({ factor: z.number(), startedAt: instantSchema.nullable(), revision: z.string() })
    .optional()
    .describe("In a round that has one"),
  cells: z.array(gradeCellSchema).describe("One for each of the round's problems, in order"),
});
export type RoundGrade = z.infer<typeof roundGradeSchema>;

export const gradebookSchema = z.object({
  rounds: z.array(
    z.object({
      id: z.string(),
      kind: z.enum(["assignment", "contest"]),
      title: z.string(),
      timeZone: z.string(),
      endsAt: instantSchema,
      revealedAt: revealedAtSchema,
      maximum: z.int(),
      problems: z.array(z.object({ slug: z.string(), title: z.string(), maximum: z.int() })),
    }),
  ),
  learners: z.array(
    z.object({
      userId: z.string(),
      name: z.string(),
      email: z.string(),
      studentId: z.string().nullable(),
      login: z.string().nullable(),
      lmsId: z.string().nullable(),
      section: z.string().nullable(),
      total: z.number().describe("0 also where no round has a score"),
      grades: z.array(roundGradeSchema).describe("One for each round, in order"),
    }),
  ),
});
export type Gradebook = z.infer<typeof gradebookSchema>;
export type GradedLearner = Gradebook["learners"][number];
export type ListedLearner = Omit<GradedLearner, "total" | "grades">;

export const gradebookAddressSchema = listAddressSchema.extend({ rounds: pageNumberSchema });
export type GradebookAddress = z.infer<typeof gradebookAddressSchema>;

/** What one screen shows of a gradebook. */
export interface GradebookPage {
  /** Whether the class lacks learners or rounds, whatever is searched for. */
  isEmpty: boolean;
  archived: boolean;
  rounds: Gradebook["rounds"];
  /** Of all the rounds. One round alone has no column of totals. */
  maximum: number | undefined;
  learners: (ListedLearner & { total: number | null; grades: RoundGrade[] })[];
  place: Place;
  roundPlace: Place;
}

export const moodlePlanSchema = z.object({
  rounds: z.array(z.object({ id: z.string(), title: z.string() })).describe("All of the class's"),
  learners: z.int().describe("How many are in the file"),
  mapBy: z.string().describe("The heading of the column that Moodle should find users by"),
  gaps: z.int().describe("Cells with no score, each of which erases Moodle's grade"),
  leftOut: z
    .array(z.string())
    .describe("The names of those who have a score but no such identifier"),
});
export type MoodlePlan = z.infer<typeof moodlePlanSchema>;
