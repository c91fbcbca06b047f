import { z } from "zod";
import { signInLinkSchema } from "./accounts.ts";
import type { Place } from "./numbered-page.ts";

export const classRoleSchema = z.enum(["learner", "assistant", "instructor"]);

export const classSchema = z.object({
  id: z.string(),
  name: z.string(),
  role: classRoleSchema.describe("Yours"),
  joinCode: z.string().nullable().describe("Shown to staff, while joining by code is on"),
  archived: z.boolean(),
  revision: z.string(),
});
export type ClassSummary = z.infer<typeof classSchema>;

export const memberSchema = z.object({
  id: z.string(),
  name: z.string(),
  signInName: z.string(),
  login: z.string().nullable().describe("Signs in too"),
  role: classRoleSchema,
  studentId: z.string().nullable(),
  hasPassword: z.boolean(),
});
export type Member = z.infer<typeof memberSchema>;

export const memberLinkSchema = z.object({
  name: z.string(),
  signInName: z.string(),
  link: signInLinkSchema.optional().describe("Absent if only an admin can issue it"),
});
export type MemberLink = z.infer<typeof memberLinkSchema>;

/** What one screen shows of a class's members. All but the first two fields are of the whole class. */
export interface MembersPage {
  rows: Member[];
  place: Place;
  learners: number;
  hasWaiting: boolean;
  isLong: boolean;
}
