import { z } from "zod";
import { nameSchema } from "../accounts/account.ts";
import { LTI_LIMITS } from "../lti/limits.ts";
import { rule } from "../messages/rule.ts";
import { instantSchema, revisionSchema } from "./common.ts";

export const lmsIdSchema = z
  .string()
  .trim()
  .min(1)
  .max(LTI_LIMITS.id)
  .regex(/^[^\s\p{Cc}]*$/u);

/** Tokens travel to these, so plain HTTP is only for a trial on one machine. */
export const lmsAddressSchema = z
  .string()
  .trim()
  .max(LTI_LIMITS.address)
  .regex(/^[^\s\p{Cc}]*$/u)
  .refine((text) => {
    const url = URL.parse(text);
    if (!url || url.username || url.password || !/^[\w.:[\]-]+$/.test(url.host)) return false;
    return url.protocol === "https:" || (url.protocol === "http:" && isLoopback(url));
  }, rule("ltiNeedsHttps"));

export function isLoopback({ hostname }: URL): boolean {
  return /^((.+\.)?localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);
}

export const platformSettingsSchema = z.object({
  name: nameSchema,
  issuer: lmsIdSchema,
  clientId: lmsIdSchema,
  deploymentIds: z
    .array(lmsIdSchema)
    .max(LTI_LIMITS.deployments)
    .describe("If empty, the first genuine launch fills it"),
  authorizationUrl: lmsAddressSchema,
  tokenUrl: lmsAddressSchema,
  keysUrl: lmsAddressSchema,
});
export type PlatformSettings = z.infer<typeof platformSettingsSchema>;

export const platformEditSchema = platformSettingsSchema.extend({ revision: revisionSchema });
export type PlatformEdit = z.infer<typeof platformEditSchema>;

const platformSchema = platformSettingsSchema.extend({
  id: z.string(),
  revision: z.string(),
  courses: z.int(),
  launchedAt: instantSchema.nullable().describe("Of the latest launch, to within an hour"),
  refusedDeployment: z.string().nullable().describe("The last that a genuine launch named in vain"),
});
export type Platform = z.infer<typeof platformSchema>;

export const ltiSetupSchema = z.object({
  publicUrl: z.string().nullable().describe("While it is null, no LMS can be connected"),
  platforms: z.array(platformSchema),
  keys: z.array(
    z.object({ id: z.string(), createdAt: instantSchema, retiredAt: instantSchema.nullable() }),
  ),
});
export type LtiSetup = z.infer<typeof ltiSetupSchema>;

export const platformTestSchema = z.object({
  checks: z.array(z.object({ passed: z.boolean(), detail: z.string() })),
});
export type PlatformTest = z.infer<typeof platformTestSchema>;
