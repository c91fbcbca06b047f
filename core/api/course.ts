import { z } from "zod";
import { nameSchema } from "../accounts/account.ts";
import { MAX_SHIFT_DAYS, PATH_LIMITS } from "../course/limits.ts";
import { slugSchema } from "../problems/manifest.ts";
import type { InboxRow } from "./comments.ts";
import { idSchema, lineSchema, revisionSchema } from "./common.ts";
import type { ProblemChoice } from "./problems.ts";
import type { RoundSummary } from "./rounds.ts";

export const classCopySchema = z.object({
  name: nameSchema,
  shiftDays: z
    .int()
    .min(-MAX_SHIFT_DAYS)
    .max(MAX_SHIFT_DAYS)
    .describe("Added to every date, on the clocks of its round's zone"),
});
export type ClassCopy = z.infer<typeof classCopySchema>;

/** What a class holds, for whoever is about to copy, archive or delete it. */
export interface ClassOutline {
  /** Of its first round, in that round's zone: `2026-10-14`. */
  firstDay: string | undefined;
  rounds: number;
  unendedRounds: number;
  members: number;
  conversations: number;
  paths: number;
}

export const pathSettingsSchema = z.object({
  title: lineSchema.min(1).max(PATH_LIMITS.title),
  summary: lineSchema.max(PATH_LIMITS.summary).default(""),
  classId: idSchema.nullable().default(null).describe("Whose members see it; null for everyone"),
  problems: z.array(slugSchema).max(PATH_LIMITS.steps).describe("Its steps, in order"),
});
export type PathSettings = z.infer<typeof pathSettingsSchema>;

export const pathEditSchema = pathSettingsSchema.extend({ revision: revisionSchema });
export type PathEdit = z.infer<typeof pathEditSchema>;

export const editablePathSchema = pathSettingsSchema.extend({
  id: z.string(),
  problems: z.array(z.string()).describe("Those that you may see. A save keeps the others"),
  revision: z.string(),
});
export type EditablePath = z.infer<typeof editablePathSchema>;

export interface PathChoices {
  problems: ProblemChoice[];
  classes: { id: string; name: string }[];
}

export interface RecentProblem {
  slug: string;
  title: string;
  at: string;
  solved: boolean;
}

export type DueRound = RoundSummary & { className: string };

/** The first page of someone who is signed in. */
export interface Home {
  /** The nearest deadline first. */
  open: DueRound[];
  upcoming: DueRound[];
  unread: { count: number; rows: InboxRow[] };
  /** The latest first. */
  recent: RecentProblem[];
  isInClass: boolean;
}
