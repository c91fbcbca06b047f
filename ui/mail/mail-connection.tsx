"use client";

import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import useSWR from "swr";
import type { MailStatus, MailTest } from "#core/api/mail.ts";
import { api, read } from "../api/client.ts";
import { useAction } from "../api/use-action.ts";
import { Button } from "../controls/button.tsx";
import { FailureNotice, Notice } from "../controls/notice.tsx";
import { CardSection } from "../controls/section.tsx";
import { Time } from "../i18n/time.tsx";

const REFRESH_MS = 5000;

export function MailConnection({ initial }: { initial: MailStatus }): ReactNode {
  const t = useTranslations("mail.connection");
  const { data: status = initial, mutate } = useSWR("/api/v1/mail", read<MailStatus>, {
    refreshInterval: initial.connection ? REFRESH_MS : 0,
  });
  const { connection } = status;
  return (
    <CardSection title={t("title")} lead={t("lead")}>
      {connection ? (
        <>
          <dl className="grid gap-x-4 gap-y-1 text-sm sm:grid-cols-[auto_1fr]">
            {(["server", "from", "origin"] as const).map((field) => (
              <div key={field} className="contents">
                <dt className="text-muted">{t(field)}</dt>
                <dd className="wrap-anywhere">
                  <bdi dir="ltr">{connection[field]}</bdi>
                </dd>
              </div>
            ))}
          </dl>
          {!connection.isPublic && <Notice tone="warn">{t("notPublic")}</Notice>}
          <Test />
          <Outbox status={status} onRetried={() => mutate()} />
        </>
      ) : (
        <Notice>{t("off")}</Notice>
      )}
    </CardSection>
  );
}

function Test(): ReactNode {
  const t = useTranslations("mail.connection");
  const [result, setResult] = useState<MailTest>();
  const test = useAction(async () => {
    setResult(undefined);
    setResult(await api("POST /api/v1/mail/test"));
  });
  const address = (): ReactNode => <bdi>{result?.sentTo}</bdi>;
  return (
    <>
      <Button className="self-start" busy={test.busy} onClick={() => test.start()}>
        {t("test")}
      </Button>
      {result?.fault && <Notice tone="bad">{result.fault}</Notice>}
      {result?.fault === null && (
        <Notice tone="good">{result.sentTo ? t.rich("sent", { address }) : t("connected")}</Notice>
      )}
      <FailureNotice failure={test.failure} />
    </>
  );
}

interface OutboxProps {
  status: MailStatus;
  onRetried: () => Promise<unknown>;
}

function Outbox({ status, onRetried }: OutboxProps): ReactNode {
  const t = useTranslations("mail.connection");
  const { waiting, delay, refused, refusedCount } = status;
  const retry = useAction(async () => {
    await api("POST /api/v1/mail/retries");
    await onRetried();
  });
  if (waiting + refusedCount === 0) return null;
  return (
    <div className="grid gap-3 border-t pt-4 text-sm">
      <div className="flex flex-wrap items-center justify-between gap-2">
        <h3 className="font-medium">{t("outbox", { waiting, refused: refusedCount })}</h3>
        <Button busy={retry.busy} onClick={() => retry.start()}>
          {t("retry")}
        </Button>
      </div>
      <FailureNotice failure={retry.failure} />
      {delay && <Notice tone="warn">{delay}</Notice>}
      <ul className="divide-y empty:hidden">
        {refused.map(({ id, kind, email, at, cause }) => (
          <li key={id} className="grid gap-0.5 py-2 wrap-anywhere">
            <p className="flex flex-wrap gap-x-3">
              <bdi className="font-medium">{email}</bdi>
              <span className="text-muted">{t(`kinds.${kind}`)}</span>
              <span className="text-muted ms-auto">
                <Time at={at} />
              </span>
            </p>
            <p className="text-muted">{cause}</p>
          </li>
        ))}
      </ul>
    </div>
  );
}
