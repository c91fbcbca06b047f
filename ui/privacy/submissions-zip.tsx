"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { CardSection } from "../controls/section.tsx";
import { useRound } from "../rounds/round-frame.tsx";
import { DownloadButton } from "./download-button.tsx";

export function SubmissionsZip(): ReactNode {
  const t = useTranslations("privacy.zip");
  const { id, title } = useRound().round;
  return (
    <CardSection title={t("title")} lead={t("lead")}>
      <div className="flex flex-wrap gap-2">
        {(["counted", "all"] as const).map((which) => (
          <DownloadButton
            key={which}
            route={`GET /api/v1/rounds/${id}/export?which=${which}`}
            name={`${title} (${t(which)}).zip`}
          >
            {t(which)}
          </DownloadButton>
        ))}
      </div>
    </CardSection>
  );
}
