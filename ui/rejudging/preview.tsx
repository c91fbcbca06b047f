import { Check, RefreshCw } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Rejudge } from "#core/api/rejudges.ts";
import { Button } from "../controls/button.tsx";
import { Notice } from "../controls/notice.tsx";
import { Card } from "../controls/page.tsx";
import { ProgressBar } from "../controls/progress-bar.tsx";
import { Changes } from "./changes.tsx";
import { StartedBy } from "./past-rejudges.tsx";
import type { Rejudges } from "./use-rejudges.ts";

interface PreviewProps {
  rejudge: Rejudge;
  controls: Rejudges;
}

/** The rejudge that is under way, or waits for a decision. */
export function Preview({ rejudge, controls }: PreviewProps): ReactNode {
  const t = useTranslations("rejudging");
  const { busy, start, decide } = controls;
  const { id, full, status, done, total, changed, creditChanged = 0, failed } = rejudge;
  const progress = t("progress", { done, total });
  return (
    <Card>
      <div className="grid gap-4 p-4 sm:p-6">
        <div className="flex flex-wrap items-start justify-between gap-4">
          <div className="grid gap-1">
            <h2 aria-live="polite" className="text-lg font-semibold">
              {status === "ready" ? t("wouldChange", { changed, total }) : t(`statuses.${status}`)}
            </h2>
            <StartedBy rejudge={rejudge} />
          </div>
          <div className="flex flex-wrap gap-2">
            <Button disabled={status === "applying"} onClick={() => decide(id, "cancel")}>
              {t("cancel")}
            </Button>
            {status === "outdated" ? (
              <Button variant="primary" icon={RefreshCw} busy={busy} onClick={() => start(full)}>
                {t("restart")}
              </Button>
            ) : (
              <Button
                variant="primary"
                icon={Check}
                busy={busy || status === "applying"}
                disabled={status !== "ready"}
                onClick={() => decide(id, "apply")}
              >
                {t("apply")}
              </Button>
            )}
          </div>
        </div>
        {status === "judging" && (
          <div className="grid gap-2">
            <ProgressBar label={progress} done={done} total={total} />
            <p className="text-muted text-sm">{progress}</p>
          </div>
        )}
        {status === "outdated" && <Notice tone="warn">{t("outdated")}</Notice>}
        {creditChanged > 0 && (
          <Notice tone="warn">{t("creditChanged", { count: creditChanged })}</Notice>
        )}
        {status === "ready" && <Notice>{t("onlyPreview")}</Notice>}
        {failed > 0 && <Notice tone="warn">{t("failed", { failed })}</Notice>}
      </div>
      {changed > 0 && <Changes rejudge={rejudge} />}
    </Card>
  );
}
