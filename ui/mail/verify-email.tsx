"use client";

import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { AccountCard } from "../accounts/account-card.tsx";
import { api } from "../api/client.ts";
import { Form } from "../controls/form.tsx";
import { Notice } from "../controls/notice.tsx";
import { Link } from "../i18n/link.tsx";

export function VerifyEmail({ email, token }: { email: string; token: string }): ReactNode {
  const t = useTranslations("mail.verify");
  const [isDone, setDone] = useState(false);
  async function verify(): Promise<void> {
    await api("POST /api/auth/verify-email", { token });
    setDone(true);
  }
  const account = (
    <Link href="/account" className="link justify-self-center">
      {t("account")}
    </Link>
  );
  return (
    <AccountCard title={t("title")} lead={t("lead")} below={account}>
      <div role="status">{isDone && <Notice tone="good">{t("done")}</Notice>}</div>
      {!isDone && (
        <Form action={t("action")} onSend={verify} unsaved={false}>
          <bdi className="self-start font-medium wrap-anywhere">{email}</bdi>
        </Form>
      )}
    </AccountCard>
  );
}
