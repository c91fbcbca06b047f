"use client";

import { RefreshCw } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import type { GradeReturn } from "#core/api/lms-services.ts";
import { api } from "../api/client.ts";
import { PagedList } from "../api/paged-list.tsx";
import { useAction } from "../api/use-action.ts";
import { Button } from "../controls/button.tsx";
import { Confirm } from "../controls/dialog.tsx";
import { Badge, FailureNotice, Notice } from "../controls/notice.tsx";
import { Card } from "../controls/page.tsx";
import { Time } from "../i18n/time.tsx";

const REFRESH_MS = 4000;

type Lms = NonNullable<GradeReturn["lms"]>;
type Failed = GradeReturn["rows"][number];

export function GradeReturnCard(props: { roundId: string; initial: GradeReturn }): ReactNode {
  const path = `/api/v1/rounds/${props.roundId}/lms-grades` as const;
  const [sendings, setSendings] = useState(0);
  const send = useAction(async (all: boolean) => {
    await api(`POST ${path}`, { all });
    setSendings(sendings + 1);
  });
  return (
    <Card>
      <PagedList<Failed, GradeReturn>
        path={path}
        firstPage={props.initial}
        revision={String(sendings)}
        refreshMs={REFRESH_MS}
      >
        {(rows, { lms }) =>
          lms && (
            <div className="grid gap-3 p-4">
              <Summary lms={lms} busy={send.busy} onSend={send.start} />
              <FailureNotice failure={send.failure} />
              <Remarks lms={lms} />
              {rows.length > 0 && <Failures rows={rows} />}
            </div>
          )
        }
      </PagedList>
    </Card>
  );
}

function Summary(props: { lms: Lms; busy: boolean; onSend: (all: boolean) => void }): ReactNode {
  const { lms, busy, onSend } = props;
  const { name, sent, waiting, failed, causes, isHeld } = lms;
  const t = useTranslations("lmsServices.grades");
  const hasTrouble = failed > 0 || causes.length > 0;
  return (
    <div className="flex flex-wrap items-center gap-x-3 gap-y-2">
      <h2 className="min-w-0 font-semibold wrap-anywhere">{t("title", { lms: name })}</h2>
      <div role="status" className="me-auto flex flex-wrap gap-2">
        <Badge tone={sent > 0 ? "good" : "neutral"}>{t("sent", { count: sent })}</Badge>
        {waiting > 0 && <Badge tone="warn">{t("waiting", { count: waiting })}</Badge>}
        {failed > 0 && <Badge tone="bad">{t("failed", { count: failed })}</Badge>}
      </div>
      {hasTrouble && (
        <Button icon={RefreshCw} busy={busy} onClick={() => onSend(false)}>
          {t("tryNow")}
        </Button>
      )}
      {sent > 0 && !isHeld && (
        <Confirm
          button={<Button variant="quiet">{t("sendAll")}</Button>}
          title={t("sendAll")}
          consequence={t("sendAllConsequence", { lms: name })}
          onConfirm={() => onSend(true)}
        />
      )}
    </div>
  );
}

function Remarks({ lms: { isHeld, causes, retryAt, unknown } }: { lms: Lms }): ReactNode {
  const t = useTranslations("lmsServices.grades");
  return (
    <>
      {isHeld && <Notice>{t("held")}</Notice>}
      {causes.length > 0 && (
        <Notice tone="bad">
          {causes.map((cause) => (
            <p key={cause}>{cause}</p>
          ))}
          {retryAt && <p>{t.rich("nextTry", { time: () => <Time at={retryAt} /> })}</p>}
        </Notice>
      )}
      {unknown > 0 && <p className="text-muted text-sm">{t("unknown", { count: unknown })}</p>}
    </>
  );
}

function Failures({ rows }: { rows: Failed[] }): ReactNode {
  const t = useTranslations("lmsServices.grades");
  return (
    <ul
      aria-label={t("failures")}
      tabIndex={0}
      className="max-h-72 divide-y overflow-y-auto rounded-lg border text-sm"
    >
      {rows.map(({ userId, name, cause, isRetried }) => (
        <li key={userId} className="grid justify-items-start px-3 py-2 wrap-anywhere">
          <bdi className="font-medium">{name}</bdi>
          <p className="text-muted">{cause}</p>
          {isRetried && <p className="text-muted">{t("willRetry")}</p>}
        </li>
      ))}
    </ul>
  );
}
