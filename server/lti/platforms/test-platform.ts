import { createLocalJWKSet } from "jose";
import { isLoopback, type PlatformTest } from "#core/api/lti.ts";
import { formatMessage } from "#core/messages/format.ts";
import type { Message } from "#core/messages/message.ts";
import { isRefusal, Refusal } from "#core/messages/refusal.ts";
import type { LtiPlatform } from "#prisma/generated/client.ts";
import { requireRole } from "../../accounts/access.ts";
import { fetchOutside } from "../../platform/services/outbound.ts";
import { fetchKeys } from "../../platform/services/verify-jwt.ts";
import type { Caller, Site } from "../../platform/site/site.ts";
import { CLOCK_TOLERANCE_SECONDS } from "../launch/verify-token.ts";
import { requirePublicUrl } from "../public-url.ts";
import { requestToken, USER_AGENT } from "../services/access-tokens.ts";
import { ROSTER_SCOPE, SCORE_SCOPE } from "../services/scopes.ts";
import { findPlatform } from "./platforms.ts";

/** Each throws a refusal that says what is wrong. */
const CHECKS: Record<string, (site: Site, platform: LtiPlatform) => unknown> = {
  address: checkOwnAddress,
  keys: checkKeys,
  signIn: checkSignIn,
  grades: (site, platform) => requestToken(site, platform, SCORE_SCOPE),
  roster: (site, platform) => requestToken(site, platform, ROSTER_SCOPE),
  deployment: checkDeployment,
};

/** Tries all that can be tried without a person's launch. */
export async function testPlatform(caller: Caller, id: string): Promise<PlatformTest> {
  requireRole(caller, "admin");
  const { site, locale } = caller;
  const platform = await findPlatform(site.db, id);
  const checks = Object.entries(CHECKS).map(async ([name, check]) => {
    const part = { key: `launch.${name}Check` };
    try {
      await check(site, platform);
      return { passed: true, detail: formatMessage(part, locale) };
    } catch (error) {
      if (!isRefusal(error)) throw error;
      const message = { key: "launch.failedCheck", params: { part, cause: error.reason } };
      return { passed: false, detail: formatMessage(message, locale) };
    }
  });
  return { checks: await Promise.all(checks) };
}

function checkOwnAddress(site: Site, { authorizationUrl }: LtiPlatform): void {
  const own = new URL(requirePublicUrl(site));
  const params = { address: own.origin };
  if (!isLoopback(own) && own.protocol !== "https:") throw fault("ownAddressPlain", params);
  if (isLoopback(own) && !isLoopback(new URL(authorizationUrl))) {
    throw fault("ownAddressLocal", params);
  }
}

async function checkKeys(_site: Site, { keysUrl }: LtiPlatform): Promise<void> {
  const { keys } = await fetchKeys(keysUrl);
  await Promise.any(keys.map((key) => createLocalJWKSet({ keys: [key] })({ alg: "RS256" }))).catch(
    () => {
      throw fault("noUsableKey");
    },
  );
}

/** With no launch behind it the request is refused, but it shows that something answers. */
async function checkSignIn(_site: Site, { authorizationUrl }: LtiPlatform): Promise<void> {
  const { status, headers } = await fetchOutside(authorizationUrl, { headers: USER_AGENT });
  const { host } = new URL(authorizationUrl);
  if (status > 500) {
    const params = { host, status: String(status) };
    throw new Refusal("unavailable", { key: "errors.hostStatus", params });
  }
  const seconds = Math.round(Math.abs(Date.parse(headers.get("date") ?? "") - Date.now()) / 1000);
  if (seconds > CLOCK_TOLERANCE_SECONDS) throw fault("clocksDiffer", { host, seconds });
}

function checkDeployment(_site: Site, { refusedDeployment: deployment }: LtiPlatform): void {
  if (deployment !== null) throw fault("deploymentRefused", { deployment });
}

function fault(key: string, params?: Message["params"]): Refusal {
  return new Refusal("invalid", { key: `launch.${key}`, params });
}
