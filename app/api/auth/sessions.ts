import { z } from "zod";
import {
  credentialsSchema,
  newAccountSchema,
  passwordSchema,
  ROLES,
} from "#core/accounts/account.ts";
import { changePassword } from "#server/accounts/change-password.ts";
import { createFirstAdmin } from "#server/accounts/first-admin.ts";
import { signIn, signOut, signUp, type SessionChange } from "#server/accounts/sessions.ts";
import { spendSignInLink } from "#server/accounts/spend-link.ts";
import { endpoint } from "../http/endpoint.ts";
import { jsonReply, type Reply } from "../http/reply.ts";

export const signedInSchema = z.looseObject({
  user: z.looseObject({ id: z.string(), name: z.string(), email: z.string(), role: z.enum(ROLES) }),
});

export const FROM_VISITORS = { bodyFrom: "anyone", maxBodyKb: 16 } as const;

export async function withCookie(change: Promise<SessionChange>): Promise<Reply> {
  const { response, headers } = await change;
  return jsonReply(200, response, { "set-cookie": headers.getSetCookie() });
}

export const sessionEndpoints = [
  endpoint({
    route: "POST /api/auth/sign-up/email",
    summary: "Make a learner's account, and sign in",
    ...FROM_VISITORS,
    body: newAccountSchema,
    response: signedInSchema,
    handle: (caller, { body, request }) => withCookie(signUp(caller, body, request.headers)),
  }),
  endpoint({
    route: "POST /api/auth/sign-in/email",
    summary: "Sign in",
    ...FROM_VISITORS,
    body: credentialsSchema,
    response: signedInSchema,
    handle: (caller, { body, request }) => withCookie(signIn(caller, body, request.headers)),
  }),
  endpoint({
    route: "POST /api/auth/sign-in/link",
    summary: "Choose a password and sign in, with the token of a one-time link",
    ...FROM_VISITORS,
    body: z.object({ token: z.string().max(200), password: passwordSchema }),
    response: signedInSchema,
    handle: (caller, { body, request }) =>
      withCookie(spendSignInLink(caller, body, request.headers)),
  }),
  endpoint({
    route: "POST /api/auth/change-password",
    summary: "Change your password, and end your other sessions",
    body: z.object({
      currentPassword: credentialsSchema.shape.password,
      newPassword: passwordSchema,
    }),
    response: signedInSchema,
    handle: (caller, { body, request }) =>
      withCookie(changePassword(caller, request.headers, body)),
  }),
  endpoint({
    route: "POST /api/auth/sign-out",
    summary: "Sign out",
    response: z.object({ success: z.boolean() }),
    handle: (caller, { request }) => withCookie(signOut(caller, request.headers)),
  }),
  endpoint({
    route: "POST /api/auth/setup",
    summary: "Make the first admin, with the token that the site printed when it started",
    ...FROM_VISITORS,
    body: newAccountSchema.extend({ token: z.string().max(200) }),
    response: signedInSchema,
    handle: (caller, { body, request }) =>
      withCookie(createFirstAdmin(caller, body, request.headers)),
  }),
];
