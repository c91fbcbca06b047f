import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { CardSection } from "../controls/section.tsx";
import { DownloadButton } from "./download-button.tsx";

export function OwnData(): ReactNode {
  const t = useTranslations("privacy.own");
  return (
    <CardSection title={t("title")} lead={t("lead")}>
      <div className="flex flex-wrap gap-2">
        <DownloadButton route="GET /api/v1/my-data" name="my-data.json">
          {t("download")}
        </DownloadButton>
      </div>
    </CardSection>
  );
}
