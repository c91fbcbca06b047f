import { z } from "zod";
import type { LtiPlatform } from "#prisma/generated/client.ts";
import { fetchOutside } from "../../platform/services/outbound.ts";
import type { Site } from "../../platform/site/site.ts";
import { signAsTool } from "../keys.ts";
import { lmsFailure, readAnswer, statusOf } from "./answers.ts";

/** Canvas refuses a request without one. */
export const USER_AGENT = { "user-agent": "Mizan" };
/** A token is not used so close to its end. */
const MARGIN_SECONDS = 60;
const REFUSALS = [400, 401, 403, 404];

const GRANT = z.object({
  access_token: z.string().regex(/^[!-~]{1,8192}$/),
  expires_in: z.coerce.number().catch(3600),
});

/** Each node keeps its own, until it ends or is `refused`. Calls that come together share one. */
export async function accessToken(
  site: Site,
  platform: LtiPlatform,
  scope: string,
  refused?: string,
): Promise<string> {
  const { accessTokens } = site;
  const key = [platform.id, platform.clientId, platform.tokenUrl, scope].join(" ");
  const kept = accessTokens.get(key);
  if (kept && (await kept) !== refused) return kept;
  const renewed = accessTokens.get(key);
  if (renewed && renewed !== kept) return renewed;

  const asked: Promise<string> = requestToken(site, platform, scope).then(
    ({ access_token: token, expires_in: seconds }) => {
      accessTokens.set(key, asked, {
        ttl: Math.ceil(Math.max(seconds - MARGIN_SECONDS, 1)) * 1000,
      });
      return token;
    },
    (error: unknown) => {
      accessTokens.delete(key);
      throw error;
    },
  );
  accessTokens.set(key, asked);
  return asked;
}

export async function requestToken(
  { db }: Site,
  { clientId, tokenUrl, tokenAudience }: LtiPlatform,
  scope: string,
): Promise<z.infer<typeof GRANT>> {
  const claims = { iss: clientId, sub: clientId, aud: tokenAudience ?? tokenUrl };
  const response = await fetchOutside(tokenUrl, {
    method: "POST",
    headers: { ...USER_AGENT, accept: "application/json" },
    body: new URLSearchParams({
      grant_type: "client_credentials",
      client_assertion_type: "urn:ietf:params:oauth:client-assertion-type:jwt-bearer",
      client_assertion: await signAsTool(db, claims),
      scope,
    }),
  });
  // Any other failure is no sign of a wrong registration.
  if (REFUSALS.includes(response.status)) throw lmsFailure("noToken", await statusOf(response));
  return readAnswer(response, GRANT);
}
