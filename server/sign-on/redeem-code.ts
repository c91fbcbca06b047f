import { authorizationCodeRequest, parseStringBoolean } from "better-auth/oauth2";
import { z } from "zod";
import { nameSchema, realEmailSchema } from "#core/accounts/account.ts";
import { isRefusal, Refusal } from "#core/messages/refusal.ts";
import { fetchJson, fetchOutside } from "../platform/services/outbound.ts";
import { verifyJwt } from "../platform/services/verify-jwt.ts";
import type { Site } from "../platform/site/site.ts";
import type { Discovered } from "./discovery.ts";
import type { Provider } from "./provider.ts";

const CLOCK_TOLERANCE_SECONDS = 60;

const tokensSchema = z.object({ id_token: z.string(), access_token: z.string() });
const errorSchema = z.object({ error: z.string().max(100) });

const claimsSchema = z.object({
  sub: z.string().min(1).max(255),
  name: nameSchema.optional().catch(undefined),
  email: realEmailSchema.optional().catch(undefined),
  email_verified: z.unknown().optional(),
  /** Microsoft Entra sends this in place of `email_verified`. */
  xms_edov: z.unknown().optional(),
});

/** A person, as the provider vouches for them. */
export interface Identity {
  issuer: string;
  subject: string;
  name: string | undefined;
  email: string | undefined;
  isVerified: boolean;
}

interface Grant {
  code: string;
  codeVerifier: string;
}

export async function redeemCode(
  site: Site,
  provider: Provider,
  metadata: Discovered,
  grant: Grant & { nonce: string },
): Promise<Identity> {
  const tokens = await requestTokens(provider, metadata, grant);
  if ("error" in tokens) {
    throw new Refusal("forbidden", { key: "errors.signOnRefused", params: tokens });
  }
  let claims = await verify(site, provider, metadata, tokens.id_token, grant.nonce);
  // A provider may keep the name and the address out of the token.
  if (!(claims.email && claims.name) && metadata.userinfo_endpoint) {
    const headers = { authorization: `Bearer ${tokens.access_token}` };
    const schema = claimsSchema.extend({ sub: z.literal(claims.sub) });
    const info = await fetchJson(metadata.userinfo_endpoint, schema, { headers });
    claims = { ...(claims.email ? claims : info), name: claims.name ?? info.name };
  }
  const { sub: subject, name, email } = claims;
  const isVerified = parseStringBoolean(claims.email_verified ?? claims.xms_edov) === true;
  return { issuer: provider.issuer, subject, name, email, isVerified };
}

export async function requestTokens(
  { clientId, clientSecret, redirectUri }: Provider,
  { token_endpoint: url, token_endpoint_auth_methods_supported: methods }: Discovered,
  { code, codeVerifier }: Grant,
): Promise<z.infer<typeof tokensSchema | typeof errorSchema>> {
  const request = await authorizationCodeRequest({
    code,
    codeVerifier,
    redirectURI: redirectUri,
    options: { clientId, clientSecret },
    authentication: methods.includes("client_secret_basic") ? "basic" : "post",
  });
  const response = await fetchOutside(url, { method: "POST", ...request });
  const answer = tokensSchema.or(errorSchema).safeParse(await response.json().catch(() => null));
  if (answer.success) return answer.data;
  const params = { status: String(response.status) };
  throw new Refusal("unavailable", { key: "errors.signOnNoToken", params });
}

async function verify(
  { limits }: Site,
  { issuer, clientId }: Provider,
  { jwks_uri: keysUrl }: Discovered,
  token: string,
  nonce: string,
): Promise<z.infer<typeof claimsSchema>> {
  const refuse = (cause: string): Refusal =>
    new Refusal("forbidden", { key: "errors.signOnBadToken", params: { cause } });
  const payload = await verifyJwt(limits, keysUrl, token, {
    issuer,
    audience: clientId,
    requiredClaims: ["exp", "iat"],
    clockTolerance: CLOCK_TOLERANCE_SECONDS,
  }).catch((error: unknown) => {
    throw isRefusal(error) ? error : refuse((error as Error).message);
  });
  const { data, error } = claimsSchema.extend({ nonce: z.literal(nonce) }).safeParse(payload);
  if (error) throw refuse(`unexpected "${String(error.issues[0]?.path[0])}" claim value`);
  return data;
}
