import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import type { MailPreferences as Preferences, MailPreferencesEdit } from "#core/api/mail.ts";
import { LOCALES, type Locale } from "#core/locales.ts";
import { api } from "../api/client.ts";
import { useAction } from "../api/use-action.ts";
import { useChange } from "../api/use-change.ts";
import { Button } from "../controls/button.tsx";
import { Checkbox } from "../controls/checkbox.tsx";
import { Field, Select } from "../controls/field.tsx";
import { Badge, FailureNotice, Notice } from "../controls/notice.tsx";
import { CardSection } from "../controls/section.tsx";
import { LANGUAGE_NAMES } from "../i18n/language-names.ts";

export function MailPreferences({ stored }: { stored: Preferences }): ReactNode {
  const t = useTranslations("mail.preferences");
  const change = useChange();
  const [failure, setFailure] = useState<unknown>();
  // A choice shows at once, until the page has been read again.
  const [chosen, setChosen] = useState({ from: stored, preferences: stored });
  const preferences = chosen.from === stored ? chosen.preferences : stored;
  // Not by useAction, which would drop a second choice made while the first is on its way.
  function save(edit: MailPreferencesEdit): void {
    setFailure(undefined);
    setChosen({ from: stored, preferences: { ...preferences, ...edit } });
    change(api("PATCH /api/v1/mail/preferences", edit)).catch((refusal: unknown) => {
      setChosen({ from: stored, preferences: stored });
      setFailure(refusal);
    });
  }
  const { email, emailVerified, locale } = preferences;
  if (!email)
    return (
      <CardSection title={t("title")}>
        <Notice>{t("noEmail")}</Notice>
      </CardSection>
    );
  const badge = (
    <Badge tone={emailVerified ? "good" : "warn"}>
      {t(emailVerified ? "verified" : "unverified")}
    </Badge>
  );
  return (
    <CardSection title={t("title")} aside={badge}>
      {!emailVerified && <Verification />}
      {(["notifyAnswers", "notifyGrades"] as const).map((notice) => (
        <Checkbox
          key={notice}
          label={t(notice)}
          checked={preferences[notice]}
          onChange={(isOn) => save({ [notice]: isOn })}
        />
      ))}
      <Field label={t("language")}>
        <Select
          value={locale ?? ""}
          onChange={({ target }) => save({ locale: target.value as Locale })}
        >
          {locale === null && <option value="">{t("noLanguage")}</option>}
          {LOCALES.map((one) => (
            <option key={one} value={one} lang={one}>
              {LANGUAGE_NAMES[one]}
            </option>
          ))}
        </Select>
      </Field>
      <FailureNotice failure={failure} />
    </CardSection>
  );
}

function Verification(): ReactNode {
  const t = useTranslations("mail.preferences");
  const [isSent, setSent] = useState(false);
  const send = useAction(async () => {
    await api("POST /api/auth/send-verification-email");
    setSent(true);
  });
  if (isSent) return <Notice tone="good">{t("sent")}</Notice>;
  return (
    <>
      <Button className="self-start" busy={send.busy} onClick={() => send.start()}>
        {t("verify")}
      </Button>
      <FailureNotice failure={send.failure} />
    </>
  );
}
