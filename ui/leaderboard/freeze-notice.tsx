import { Eye, EyeOff, Sun } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { api } from "../api/client.ts";
import { useAction } from "../api/use-action.ts";
import { Button } from "../controls/button.tsx";
import { Confirm } from "../controls/dialog.tsx";
import { FailureNotice, Notice } from "../controls/notice.tsx";
import { useRound } from "../rounds/round-frame.tsx";

interface FreezeNoticeProps {
  seesThrough: boolean;
  onSeeThrough: (seesThrough: boolean) => void;
}

/** Staff start with what learners see, so that a projected board gives nothing away. */
export function FreezeNotice({ seesThrough, onSeeThrough }: FreezeNoticeProps): ReactNode {
  const t = useTranslations("leaderboard.freeze");
  const { round, refresh } = useRound();
  const lift = useAction(async () => {
    await api(`DELETE /api/v1/rounds/${round.id}/freeze`);
    await refresh();
  });
  return (
    <div className="flex flex-wrap items-center gap-2">
      <div className="flex-1 basis-72">
        <Notice tone="warn">
          {seesThrough ? t("seenThrough") : t("notice", { minutes: round.freezeMinutes })}
        </Notice>
      </div>
      {round.role !== "learner" && (
        <Button icon={seesThrough ? EyeOff : Eye} onClick={() => onSeeThrough(!seesThrough)}>
          {t(seesThrough ? "hide" : "show")}
        </Button>
      )}
      {round.role === "instructor" && !round.archived && (
        <Confirm
          button={
            <Button icon={Sun} busy={lift.busy}>
              {t("lift")}
            </Button>
          }
          title={t("lift")}
          consequence={t("consequence")}
          onConfirm={() => lift.start()}
        />
      )}
      <FailureNotice failure={lift.failure} />
    </div>
  );
}
