import { z } from "zod";
import { COLUMNS } from "../accounts/roster-columns.ts";
import { signInLinkSchema } from "./accounts.ts";

export const MAX_ROSTER_KB = 512;
export const MAX_ROSTER_COLUMNS = 256;

const columnSchema = z.enum(COLUMNS);

function listOf<Item>(item: z.ZodType<Item, string>, limit: number): z.ZodType<Item[], string> {
  return z
    .string()
    .transform((text) => text.split(","))
    .pipe(z.array(item).max(limit));
}

export const layoutQuerySchema = z.object({
  sheet: z.coerce.number().int().min(1).optional().describe("Of a workbook, counted from 1"),
  headingLine: z.coerce.number().int().min(0).optional().describe("0 if there are no headings"),
});
export type LayoutQuery = z.infer<typeof layoutQuerySchema>;

export const rosterLayoutSchema = z.object({
  sheets: z.array(z.string()).describe("Their names. A text file has one"),
  sheet: z.int(),
  headingLine: z.int(),
  columns: z.array(z.object({ heading: z.string(), example: z.string(), holds: columnSchema })),
});
export type RosterLayout = z.infer<typeof rosterLayoutSchema>;

export const rosterQuerySchema = layoutQuerySchema.extend({
  preview: z.stringbool().default(false).describe("Say what would happen, and change nothing"),
  columns: listOf(columnSchema, MAX_ROSTER_COLUMNS)
    .optional()
    .describe(`What each column holds, with commas between: ${COLUMNS.join(", ")}`),
  samePerson: listOf(z.coerce.number<string>().int(), 2000)
    .optional()
    .describe("The lines, with commas between, whose learner is the account in their `maybe`"),
});
export type RosterQuery = z.infer<typeof rosterQuerySchema>;

const learnerSchema = z.object({
  line: z.int(),
  name: z.string(),
  signInName: z.string(),
  login: z.string().optional().describe("Signs in too"),
  studentId: z.string().optional(),
  lmsId: z.string().optional(),
  section: z.string().optional(),
  outcome: z.enum(["new_account", "joins", "already_member"]),
  maybe: z
    .object({ name: z.string(), signInName: z.string() })
    .optional()
    .describe(
      "An account that may be this learner's. It is left alone unless `samePerson` says so",
    ),
  notes: z.array(z.string()).describe("What else changes, or is not as the roster has it"),
  link: signInLinkSchema.optional(),
});

export const rosterReportSchema = z.object({
  learners: z.array(learnerSchema),
  skipped: z.array(z.object({ line: z.int(), reason: z.string() })),
});
export type RosterReport = z.infer<typeof rosterReportSchema>;
