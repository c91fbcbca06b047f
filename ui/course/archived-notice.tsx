"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { ClassSummary } from "#core/api/classes.ts";
import { api } from "../api/client.ts";
import { useAction } from "../api/use-action.ts";
import { useChange } from "../api/use-change.ts";
import { Button } from "../controls/button.tsx";
import { FailureNotice, Notice } from "../controls/notice.tsx";

export function ArchivedNotice({ id, role }: Pick<ClassSummary, "id" | "role">): ReactNode {
  const t = useTranslations("course.archive");
  const change = useChange();
  const restore = useAction(() => change(api(`DELETE /api/v1/classes/${id}/archive`)));
  return (
    <div className="flex flex-wrap items-center gap-2 *:first:flex-1 *:first:basis-64">
      <Notice tone="warn">{t("notice")}</Notice>
      {role === "instructor" && (
        <Button busy={restore.busy} onClick={() => restore.start()}>
          {t("restore")}
        </Button>
      )}
      <FailureNotice failure={restore.failure} />
    </div>
  );
}
