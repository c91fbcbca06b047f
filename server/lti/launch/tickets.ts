/** Carries an accepted launch from one of our pages to the next, as a frame may have no cookies. */
import { Refusal } from "#core/messages/refusal.ts";
import type { Site } from "../../platform/site/site.ts";
import type { Launch } from "./claims.ts";
import { requireUnspent } from "./once.ts";

const PURPOSE = "lti ticket";
const LIFETIME_MINUTES = 60;

export function ticketFor({ auth }: Site, launch: Launch): Promise<string> {
  return auth.seal(PURPOSE, { launch }, LIFETIME_MINUTES * 60);
}

export async function readTicket(site: Site, ticket: string): Promise<Launch> {
  const sealed = await site.auth.unseal<{ launch: Launch }>(PURPOSE, ticket);
  if (!sealed) {
    const params = { minutes: LIFETIME_MINUTES };
    throw new Refusal("forbidden", { key: "errors.ltiTicketExpired", params });
  }
  const { platformId, issuer } = sealed.launch;
  if ((await site.db.ltiPlatform.count({ where: { id: platformId } })) === 0) {
    throw new Refusal("forbidden", { key: "errors.ltiIssuer", params: { issuer } });
  }
  return sealed.launch;
}

/** Spent by a launch's last step: signing in, or answering the platform. */
export function endOf({ nonce }: Launch): string {
  return `${nonce} ended`;
}

export function requireUnfinished(site: Site, launch: Launch): Promise<void> {
  return requireUnspent(site, endOf(launch));
}
