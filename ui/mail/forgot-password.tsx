"use client";

import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { AccountCard } from "../accounts/account-card.tsx";
import { EmailField } from "../accounts/fields.tsx";
import { api } from "../api/client.ts";
import { Form } from "../controls/form.tsx";
import { Notice } from "../controls/notice.tsx";
import { Link } from "../i18n/link.tsx";

interface ForgotPasswordProps {
  sendsMail: boolean;
  passwordsOff: boolean;
}

export function ForgotPassword({ sendsMail, passwordsOff }: ForgotPasswordProps): ReactNode {
  const t = useTranslations("mail.forgot");
  const [isSent, setSent] = useState(false);
  async function send(fields: FormData): Promise<void> {
    setSent(false);
    await api("POST /api/auth/request-password-reset", Object.fromEntries(fields));
    setSent(true);
  }
  const back = (
    <Link href="/sign-in" className="link justify-self-center">
      {t("back")}
    </Link>
  );
  return (
    <AccountCard title={t("title")} lead={t(sendsMail ? "lead" : "noMail")} below={back}>
      {sendsMail && (
        <Form action={t("action")} onSend={send} unsaved={false}>
          {passwordsOff && <Notice>{t("adminsOnly")}</Notice>}
          <EmailField orLogin />
          <div role="status" className="empty:hidden">
            {isSent && <Notice tone="good">{t("sent")}</Notice>}
          </div>
        </Form>
      )}
    </AccountCard>
  );
}
