import { z } from "zod";
import { instantSchema } from "./common.ts";

export const rosterSyncSchema = z.object({
  lms: z
    .object({
      name: z.string(),
      isSyncing: z.boolean(),
      syncedAt: instantSchema.nullable(),
      cause: z.string().nullable().describe("Why the last sync changed nothing"),
    })
    .nullable()
    .describe("Null unless the class is a course of an LMS"),
});
export type RosterSync = z.infer<typeof rosterSyncSchema>;

export const gradeReturnSchema = z.object({
  lms: z
    .object({
      name: z.string(),
      isHeld: z.boolean().describe("Nothing is sent until the results are released"),
      sent: z.int(),
      waiting: z.int(),
      failed: z.int(),
      unknown: z.int().describe("Learners who have no account in the LMS"),
      causes: z.array(z.string()).describe("Why no grade gets through"),
      retryAt: instantSchema.nullable(),
    })
    .nullable()
    .describe("Null unless the round is an activity in an LMS. It counts learners"),
  rows: z
    .array(
      z.object({
        userId: z.string(),
        name: z.string(),
        cause: z.string(),
        isRetried: z.boolean().describe("False if the LMS refused the grade outright"),
      }),
    )
    .describe("The learners whose grade failed"),
  nextCursor: z.string().nullable(),
});
export type GradeReturn = z.infer<typeof gradeReturnSchema>;

export const sendAgainSchema = z.object({
  all: z.boolean().default(false).describe("Also the grades that the LMS has accepted"),
});
