/** The first leg of a launch. Anyone can ask for it, so it stores nothing. */
import { hash } from "node:crypto";
import { z } from "zod";
import { Refusal } from "#core/messages/refusal.ts";
import type { LtiPlatform } from "#prisma/generated/client.ts";
import { newToken } from "../../accounts/secret-token.ts";
import type { Site } from "../../platform/site/site.ts";
import { requirePublicUrl } from "../public-url.ts";

export const loginSchema = z.object({
  iss: z.string().min(1).max(255),
  login_hint: z.string().min(1).max(2000),
  lti_message_hint: z.string().max(6000).optional(),
  client_id: z.string().max(255).optional(),
  lti_deployment_id: z.string().max(255).optional(),
  lti_storage_target: z.string().max(255).optional(),
});
type LoginRequest = z.infer<typeof loginSchema>;

export interface Login {
  /** For the browser to keep. The token will carry its hash, and is worthless without it. */
  secret: string;
  state: string;
  /** Where the platform signs the person in. */
  address: URL;
}

export async function startLogin(site: Site, request: LoginRequest): Promise<Login> {
  const platform = await platformAsking(site, request);
  const secret = newToken();
  const { state, nonce } = hashesOf(secret);
  const address = new URL(platform.authorizationUrl);
  const query = {
    scope: "openid",
    response_type: "id_token",
    response_mode: "form_post",
    prompt: "none",
    client_id: platform.clientId,
    redirect_uri: `${requirePublicUrl(site)}/lti/launch`,
    login_hint: request.login_hint,
    lti_message_hint: request.lti_message_hint,
    state,
    nonce,
  };
  for (const [name, value] of Object.entries(query)) {
    if (value !== undefined) address.searchParams.set(name, value);
  }
  return { secret, state, address };
}

export function hashesOf(secret: string): { state: string; nonce: string } {
  return {
    state: hash("sha256", `state ${secret}`, "base64url").slice(0, 22),
    nonce: hash("sha256", `nonce ${secret}`, "base64url"),
  };
}

/** Never empty. */
export async function platformsOf({ db }: Site, issuer: string): Promise<LtiPlatform[]> {
  const platforms = await db.ltiPlatform.findMany({ where: { issuer } });
  if (platforms.length > 0) return platforms;
  throw new Refusal("forbidden", { key: "errors.ltiIssuer", params: { issuer } });
}

export function deploymentsOf({ deploymentIds }: LtiPlatform): string[] {
  return deploymentIds.split(" ").filter(Boolean);
}

async function platformAsking(site: Site, request: LoginRequest): Promise<LtiPlatform> {
  const { client_id: client, lti_deployment_id: deployment = "" } = request;
  const platforms = await platformsOf(site, request.iss);
  const [found, other] = platforms.filter((one) =>
    client
      ? one.clientId === client
      : platforms.length === 1 || deploymentsOf(one).includes(deployment),
  );
  if (found && !other) return found;
  throw new Refusal(
    "forbidden",
    client ? { key: "errors.ltiAudience", params: { client } } : { key: "errors.ltiWhichClient" },
  );
}
