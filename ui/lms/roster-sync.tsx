"use client";

import { RefreshCw } from "lucide-react";
import { useTranslations } from "next-intl";
import { useEffect, type ReactNode } from "react";
import useSWR from "swr";
import type { RosterSync } from "#core/api/lms-services.ts";
import { api } from "../api/client.ts";
import { markPageStale } from "../api/stale-page.ts";
import { useAction } from "../api/use-action.ts";
import { Button } from "../controls/button.tsx";
import { FailureNotice, Notice } from "../controls/notice.tsx";
import { CardSection } from "../controls/section.tsx";
import { Time } from "../i18n/time.tsx";

const WHILE_SYNCING_MS = 700;

interface Props {
  classId: string;
  initial: RosterSync;
  maySync: boolean;
}

export function RosterSyncCard({ classId, initial, maySync }: Props): ReactNode {
  const t = useTranslations("lmsServices.roster");
  const path = `/api/v1/classes/${classId}/lms-roster` as const;
  const { data, mutate } = useSWR(path, () => api(`GET ${path}`), {
    fallbackData: initial,
    dedupingInterval: 0,
    refreshInterval: (latest?: RosterSync) => (latest?.lms?.isSyncing ? WHILE_SYNCING_MS : 0),
  });
  const sync = useAction(async () => {
    await api(`POST ${path}`);
    await mutate();
  });
  const { lms } = data;
  const syncedAt = lms?.syncedAt;
  const isListOlder = (syncedAt ?? "") > (initial.lms?.syncedAt ?? "");
  useEffect(() => {
    if (isListOlder) markPageStale();
  }, [isListOlder, syncedAt]);
  if (!lms) return null;

  return (
    <CardSection
      title={t("title", { lms: lms.name })}
      lead={syncedAt ? t.rich("synced", { time: () => <Time at={syncedAt} /> }) : t("never")}
      aside={
        maySync && (
          <Button icon={RefreshCw} busy={sync.busy || lms.isSyncing} onClick={() => sync.start()}>
            {t("sync")}
          </Button>
        )
      }
    >
      <FailureNotice failure={sync.failure} />
      {lms.cause && sync.failure === undefined && (
        <Notice tone="warn">
          <p>{lms.cause}</p>
          <p>{t("unchanged")}</p>
        </Notice>
      )}
    </CardSection>
  );
}
