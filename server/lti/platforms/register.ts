/** Dynamic registration: the platform describes itself, and we tell it about us. */
import { z } from "zod";
import { lmsAddressSchema, lmsIdSchema } from "#core/api/lti.ts";
import { Refusal } from "#core/messages/refusal.ts";
import { requireRole } from "../../accounts/access.ts";
import { fetchJson } from "../../platform/services/outbound.ts";
import type { Caller } from "../../platform/site/site.ts";
import { asName } from "../accounts.ts";
import { requirePublicUrl } from "../public-url.ts";
import { USER_AGENT } from "../services/access-tokens.ts";
import { LINE_ITEM_SCOPES, ROSTER_SCOPE, SCORE_SCOPE } from "../services/scopes.ts";
import { addPlatform, requireRoom } from "./platforms.ts";

const SPEC = "https://purl.imsglobal.org/spec/";
const TOOL = `${SPEC}lti-tool-configuration`;
const PLATFORM = `${SPEC}lti-platform-configuration`;
const DEEP_LINKING = "LtiDeepLinkingRequest";

const SCOPES = [...LINE_ITEM_SCOPES, SCORE_SCOPE, ROSTER_SCOPE];
/** Every Canvas gives one of these, whatever its own address. */
const CANVAS_ISSUER = /^https:\/\/canvas\.(beta\.|test\.)?instructure\.com$/;
const CANVAS_PLACEMENTS = ["assignment_selection", "link_selection"];

export const registrationSchema = z.object({
  openid_configuration: lmsAddressSchema,
  registration_token: z
    .string()
    .max(8000)
    .regex(/^[!-~]*$/)
    .optional(),
});
export type Registration = z.infer<typeof registrationSchema>;

const configurationSchema = z.object({
  issuer: lmsIdSchema,
  authorization_endpoint: lmsAddressSchema,
  token_endpoint: lmsAddressSchema,
  jwks_uri: lmsAddressSchema,
  registration_endpoint: lmsAddressSchema,
  authorization_server: lmsIdSchema.nullish(),
  scopes_supported: z.array(z.string()).nullish(),
  [PLATFORM]: z.object({ product_family_code: z.string().nullish() }).nullish(),
});
type Configuration = z.infer<typeof configurationSchema>;

const deploymentId = z.union([lmsIdSchema, z.int().transform(String)]).nullish();
const replySchema = z.object({
  client_id: z.union([lmsIdSchema, z.int().transform(String)]),
  deployment_id: deploymentId,
  [TOOL]: z.object({ deployment_id: deploymentId }).nullish(),
});

export async function registerPlatform(
  caller: Caller,
  { openid_configuration: address, registration_token: token }: Registration,
): Promise<{ name: string }> {
  requireRole(caller, "admin");
  const publicUrl = requirePublicUrl(caller.site);
  await requireRoom(caller.site.db);
  const headers = {
    accept: "application/json",
    ...USER_AGENT,
    ...(token && { authorization: `Bearer ${token}` }),
  };
  const configuration = await fetchJson(address, configurationSchema, { headers });
  const { issuer } = configuration;
  const { origin, host } = new URL(address);
  // People are known by their issuer, so a platform that took another's could sign in as them.
  if (URL.parse(issuer)?.origin !== origin && !CANVAS_ISSUER.test(issuer)) {
    throw new Refusal("invalid", { key: "errors.ltiForeignIssuer", params: { issuer, host } });
  }
  const reply = await fetchJson(configuration.registration_endpoint, replySchema, {
    method: "POST",
    headers: { ...headers, "content-type": "application/json" },
    body: JSON.stringify(describeTool(publicUrl, configuration)),
  });
  const deployment = reply[TOOL]?.deployment_id ?? reply.deployment_id;
  const name = asName(host);
  await addPlatform(caller, {
    name,
    issuer,
    clientId: reply.client_id,
    deploymentIds: deployment ? [deployment] : [],
    authorizationUrl: configuration.authorization_endpoint,
    tokenUrl: configuration.token_endpoint,
    tokenAudience: configuration.authorization_server ?? undefined,
    keysUrl: configuration.jwks_uri,
  });
  return { name };
}

function describeTool(publicUrl: string, configuration: Configuration): object {
  const launch = `${publicUrl}/lti/launch`;
  const isCanvas = configuration[PLATFORM]?.product_family_code === "canvas";
  const offered = configuration.scopes_supported ?? SCOPES;
  const placements = isCanvas ? CANVAS_PLACEMENTS : undefined;
  return {
    application_type: "web",
    client_name: "Mizan",
    response_types: ["id_token"],
    grant_types: ["implicit", "client_credentials"],
    token_endpoint_auth_method: "private_key_jwt",
    initiate_login_uri: `${publicUrl}/lti/login`,
    redirect_uris: [launch],
    jwks_uri: `${publicUrl}/lti/jwks`,
    logo_uri: `${publicUrl}/icon.svg`,
    scope: SCOPES.filter((scope) => offered.includes(scope)).join(" "),
    [TOOL]: {
      // With its port, or Moodle finds that the addresses are not in it.
      domain: new URL(publicUrl).host,
      target_link_uri: launch,
      claims: ["iss", "sub", "name", "given_name", "family_name", "email"],
      messages: [{ type: DEEP_LINKING, target_link_uri: launch, label: "Mizan", placements }],
      // Or Canvas sends no names.
      "https://canvas.instructure.com/lti/privacy_level": "public",
    },
  };
}
