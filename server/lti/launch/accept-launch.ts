import { Refusal } from "#core/messages/refusal.ts";
import { HOUR_MS } from "../../platform/process/durations.ts";
import type { Site } from "../../platform/site/site.ts";
import { readLaunch, type Launch } from "./claims.ts";
import { hashesOf } from "./login.ts";
import { requireUnspent, spend } from "./once.ts";
import { verifyToken } from "./verify-token.ts";

interface Arrival {
  token: string;
  /** What the browser has kept since the login. */
  secret: string | undefined;
}

/** The second leg of a launch. A token from another browser is refused, and is not spent by that. */
export async function acceptLaunch(site: Site, { token, secret }: Arrival): Promise<Launch> {
  const { platform, payload } = await verifyToken(site, token);
  const launch = readLaunch(platform, payload);
  if (secret === undefined || hashesOf(secret).nonce !== launch.nonce) {
    await requireUnspent(site, launch.nonce);
    throw new Refusal("forbidden", { key: "errors.ltiOtherBrowser" });
  }
  await spend(site, launch.nonce);
  if (Date.now() - (platform.launchedAt?.getTime() ?? 0) > HOUR_MS) {
    const data = { launchedAt: new Date() };
    await site.db.ltiPlatform.updateMany({ where: { id: platform.id }, data });
  }
  return launch;
}

/** The only window that may be asked for a secret that the platform keeps in place of a cookie. */
export async function storageOriginOf(site: Site, token: string): Promise<string> {
  return new URL((await verifyToken(site, token)).platform.authorizationUrl).origin;
}
