import { Eye } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { api } from "../api/client.ts";
import { useAction } from "../api/use-action.ts";
import { Button } from "../controls/button.tsx";
import { Confirm } from "../controls/dialog.tsx";
import { FailureNotice, Notice } from "../controls/notice.tsx";
import { phaseOf } from "../rounds/phase.ts";
import { useRound } from "../rounds/round-frame.tsx";

/** Says why other pages lead here. */
export function ClosedBookNotice(): ReactNode {
  const t = useTranslations("exams");
  const { round } = useRound();
  const isSitting = round.closedBook && round.startedAt !== null && phaseOf(round).name === "open";
  return isSitting && <Notice tone="accent">{t("sitting")}</Notice>;
}

export function HiddenResultsNotice({ children }: { children?: ReactNode }): ReactNode {
  const t = useTranslations("exams.release");
  const { round, refresh } = useRound();
  const release = useAction(async () => {
    await api(`POST /api/v1/rounds/${round.id}/release`);
    await refresh();
  });
  const phase = phaseOf(round).name;
  if (!round.resultsHidden || phase === "upcoming") return null;
  return (
    <div className="flex flex-wrap items-center gap-2">
      <div className="flex-1 basis-72">
        <Notice>{t(round.role === "learner" ? "waiting" : "notice")}</Notice>
      </div>
      {children}
      {round.role === "instructor" && !round.archived && (
        <Confirm
          button={
            <Button icon={Eye} busy={release.busy}>
              {t("action")}
            </Button>
          }
          title={t("action")}
          consequence={t(phase === "ended" ? "consequence" : "consequenceEarly")}
          onConfirm={() => release.start()}
        />
      )}
      <FailureNotice failure={release.failure} />
    </div>
  );
}
