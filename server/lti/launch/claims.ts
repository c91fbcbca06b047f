/** What a platform's token says, and the part of it that we keep. */
import { z } from "zod";
import { lmsAddressSchema, lmsIdSchema } from "#core/api/lti.ts";
import { isLocale, type Locale } from "#core/locales.ts";
import { parseOrRefuse } from "#core/messages/parse.ts";
import { Refusal } from "#core/messages/refusal.ts";
import { ROUND_LIMITS } from "#core/rounds/rules.ts";
import type { ClassRole, LtiPlatform } from "#prisma/generated/client.ts";
import { asName, emailOf, type LmsPerson } from "../accounts.ts";
import { courseRoleOf } from "../roles.ts";

export const CLAIM = "https://purl.imsglobal.org/spec/lti/claim/";
export const DEEP_LINKING_CLAIM = "https://purl.imsglobal.org/spec/lti-dl/claim/";
/** The custom parameter by which an activity names its round. */
export const ROUND_PARAMETER = "mizan_round";

/** What a launch can do without. Platforms leave it out, or send null, "" or an empty list. */
function optional<Schema extends z.ZodType>(schema: Schema): z.ZodCatch<z.ZodOptional<Schema>> {
  return schema.optional().catch(undefined);
}

const text = optional(z.string());
const address = optional(lmsAddressSchema);
const id = z
  .string()
  .min(1)
  .max(255)
  .regex(/^\P{Cc}*$/u);

const claimsSchema = z.object({
  version: z.literal("1.3.0"),
  message_type: z.enum(["LtiResourceLinkRequest", "LtiDeepLinkingRequest"]),
  deployment_id: lmsIdSchema,
  sub: id,
  nonce: id,
  name: text,
  given_name: text,
  family_name: text,
  email: text,
  roles: z.array(z.string()),
  context: z.object({ id, title: text, label: text }).nullish(),
  custom: optional(z.object({ [ROUND_PARAMETER]: optional(id) })),
  launch_presentation: optional(z.object({ locale: text })),
  namesroleservice: optional(z.object({ context_memberships_url: address })),
  endpoint: optional(
    z.object({ scope: z.array(id).max(20).catch([]), lineitems: address, lineitem: address }),
  ),
});

const activitySchema = z.object({ resource_link: z.object({ id, title: text }) });

const deepLinkingSchema = z.object({
  deep_linking_settings: z.object({
    deep_link_return_url: lmsAddressSchema,
    accept_types: z.array(z.string()),
    data: z.string().max(8000).nullish(),
  }),
});

export interface Launch {
  nonce: string;
  platformId: string;
  issuer: string;
  deploymentId: string;
  person: LmsPerson;
  role: ClassRole;
  locale?: Locale;
  course: { contextId: string; title: string };
  services: { rosterUrl?: string; lineItemsUrl?: string; gradeScopes?: string };
  /** What was clicked. A launch has either this or `deepLinking`. */
  activity?: { id: string; title: string; namedRoundId?: string; lineItemUrl?: string };
  deepLinking?: { returnUrl: string; data?: string };
}

export function readLaunch(platform: LtiPlatform, payload: Record<string, unknown>): Launch {
  const named = withShortNames(payload);
  const claims = parseOrRefuse(claimsSchema, named);
  const { context, endpoint, given_name = "", family_name = "" } = claims;
  if (!context) throw new Refusal("forbidden", { key: "errors.ltiNoCourse" });
  const role = courseRoleOf(claims.roles);
  if (!role) throw new Refusal("forbidden", { key: "errors.ltiNoRole" });
  const locale = claims.launch_presentation?.locale?.slice(0, 2);
  const person = { subject: claims.sub, email: claims.email };
  const launch = {
    nonce: claims.nonce,
    platformId: platform.id,
    issuer: platform.issuer,
    deploymentId: claims.deployment_id,
    person: {
      ...person,
      email: emailOf(person),
      name: asName(claims.name) || asName(`${given_name} ${family_name}`),
    },
    role,
    locale: isLocale(locale) ? locale : undefined,
    course: {
      contextId: context.id,
      title: asName(context.title) || asName(context.label) || platform.name,
    },
    services: {
      rosterUrl: claims.namesroleservice?.context_memberships_url,
      lineItemsUrl: endpoint?.lineitems,
      gradeScopes: endpoint?.scope.join(" "),
    },
  };
  if (claims.message_type === "LtiDeepLinkingRequest") {
    return { ...launch, deepLinking: readDeepLinking(named) };
  }
  const link = parseOrRefuse(activitySchema, named).resource_link;
  const activity = {
    id: link.id,
    title: asName(link.title, ROUND_LIMITS.title),
    namedRoundId: claims.custom?.[ROUND_PARAMETER],
    lineItemUrl: endpoint?.lineitem,
  };
  return { ...launch, activity };
}

function readDeepLinking(named: unknown): Launch["deepLinking"] {
  const settings = parseOrRefuse(deepLinkingSchema, named).deep_linking_settings;
  if (!settings.accept_types.includes("ltiResourceLink")) {
    throw new Refusal("invalid", { key: "errors.ltiNoActivitiesHere" });
  }
  return { returnUrl: settings.deep_link_return_url, data: settings.data ?? undefined };
}

/** Each of LTI's claims by the last part of its address, which is also how a refusal names it. */
function withShortNames(payload: Record<string, unknown>): Record<string, unknown> {
  const { sub, nonce, name, given_name, family_name, email } = payload;
  const ofLti = Object.entries(payload).flatMap(([claim, value]) => {
    const short = /^https:\/\/purl\.imsglobal\.org\/spec\/lti(?:-\w+)?\/claim\/(\w+)$/.exec(claim);
    return short?.[1] ? [[short[1], value] as const] : [];
  });
  return { ...Object.fromEntries(ofLti), sub, nonce, name, given_name, family_name, email };
}
