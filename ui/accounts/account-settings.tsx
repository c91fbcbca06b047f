"use client";

import { Trash2 } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { MAX_NAME_LENGTH } from "#core/accounts/limits.ts";
import type { PersonalToken, UserDetails } from "#core/api/accounts.ts";
import type { MailPreferences as Preferences } from "#core/api/mail.ts";
import type { WaysIn } from "#core/api/sign-on.ts";
import { api } from "../api/client.ts";
import { useAction } from "../api/use-action.ts";
import { useChange } from "../api/use-change.ts";
import { IconButton } from "../controls/button.tsx";
import { Confirm } from "../controls/dialog.tsx";
import { Field, TextInput } from "../controls/field.tsx";
import { Form } from "../controls/form.tsx";
import { FailureNotice, Notice } from "../controls/notice.tsx";
import { Card, Page } from "../controls/page.tsx";
import { CardSection } from "../controls/section.tsx";
import { Time } from "../i18n/time.tsx";
import { MailPreferences } from "../mail/mail-preferences.tsx";
import { OwnSignOn } from "../sign-on/own-sign-on.tsx";
import { OwnData } from "../privacy/own-data.tsx";
import { PasswordField } from "./fields.tsx";
import { ShownOnce } from "./shown-once.tsx";
import { EditUser } from "./user-form.tsx";

interface AccountSettingsProps {
  user: UserDetails;
  waysIn: WaysIn;
  mail: Preferences;
  tokens: PersonalToken[];
}

export function AccountSettings({
  user: { id, name, email, login },
  waysIn,
  mail,
  tokens,
}: AccountSettingsProps): ReactNode {
  const t = useTranslations("accounts.settings");
  return (
    <Page title={t("title")}>
      <Card className="flex items-center justify-between gap-3 p-4 sm:p-5">
        <div className="grid justify-items-start wrap-anywhere">
          <bdi className="font-semibold">{name}</bdi>
          <bdi className="text-muted text-sm">{[email, login].filter(Boolean).join(" · ")}</bdi>
        </div>
        <EditUser id={id} name={name} />
      </Card>
      <div className="grid items-start gap-4 md:grid-cols-2">
        {waysIn.signOn && <OwnSignOn {...waysIn.signOn} />}
        {waysIn.usesPassword && <Password />}
        {mail.sendsMail && <MailPreferences stored={mail} />}
        <Tokens tokens={tokens} />
      </div>
      <OwnData />
    </Page>
  );
}

function Password(): ReactNode {
  const t = useTranslations("accounts.settings");
  const [changes, setChanges] = useState(0);
  async function change(fields: FormData): Promise<void> {
    await api("POST /api/auth/change-password", Object.fromEntries(fields));
    setChanges(changes + 1);
  }
  return (
    <CardSection title={t("changePassword")} lead={t("changePasswordLead")}>
      <Form key={changes} action={t("changePassword")} onSend={change}>
        <PasswordField name="currentPassword" isNew={false} />
        <PasswordField name="newPassword" isNew />
      </Form>
      {changes > 0 && <Notice tone="good">{t("passwordChanged")}</Notice>}
    </CardSection>
  );
}

function Tokens({ tokens }: { tokens: PersonalToken[] }): ReactNode {
  const t = useTranslations("accounts.settings");
  const change = useChange();
  // All of this visit's, so that making a second doesn't take the first off the screen.
  const [secrets, setSecrets] = useState(new Map<string, string>());
  async function make(fields: FormData): Promise<void> {
    const { id, token } = await change(api("POST /api/v1/tokens", Object.fromEntries(fields)));
    setSecrets(new Map(secrets).set(id, token));
  }
  const revoke = useAction((id: string) => change(api(`DELETE /api/v1/tokens/${id}`)));

  return (
    <CardSection
      title={t("tokens")}
      lead={t.rich("tokensLead", { code: (text) => <code>{text}</code> })}
    >
      <Form key={secrets.size} action={t("makeToken")} onSend={make}>
        <Field label={t("tokenName")}>
          <TextInput name="name" required maxLength={MAX_NAME_LENGTH} />
        </Field>
      </Form>
      <FailureNotice failure={revoke.failure} />
      {tokens.map(({ id, name, createdAt }) => (
        <div key={id} className="grid gap-2 border-t pt-3 text-sm">
          <div className="flex items-center gap-3">
            <span className="min-w-0 flex-1 truncate font-medium">
              <bdi>{name}</bdi>
            </span>
            <span className="text-muted">
              <Time at={createdAt} dateOnly />
            </span>
            <Confirm
              button={<IconButton icon={Trash2} label={t("revoke")} />}
              title={t("revoke")}
              consequence={t("revokeConsequence")}
              onConfirm={() => revoke.start(id)}
            />
          </div>
          {secrets.has(id) && (
            <>
              <ShownOnce label={name} text={secrets.get(id) ?? ""} />
              <Notice tone="warn">{t("shownOnce")}</Notice>
            </>
          )}
        </div>
      ))}
    </CardSection>
  );
}
