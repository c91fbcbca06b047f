import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { ClassSummary } from "#core/api/classes.ts";
import { api } from "../api/client.ts";
import { useAction } from "../api/use-action.ts";
import { useChange } from "../api/use-change.ts";
import { Button } from "../controls/button.tsx";
import { Confirm } from "../controls/dialog.tsx";
import { FailureNotice } from "../controls/notice.tsx";
import { Card } from "../controls/page.tsx";

export function JoinCode({ id, role, joinCode, revision }: ClassSummary): ReactNode {
  const t = useTranslations("classes");
  const change = useChange();
  const setJoining = useAction((joinByCode: boolean) =>
    change(api(`PATCH /api/v1/classes/${id}`, { joinByCode, revision })),
  );

  return (
    <Card className="grid gap-3 p-4">
      <div className="flex flex-wrap items-center gap-x-2 gap-y-3">
        <div className="me-auto grid justify-items-start gap-0.5">
          <p className="text-muted text-sm">{t(joinCode ? "codeLead" : "codeOff")}</p>
          {joinCode && <code className="text-2xl font-semibold tracking-widest">{joinCode}</code>}
        </div>
        {role === "instructor" &&
          (joinCode ? (
            <Confirm
              button={<Button busy={setJoining.busy}>{t("stopJoining")}</Button>}
              title={t("stopJoining")}
              consequence={t("stopJoiningConsequence")}
              onConfirm={() => setJoining.start(false)}
            />
          ) : (
            <Button busy={setJoining.busy} onClick={() => setJoining.start(true)}>
              {t("startJoining")}
            </Button>
          ))}
      </div>
      <FailureNotice failure={setJoining.failure} />
    </Card>
  );
}
