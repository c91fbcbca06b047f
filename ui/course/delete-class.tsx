import { useTranslations } from "next-intl";
import { useRouter } from "next/navigation";
import { useState, type ReactNode } from "react";
import type { ClassSummary } from "#core/api/classes.ts";
import type { ClassOutline } from "#core/api/course.ts";
import { api } from "../api/client.ts";
import { useAction } from "../api/use-action.ts";
import { Button } from "../controls/button.tsx";
import { Checkbox } from "../controls/checkbox.tsx";
import { FailureNotice, Loading } from "../controls/notice.tsx";
import { useSiteLocale } from "../i18n/locale.ts";

const COUNTED = ["rounds", "members", "conversations", "paths"] as const;

interface DeleteClassProps {
  summary: ClassSummary;
  outline: ClassOutline;
}

export function DeleteClass({ summary, outline }: DeleteClassProps): ReactNode {
  const t = useTranslations("course.delete");
  const router = useRouter();
  const locale = useSiteLocale();
  const [isSure, setSure] = useState(false);
  const [isDeleted, setDeleted] = useState(false);
  const remove = useAction(async () => {
    await api(`DELETE /api/v1/classes/${summary.id}`);
    setDeleted(true);
    router.replace(`/${locale}/classes`);
  });
  if (isDeleted) return <Loading />;
  return (
    <>
      <ul className="list-disc ps-5 text-sm leading-6">
        {COUNTED.filter((what) => outline[what] > 0).map((what) => (
          <li key={what}>{t(what, { count: outline[what] })}</li>
        ))}
        <li>{t("links")}</li>
      </ul>
      <p className="text-muted text-sm leading-6">{t("stays")}</p>
      <Checkbox
        label={t.rich("sure", { name: () => <bdi className="font-medium">{summary.name}</bdi> })}
        checked={isSure}
        onChange={() => setSure(!isSure)}
      />
      <FailureNotice failure={remove.failure} />
      <Button variant="danger" disabled={!isSure} busy={remove.busy} onClick={() => remove.start()}>
        {t("title")}
      </Button>
    </>
  );
}
