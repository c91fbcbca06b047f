"use client";

import { Download } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { buttonStyle } from "../controls/button.tsx";
import { CardSection } from "../controls/section.tsx";

export function SubmissionsZip({ roundId }: { roundId: string }): ReactNode {
  const t = useTranslations("privacy.zip");
  return (
    <CardSection title={t("title")} lead={t("lead")}>
      <div className="flex flex-wrap gap-2">
        {(["counted", "all"] as const).map((which) => (
          <a
            key={which}
            download
            href={`/api/v1/rounds/${roundId}/export?which=${which}`}
            className={buttonStyle("secondary")}
          >
            <Download className="size-4" />
            {t(which)}
          </a>
        ))}
      </div>
    </CardSection>
  );
}
