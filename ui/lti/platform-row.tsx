import { CircleAlert, CircleCheck, Pencil, Trash2 } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import type { Platform, PlatformTest } from "#core/api/lti.ts";
import { api } from "../api/client.ts";
import { useAction } from "../api/use-action.ts";
import { useChange } from "../api/use-change.ts";
import { Button, IconButton } from "../controls/button.tsx";
import { Confirm, Dialog } from "../controls/dialog.tsx";
import { FailureNotice, Notice } from "../controls/notice.tsx";
import { Time } from "../i18n/time.tsx";
import { PlatformForm } from "./platform-form.tsx";

export function PlatformRow({ platform }: { platform: Platform }): ReactNode {
  const t = useTranslations("lti");
  const change = useChange();
  const { id, name, issuer, courses, launchedAt, refusedDeployment } = platform;
  const [result, setResult] = useState<PlatformTest>();
  const test = useAction(async () => {
    setResult(undefined);
    setResult(await api(`POST /api/v1/lti/platforms/${id}/test`));
  });
  const remove = useAction(() => change(api(`DELETE /api/v1/lti/platforms/${id}`)));
  const allow = useAction(() => {
    const deploymentIds = [...platform.deploymentIds, refusedDeployment];
    return change(api(`PUT /api/v1/lti/platforms/${id}`, { ...platform, deploymentIds }));
  });
  return (
    <li className="grid gap-3 py-3 text-sm">
      <div className="flex items-center gap-1">
        <div className="grid min-w-0 flex-1 justify-items-start gap-0.5 wrap-anywhere">
          <bdi className="font-medium">{name}</bdi>
          <bdi className="text-muted font-mono text-xs">{issuer}</bdi>
          <p className="text-muted text-xs">
            {launchedAt === null
              ? t("neverLaunched")
              : t.rich("inUse", { courses, time: () => <Time at={launchedAt} dateOnly /> })}
          </p>
        </div>
        <Button busy={test.busy} onClick={() => test.start()}>
          {t("test")}
        </Button>
        <Dialog
          wide
          button={<IconButton icon={Pencil} label={t("edit", { name })} />}
          title={t("edit", { name })}
        >
          {(close) => <PlatformForm platform={platform} onSaved={close} />}
        </Dialog>
        <Confirm
          button={<IconButton icon={Trash2} label={t("remove")} />}
          title={t("remove")}
          consequence={t("removeConsequence", { name })}
          onConfirm={() => remove.start()}
        />
      </div>
      {refusedDeployment !== null && (
        <Notice tone="warn">
          {t.rich("refused", { id: () => <bdi className="font-mono">{refusedDeployment}</bdi> })}{" "}
          <button className="cursor-pointer font-medium underline" onClick={() => allow.start()}>
            {t("allow")}
          </button>
        </Notice>
      )}
      {result && <Checks checks={result.checks} />}
      <FailureNotice failure={test.failure ?? remove.failure ?? allow.failure} />
    </li>
  );
}

function Checks({ checks }: PlatformTest): ReactNode {
  const t = useTranslations("lti");
  return (
    <div role="status" className="bg-sunken grid gap-1.5 rounded-lg p-3 leading-6">
      {checks.map(({ passed, detail }) => (
        <p key={detail} className="flex gap-2 wrap-anywhere">
          {passed ? (
            <CircleCheck
              role="img"
              aria-label={t("passed")}
              className="text-good mt-1 size-4 shrink-0"
            />
          ) : (
            <CircleAlert
              role="img"
              aria-label={t("failed")}
              className="text-bad mt-1 size-4 shrink-0"
            />
          )}
          {detail}
        </p>
      ))}
    </div>
  );
}
