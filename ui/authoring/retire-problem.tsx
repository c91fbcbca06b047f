import { Archive, ArchiveRestore, Trash2 } from "lucide-react";
import { useTranslations } from "next-intl";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import type { Sharing } from "#core/api/authoring.ts";
import { api } from "../api/client.ts";
import { useAction } from "../api/use-action.ts";
import { useChange } from "../api/use-change.ts";
import { Button } from "../controls/button.tsx";
import { Confirm } from "../controls/dialog.tsx";
import { FailureNotice } from "../controls/notice.tsx";
import { CardSection } from "../controls/section.tsx";
import { useSiteLocale } from "../i18n/locale.ts";

export function RetireProblem({ slug, sharing }: { slug: string; sharing: Sharing }): ReactNode {
  const t = useTranslations("authoring.overview");
  const router = useRouter();
  const locale = useSiteLocale();
  const change = useChange();
  const { archived, mayDelete } = sharing;
  const act = useAction(async (action: "archive" | "delete") => {
    if (action === "archive")
      return change(api(`${archived ? "DELETE" : "PUT"} /api/v1/problems/${slug}/archive`));
    await api(`DELETE /api/v1/problems/${slug}`);
    router.push(`/${locale}/teach`);
  });
  return (
    <CardSection title={t(archived ? "archived" : "retire")} lead={t("archiveLead")}>
      <div className="flex flex-wrap gap-2">
        <Button
          icon={archived ? ArchiveRestore : Archive}
          busy={act.busy}
          onClick={() => act.start("archive")}
        >
          {t(archived ? "unarchive" : "archive")}
        </Button>
        {mayDelete && (
          <Confirm
            button={
              <Button variant="danger" icon={Trash2}>
                {t("delete")}
              </Button>
            }
            title={t("delete")}
            consequence={t("deleteConsequence")}
            onConfirm={() => act.start("delete")}
          />
        )}
      </div>
      <FailureNotice failure={act.failure} />
    </CardSection>
  );
}
