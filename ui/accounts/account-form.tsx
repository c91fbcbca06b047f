"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { SignOnOffer } from "#core/api/sign-on.ts";
import { api } from "../api/client.ts";
import { Field, TextInput } from "../controls/field.tsx";
import { Form } from "../controls/form.tsx";
import { Link } from "../i18n/link.tsx";
import { WithSignOn } from "../sign-on/with-sign-on.tsx";
import { AccountCard } from "./account-card.tsx";
import { EmailField, NameField, PasswordField } from "./fields.tsx";
import { useReturnPath } from "./sign-in-link.tsx";

const ROUTES = {
  signIn: "POST /api/auth/sign-in/email",
  signUp: "POST /api/auth/sign-up/email",
  setup: "POST /api/auth/setup",
  welcome: "POST /api/auth/sign-in/link",
} as const;

interface AccountFormProps {
  purpose: keyof typeof ROUTES;
  openSignUp?: boolean;
  sendsMail?: boolean;
  signOn?: SignOnOffer | undefined;
  /** Of a one-time link. */
  token?: string;
  /** Of the account that the link is for. */
  signInName?: string;
}

export function AccountForm({
  purpose,
  openSignUp,
  sendsMail,
  signOn,
  token,
  signInName,
}: AccountFormProps): ReactNode {
  const t = useTranslations("accounts");
  const returnPath = useReturnPath();
  const next = `?next=${encodeURIComponent(returnPath)}`;

  async function send(fields: FormData): Promise<void> {
    await api(ROUTES[purpose], { ...Object.fromEntries(fields), token });
    // Or Back would lead to this form again.
    location.replace(returnPath);
  }

  const otherWays = (
    <>
      {purpose === "signUp" && (
        <p>
          {t("signUp.otherwise")}{" "}
          <Link href={`/sign-in${next}`} className="link">
            {t("signIn.action")}
          </Link>
        </p>
      )}
      {purpose === "signIn" && openSignUp && (
        <p>
          {t("signIn.otherwise")}{" "}
          <Link href={`/sign-up${next}`} className="link">
            {t("signUp.title")}
          </Link>
        </p>
      )}
      {purpose === "signIn" && !sendsMail && <p>{t("signIn.forgotten")}</p>}
    </>
  );
  return (
    <AccountCard
      title={t(`${purpose}.title`)}
      lead={t(`${purpose}.lead`)}
      below={!signOn?.passwordsOff && otherWays}
    >
      <WithSignOn offer={signOn} token={token}>
        <Form action={t(`${purpose}.action`)} onSend={send} unsaved={false}>
          {(purpose === "signUp" || purpose === "setup") && <NameField />}
          {purpose === "welcome" ? (
            <Field label={t("emailOrLogin")}>
              <TextInput readOnly dir="ltr" autoComplete="username" value={signInName} />
            </Field>
          ) : (
            <EmailField orLogin={purpose === "signIn"} />
          )}
          <PasswordField isNew={purpose !== "signIn"} />
        </Form>
        {sendsMail && (
          <p className="mt-4 text-center text-sm">
            <Link href="/forgot-password" className="link">
              {t("signIn.forgot")}
            </Link>
          </p>
        )}
      </WithSignOn>
    </AccountCard>
  );
}
