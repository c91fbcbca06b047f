import { z } from "zod";
import { LOCALES } from "../locales.ts";
import { instantSchema } from "./common.ts";

export const mailPreferencesSchema = z.object({
  sendsMail: z.boolean().describe("Whether this site sends any"),
  email: z.string().nullable(),
  emailVerified: z.boolean(),
  locale: z.enum(LOCALES).nullable().describe("The language of your mail"),
  notifyAnswers: z.boolean(),
  notifyGrades: z.boolean(),
});
export type MailPreferences = z.infer<typeof mailPreferencesSchema>;

export const mailPreferencesEditSchema = z
  .object({ locale: z.enum(LOCALES), notifyAnswers: z.boolean(), notifyGrades: z.boolean() })
  .partial();
export type MailPreferencesEdit = z.infer<typeof mailPreferencesEditSchema>;

export const mailStatusSchema = z.object({
  connection: z
    .object({
      server: z.string(),
      from: z.string(),
      origin: z.string().describe("Where the links in mail lead"),
      isPublic: z.boolean().describe("Whether that is MIZAN_PUBLIC_URL"),
    })
    .nullable()
    .describe("Null while no mail is sent"),
  waiting: z.int(),
  delay: z.string().nullable().describe("Why waiting mail has not gone"),
  refusedCount: z.int(),
  refused: z
    .array(
      z.object({
        id: z.string(),
        kind: z.enum(["reset", "verification", "invitation", "answer", "grade"]),
        email: z.string(),
        at: instantSchema,
        cause: z.string(),
      }),
    )
    .describe("The newest 20"),
});
export type MailStatus = z.infer<typeof mailStatusSchema>;

export const mailTestSchema = z.object({
  fault: z.string().nullable(),
  sentTo: z.string().nullable().describe("Null after a fault, or if your account has no email"),
});
export type MailTest = z.infer<typeof mailTestSchema>;
