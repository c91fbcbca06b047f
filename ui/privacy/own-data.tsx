import { Download } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { fetchFile } from "../api/client.ts";
import { useAction } from "../api/use-action.ts";
import { saveFile } from "../browser/save-file.ts";
import { Button } from "../controls/button.tsx";
import { FailureNotice } from "../controls/notice.tsx";
import { CardSection } from "../controls/section.tsx";

export function OwnData(): ReactNode {
  const t = useTranslations("privacy.own");
  const save = useAction(async () =>
    saveFile(await fetchFile("GET /api/v1/my-data"), "my-data.json"),
  );
  return (
    <CardSection
      title={t("title")}
      lead={t("lead")}
      aside={
        <Button icon={Download} busy={save.busy} onClick={() => save.start()}>
          {t("download")}
        </Button>
      }
    >
      <FailureNotice failure={save.failure} />
    </CardSection>
  );
}
