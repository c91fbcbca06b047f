import { z } from "zod";
import { emailOrLoginSchema } from "#core/accounts/account.ts";
import {
  mailPreferencesEditSchema,
  mailPreferencesSchema,
  mailStatusSchema,
  mailTestSchema,
} from "#core/api/mail.ts";
import { getMailPreferences, setMailPreferences } from "#server/accounts/mail-preferences.ts";
import { requestReset } from "#server/accounts/request-reset.ts";
import { sendVerification, verifyEmail } from "#server/accounts/verify-email.ts";
import { getMailStatus, retryMail } from "#server/admin/mail-status.ts";
import { testMail } from "#server/admin/test-mail.ts";
import { FROM_VISITORS } from "../auth/sessions.ts";
import { endpoint } from "../http/endpoint.ts";

export const mailEndpoints = [
  endpoint({
    route: "POST /api/auth/request-password-reset",
    summary: "Ask for a link by mail. The answer is the same whether or not the account exists",
    ...FROM_VISITORS,
    body: z.object({ email: emailOrLoginSchema }),
    response: z.object({ status: z.boolean().describe("False if this site sends no mail") }),
    handle: (caller, { body }) => requestReset(caller, body.email),
  }),
  endpoint({
    route: "POST /api/auth/send-verification-email",
    summary: "Ask for a link that confirms your address",
    handle: sendVerification,
  }),
  endpoint({
    route: "POST /api/auth/verify-email",
    summary: "Confirm your address, with the token of the link that was sent to it",
    body: z.object({ token: z.string().max(200) }),
    handle: (caller, { body }) => verifyEmail(caller, body.token),
  }),
  endpoint({
    route: "GET /api/v1/mail/preferences",
    summary: "Your address, the language of your mail, and which notices you get",
    response: mailPreferencesSchema,
    handle: getMailPreferences,
  }),
  endpoint({
    route: "PATCH /api/v1/mail/preferences",
    summary: "Choose the language of your mail, or switch a notice on or off",
    body: mailPreferencesEditSchema,
    handle: (caller, { body }) => setMailPreferences(caller, body),
  }),
  endpoint({
    route: "GET /api/v1/mail",
    summary: "Admins: the mail server, and the mail that waits or was refused",
    response: mailStatusSchema,
    handle: getMailStatus,
  }),
  endpoint({
    route: "POST /api/v1/mail/test",
    summary: "Admins: send yourself a mail, and learn what is wrong if it can't be sent",
    response: mailTestSchema,
    handle: testMail,
  }),
  endpoint({
    route: "POST /api/v1/mail/retries",
    summary: "Admins: try all the mail that waits or was refused again, now",
    response: z.object({ retried: z.int() }),
    handle: retryMail,
  }),
];
