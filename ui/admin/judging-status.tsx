"use client";

import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import useSWR from "swr";
import type { Operations, QueueState } from "#core/api/operations.ts";
import { read } from "../api/client.ts";
import { Badge, FailureNotice, Notice } from "../controls/notice.tsx";
import { Card } from "../controls/page.tsx";
import { Section } from "../controls/section.tsx";
import { Table } from "../controls/table.tsx";
import { FailedJudgings } from "./failed-judgings.tsx";
import { FailedTasks } from "./failed-tasks.tsx";

const REFRESH_MS = 3000;

export function JudgingStatus({ initial }: { initial: Operations }): ReactNode {
  const t = useTranslations("admin.judging");
  const { data, error, mutate } = useSWR<Operations, unknown>("/api/v1/judging", read<Operations>, {
    fallbackData: initial,
    refreshInterval: REFRESH_MS,
  });
  const { queue, workers, failures, failedTasks } = data ?? initial;
  return (
    <>
      <FailureNotice failure={error} />
      <Figures queue={queue} />
      <Section title={t("workers")}>
        {workers.length === 0 ? (
          <Notice tone="bad">{t("noWorkers")}</Notice>
        ) : (
          <Workers workers={workers} />
        )}
      </Section>
      {failures.length > 0 && (
        <FailedJudgings failures={failures} total={queue.failed} onRetried={() => mutate()} />
      )}
      {failedTasks.length > 0 && <FailedTasks tasks={failedTasks} onRetried={() => mutate()} />}
    </>
  );
}

function Figures({ queue }: { queue: QueueState }): ReactNode {
  const t = useTranslations("admin.judging");
  const format = useFormatter();
  const seconds = (value: number | null): string =>
    value === null ? "–" : t("seconds", { value: Number(value.toFixed(value < 10 ? 2 : 0)) });
  const figures = [
    [t("waiting"), format.number(queue.submissions)],
    [t("rejudges"), format.number(queue.rejudges)],
    [t("underWay"), format.number(queue.judging)],
    [t("failed"), format.number(queue.failed)],
    [t("longestWait"), seconds(queue.longestWaitSeconds)],
    [t("usual"), seconds(queue.usualSeconds)],
  ];
  return (
    <dl className="grid grid-cols-2 gap-3 sm:grid-cols-3">
      {figures.map(([label, value]) => (
        <Card key={label} className="flex flex-col justify-between gap-1 p-4">
          <dt className="text-muted text-sm">{label}</dt>
          <dd className="text-2xl font-semibold tabular-nums">{value}</dd>
        </Card>
      ))}
    </dl>
  );
}

function Workers({ workers }: Pick<Operations, "workers">): ReactNode {
  const t = useTranslations("admin.judging");
  const format = useFormatter();
  return (
    <Card>
      <Table label={t("workers")} headings={[t("machine"), t("slots"), t("languages")]}>
        {workers.map(({ name, slots, languages }, index) => (
          <tr key={index}>
            <td className="font-medium wrap-anywhere">
              <bdi>{name}</bdi>
            </td>
            <td>{slots > 0 ? format.number(slots) : <Badge tone="warn">{t("stopping")}</Badge>}</td>
            <td>
              <div className="flex flex-wrap gap-1.5">
                {languages.map((language) => (
                  <Badge key={language}>
                    <bdi>{language}</bdi>
                  </Badge>
                ))}
              </div>
            </td>
          </tr>
        ))}
      </Table>
    </Card>
  );
}
