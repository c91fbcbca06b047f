import { z } from "zod";
import { nameSchema } from "../accounts/account.ts";
import { rule } from "../messages/rule.ts";
import { revisionSchema } from "./common.ts";

const MAX_DOMAINS = 50;
const LOOPBACK = /^(localhost|127\.0\.0\.1|\[::1\])$/;

/** Secrets and tokens travel to it, so plain HTTP is only for this machine. */
export const providerUrlSchema = z
  .string()
  .trim()
  .max(2000)
  .refine((text) => {
    const url = URL.parse(text);
    return url?.protocol === "https:" || (url?.protocol === "http:" && LOOPBACK.test(url.hostname));
  }, rule("notHttps"));

const domainSchema = z
  .string()
  .trim()
  .toLowerCase()
  .max(253)
  .overwrite((domain) => domain.replace(/^@/, ""))
  .regex(z.regexes.domain, rule("badDomain"));

export const providerEditSchema = z.object({
  name: nameSchema.describe("On the button"),
  issuer: providerUrlSchema,
  clientId: z.string().trim().min(1).max(500),
  clientSecret: z.string().trim().min(1).max(2000).optional().describe("Left out, it is kept"),
  domains: z.array(domainSchema).max(MAX_DOMAINS).default([]).describe("Empty allows all"),
  passwordsOff: z.boolean().default(false).describe("For all but admins"),
  revision: revisionSchema,
});
export type ProviderEdit = z.infer<typeof providerEditSchema>;

export const signOnSettingsSchema = z.object({
  provider: providerEditSchema.omit({ clientSecret: true, revision: true }).nullable(),
  redirectUri: z.string().nullable().describe("Null without `MIZAN_PUBLIC_URL`"),
  revision: z.string(),
});
export type SignOnSettings = z.infer<typeof signOnSettingsSchema>;

export const signOnRequestSchema = z.object({
  next: z
    .string()
    .max(500)
    .regex(/^\/([a-z]{2}(\/[!-~]*)?)?$/)
    .default("/")
    .describe("The page to end on"),
  join: z.boolean().optional().describe("Join the identity to the account that is signed in"),
  token: z.string().max(200).optional().describe("Join it to the account of this sign-in link"),
});
export type SignOnRequest = z.infer<typeof signOnRequestSchema>;

/** What the sign-in pages offer. */
export interface SignOnOffer {
  name: string;
  passwordsOff: boolean;
}

/** The ways into one's own account. */
export interface WaysIn {
  signOn: (SignOnOffer & { isJoined: boolean }) | undefined;
  usesPassword: boolean;
}
