"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { AccountCard } from "../accounts/account-card.tsx";
import { PasswordField } from "../accounts/fields.tsx";
import { api } from "../api/client.ts";
import { Form } from "../controls/form.tsx";

interface JoinFormProps {
  token: string;
  email: string;
  next: string;
}

export function JoinForm({ token, email, next }: JoinFormProps): ReactNode {
  const t = useTranslations("accounts.signOn");
  async function join(fields: FormData): Promise<void> {
    await api("POST /api/auth/sign-on/join", { token, password: fields.get("password") });
    location.replace(next);
  }
  return (
    <AccountCard title={t("joinTitle")} lead={t("joinLead", { email })} below={t("noPassword")}>
      <Form action={t("joinAction")} onSend={join} unsaved={false}>
        <PasswordField isNew={false} />
      </Form>
    </AccountCard>
  );
}
