/** Carries an accepted launch from one of our pages to the next, as a frame may have no cookies. */
import { jwtVerify, SignJWT } from "jose";
import { randomBytes } from "node:crypto";
import { Refusal } from "#core/messages/refusal.ts";
import type { Site } from "../../platform/site/site.ts";
import type { Launch } from "./claims.ts";
import { requireUnspent } from "./once.ts";

const LIFETIME_MINUTES = 60;

export async function ticketFor(site: Site, launch: Launch): Promise<string> {
  return new SignJWT({ launch })
    .setProtectedHeader({ alg: "HS256" })
    .setExpirationTime(`${LIFETIME_MINUTES}m`)
    .sign(await ticketKey(site));
}

export async function readTicket(site: Site, ticket: string): Promise<Launch> {
  const key = await ticketKey(site);
  const { payload } = await jwtVerify<{ launch: Launch }>(ticket, key).catch(() => {
    const params = { minutes: LIFETIME_MINUTES };
    throw new Refusal("forbidden", { key: "errors.ltiTicketExpired", params });
  });
  const { platformId, issuer } = payload.launch;
  if ((await site.db.ltiPlatform.count({ where: { id: platformId } })) === 0) {
    throw new Refusal("forbidden", { key: "errors.ltiIssuer", params: { issuer } });
  }
  return payload.launch;
}

/** Spent by a launch's last step: signing in, or answering the platform. */
export function endOf({ nonce }: Launch): string {
  return `${nonce} ended`;
}

export function requireUnfinished(site: Site, launch: Launch): Promise<void> {
  return requireUnspent(site, endOf(launch));
}

async function ticketKey({ db }: Site): Promise<Uint8Array> {
  const where = { name: "lti-ticket-key" };
  const create = { ...where, value: randomBytes(32).toString("base64url") };
  const { value } =
    (await db.secret.findUnique({ where })) ??
    (await db.$transaction((tx) => tx.secret.upsert({ where, create, update: {} })));
  return Buffer.from(value, "base64url");
}
