"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Notice } from "../controls/notice.tsx";
import { CardSection } from "../controls/section.tsx";

export function MailConnection(): ReactNode {
  const t = useTranslations("mail.connection");
  return (
    <CardSection title={t("title")} lead={t("lead")}>
      <Notice>{t("off")}</Notice>
    </CardSection>
  );
}
