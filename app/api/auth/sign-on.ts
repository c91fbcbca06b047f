import { z } from "zod";
import { credentialsSchema } from "#core/accounts/account.ts";
import {
  providerEditSchema,
  signOnRequestSchema,
  signOnSettingsSchema,
} from "#core/api/sign-on.ts";
import { finishSignOn } from "#server/sign-on/finish-sign-on.ts";
import { joinByPassword } from "#server/sign-on/join-by-password.ts";
import {
  getSignOnSettings,
  removeProvider,
  setProvider,
  testProvider,
} from "#server/sign-on/settings.ts";
import { startSignOn } from "#server/sign-on/start-sign-on.ts";
import { endpoint } from "../http/endpoint.ts";
import { Reply } from "../http/reply.ts";
import { FROM_VISITORS, signedInSchema, withCookie } from "./sessions.ts";

const token = z.string().max(8000);

export const signOnEndpoints = [
  endpoint({
    route: "POST /api/auth/sign-on",
    summary: "Begin single sign-on, and get the provider's address for the browser",
    ...FROM_VISITORS,
    body: signOnRequestSchema,
    response: z.object({ url: z.string() }),
    handle: (caller, { body, request }) => withCookie(startSignOn(caller, body, request.headers)),
  }),
  endpoint({
    route: "GET /api/auth/sign-on/callback",
    summary: "Where the provider sends the browser back",
    query: z.object({ state: token, code: token, error: token }).partial(),
    status: 303,
    async handle(caller, { query, request }) {
      const { location, cookies = [] } = await finishSignOn(caller, query, request.headers);
      return new Reply(303, { location, "set-cookie": cookies, "cache-control": "no-store" });
    },
  }),
  endpoint({
    route: "POST /api/auth/sign-on/join",
    summary: "Join the provider's identity to the account that has its address, and sign in",
    ...FROM_VISITORS,
    body: z.object({ token, password: credentialsSchema.shape.password }),
    response: signedInSchema,
    handle: (caller, { body, request }) =>
      withCookie(joinByPassword(caller, body, request.headers)),
  }),
  endpoint({
    route: "GET /api/v1/sign-on",
    summary: "Admins: read the settings of single sign-on",
    response: signOnSettingsSchema,
    handle: getSignOnSettings,
  }),
  endpoint({
    route: "PUT /api/v1/sign-on",
    summary: "Admins: set the OpenID Connect provider",
    body: providerEditSchema,
    handle: (caller, { body }) => setProvider(caller, body),
  }),
  endpoint({
    route: "DELETE /api/v1/sign-on",
    summary: "Admins: turn single sign-on off, and so passwords on",
    handle: removeProvider,
  }),
  endpoint({
    route: "POST /api/v1/sign-on/test",
    summary: "Admins: try the provider. A refusal says what is wrong",
    handle: testProvider,
  }),
];
