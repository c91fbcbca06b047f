import { z } from "zod";
import { loginSchema, nameSchema, realEmailSchema, ROLES } from "../accounts/account.ts";
import { instantSchema, revisionSchema } from "./common.ts";

export const personalTokenSchema = z.object({
  id: z.string(),
  name: z.string(),
  createdAt: instantSchema,
});
export type PersonalToken = z.infer<typeof personalTokenSchema>;

export const userSchema = z.object({
  id: z.string(),
  name: z.string(),
  signInName: z.string().describe("An email address, or a login"),
  login: z.string().nullable().describe("Signs in too"),
  role: z.enum(ROLES),
  hasPassword: z.boolean(),
});
export type User = z.infer<typeof userSchema>;

export const userDetailsSchema = userSchema.omit({ signInName: true }).extend({
  email: z.string().nullable(),
  login: z.string().nullable(),
  revision: z.string(),
  mayEdit: z.object({ name: z.boolean(), addresses: z.boolean().describe("Email and login") }),
  duties: z
    .object({ classes: z.array(z.string()), problemCount: z.int() })
    .optional()
    .describe("For admins: the names of the classes they teach, and how many problems they own"),
});
export type UserDetails = z.infer<typeof userDetailsSchema>;

export const userEditSchema = z.object({
  name: nameSchema.optional(),
  email: realEmailSchema.nullable().optional(),
  login: loginSchema.nullable().optional(),
  revision: revisionSchema,
});
export type UserEdit = z.infer<typeof userEditSchema>;

export const signInLinkSchema = z.object({
  path: z.string().describe("Follows the site's address. It is shown only this once"),
  expiresAt: instantSchema,
  isMailed: z.boolean().optional().describe("Its owner is sent a link of their own, by mail"),
});
export type SignInLink = z.infer<typeof signInLinkSchema>;

export const policySchema = z.object({ openSignUp: z.boolean() });
export type Policy = z.infer<typeof policySchema>;

export const auditEntrySchema = z.object({
  id: z.string(),
  at: instantSchema,
  actor: z.string(),
  problem: z.string().nullable(),
  change: z.string(),
});
export type AuditEntry = z.infer<typeof auditEntrySchema>;
