"use client";

import { Download } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Button } from "../controls/button.tsx";
import { Dialog } from "../controls/dialog.tsx";
import { Menu, MENU_ITEM } from "../controls/menu.tsx";
import { useSiteLocale } from "../i18n/locale.ts";
import { MoodleExport } from "./moodle-export.tsx";

export function ExportMenu({ classId }: { classId: string }): ReactNode {
  const t = useTranslations("classes.export");
  const locale = useSiteLocale();
  return (
    <Menu button={<Button icon={Download}>{t("title")}</Button>}>
      {(["xlsx", "csv", "canvas"] as const).map((format) => (
        <a
          key={format}
          download
          href={`/api/v1/classes/${classId}/gradebook/${format}?locale=${locale}`}
          className={MENU_ITEM}
        >
          {t(format)}
        </a>
      ))}
      <Dialog
        button={
          <button type="button" className={MENU_ITEM}>
            {t("moodle")}
          </button>
        }
        title={t("moodle")}
      >
        {() => <MoodleExport classId={classId} />}
      </Dialog>
    </Menu>
  );
}
