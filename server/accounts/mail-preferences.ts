import { realEmailOf } from "#core/accounts/login.ts";
import type { MailPreferences, MailPreferencesEdit } from "#core/api/mail.ts";
import { isLocale, type Locale } from "#core/locales.ts";
import type { Transaction } from "../platform/database/database.ts";
import type { Caller } from "../platform/site/site.ts";
import { requireActor } from "./access.ts";
import { findUser } from "./find-user.ts";

export async function getMailPreferences(caller: Caller): Promise<MailPreferences> {
  const user = await findUser(caller.site.db, requireActor(caller).id);
  const locale = user.locale ?? undefined;
  return {
    sendsMail: caller.site.settings.mail !== undefined,
    email: realEmailOf(user.email) ?? null,
    emailVerified: user.emailVerified,
    locale: isLocale(locale) ? locale : null,
    notifyAnswers: user.notifyAnswers,
    notifyGrades: user.notifyGrades,
  };
}

/** Only the fields that are given change, so that two pages undo nothing of each other's. */
export async function setMailPreferences(caller: Caller, data: MailPreferencesEdit): Promise<void> {
  const { id } = requireActor(caller);
  await caller.site.db.user.updateMany({ where: { id }, data });
}

/** Until someone chooses a language, theirs is the one in which they first signed in. */
export async function rememberLocale(db: Transaction, id: string, locale: Locale): Promise<void> {
  const where = { id, locale: null };
  if (await db.user.count({ where })) await db.user.updateMany({ where, data: { locale } });
}
