import { z } from "zod";
import { parseOrRefuse } from "#core/messages/parse.ts";
import { Refusal } from "#core/messages/refusal.ts";
import { acceptLaunch, storageOriginOf } from "#server/lti/launch/accept-launch.ts";
import { readTicket, ticketFor } from "#server/lti/launch/tickets.ts";
import type { Reply } from "../api/http/reply.ts";
import { cookieNameOf, crossSiteCookie } from "./login.ts";
import { pageReply, translator } from "./pages/page-reply.ts";
import { fetchSecretPage } from "./pages/storage.ts";
import { takeStep } from "./steps.ts";
import { requireOwnForm, type Visit } from "./visit.ts";

const arrivalSchema = z.object({
  id_token: z.string().min(1),
  state: z.string().regex(/^[\w-]{1,64}$/),
  lti_storage_target: z.string().max(255).optional(),
  secret: z.string().max(64).optional(),
});

/** The platform's token comes here, and so do the forms of the pages that follow it. */
export async function launch(visit: Visit): Promise<Reply> {
  const { caller, fields, request } = visit;
  if (request.method !== "POST") throw new Refusal("malformed", { key: "errors.ltiOpenFromLms" });
  const ticket = fields.get("ticket");
  if (ticket === null) return arrive(visit);
  requireOwnForm(visit);
  return takeStep(visit, await readTicket(caller.site, ticket), ticket, fields.get("step"));
}

async function arrive(visit: Visit): Promise<Reply> {
  const { caller, fields, cookies, isFramed } = visit;
  const { site, locale } = caller;
  if (fields.has("error")) {
    const cause = (fields.get("error_description") ?? fields.get("error") ?? "").slice(0, 200);
    throw new Refusal("forbidden", { key: "errors.ltiPlatformRefused", params: { cause } });
  }
  const arrival = parseOrRefuse(arrivalSchema, Object.fromEntries(fields));
  const { id_token: token, state, lti_storage_target: target } = arrival;
  if (arrival.secret !== undefined) requireOwnForm(visit);
  const key = cookieNameOf(state);
  const secret = cookies.get(key) ?? arrival.secret;
  if (secret === undefined && target && isFramed) {
    const storage = { target, origin: await storageOriginOf(site, token), key };
    const page = fetchSecretPage(translator(locale), storage, { id_token: token, state });
    return pageReply(locale, page);
  }
  const accepted = await acceptLaunch(site, { token, secret });
  const reply = await takeStep(visit, accepted, await ticketFor(site, accepted), null);
  const set = reply.headers["set-cookie"] ?? [];
  reply.headers["set-cookie"] = [set, crossSiteCookie(key, "", 0)].flat();
  return reply;
}
