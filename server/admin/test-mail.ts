import { realEmailOf } from "#core/accounts/login.ts";
import type { MailTest } from "#core/api/mail.ts";
import { formatMessage } from "#core/messages/format.ts";
import { requireRole } from "../accounts/access.ts";
import { findUser } from "../accounts/find-user.ts";
import { renderLetter, type Letter } from "../mail/letter.ts";
import { openSmtp } from "../mail/smtp.ts";
import type { Caller } from "../platform/site/site.ts";

const LETTER: Letter = {
  subject: { key: "mail.testSubject" },
  lead: { key: "mail.testLead" },
  links: [{ label: { key: "mail.testAction" }, path: "/admin/connections" }],
};

/** Sends the admin a mail, past the outbox, so that the server's answer can be shown. */
export async function testMail(caller: Caller): Promise<MailTest> {
  const { site, locale } = caller;
  const { name, email } = await findUser(site.db, requireRole(caller, "admin").id);
  const settings = site.settings.mail;
  if (!settings) return { fault: formatMessage({ key: "mail.off" }, locale), sentTo: null };
  const address = realEmailOf(email);
  using smtp = await openSmtp(settings);
  const fault = await (address
    ? smtp.send({ name, address }, renderLetter(LETTER, locale, settings.origin))
    : smtp.verify());
  if (fault) return { fault: formatMessage(fault.reason, locale), sentTo: null };
  return { fault: null, sentTo: address ?? null };
}
