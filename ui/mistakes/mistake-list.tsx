"use client";

import { Shapes } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import useSWR from "swr";
import type { Mistakes, MistakesQuery } from "#core/api/mistakes.ts";
import { read } from "../api/client.ts";
import { Select } from "../controls/field.tsx";
import { FailureNotice, Notice } from "../controls/notice.tsx";
import { Card, EmptyState } from "../controls/page.tsx";
import { Pager } from "../lists/pager.tsx";
import { useListAddress } from "../lists/use-list-address.ts";
import { useRound } from "../rounds/round-frame.tsx";
import { MistakeCard } from "./mistake-card.tsx";

const POLL_MS = { grouping: 2000, grouped: 15_000 };

export function MistakeList(props: { query: MistakesQuery; initial: Mistakes }): ReactNode {
  const { query, initial } = props;
  const t = useTranslations("mistakes");
  const { round } = useRound();
  const address = useListAddress();
  const search = new URLSearchParams({
    ...(query.problem && { problem: query.problem }),
    page: String(query.page),
    limit: String(query.limit),
  });
  const path = `/api/v1/rounds/${round.id}/mistakes?${search.toString()}` as const;
  const polled = useSWR<Mistakes, unknown>(path, () => read<Mistakes>(path), {
    fallbackData: initial,
    refreshInterval: (data = initial) => POLL_MS[data.pending > 0 ? "grouping" : "grouped"],
  });
  // While an answer is written, its group must not move or leave the page.
  const [held, hold] = useState<Mistakes>();
  const [sent, setSent] = useState<number>();
  const shown = held ?? polled.data ?? initial;
  const { rows, page, total, pending } = shown;
  const from = (page - 1) * query.limit;

  return (
    <>
      <div className="flex flex-wrap items-center justify-between gap-3">
        <p className="text-muted max-w-2xl text-sm leading-6">{t("lead")}</p>
        {round.problems.length > 1 && (
          <Select
            aria-label={t("problem")}
            value={address.query.get("problem") ?? ""}
            onChange={({ target }) => address.choose("problem", target.value, "push")}
          >
            <option value="">{t("allProblems")}</option>
            {round.problems.map(({ slug, title }) => (
              <option key={slug} value={slug}>
                {title}
              </option>
            ))}
          </Select>
        )}
      </div>
      <FailureNotice failure={polled.error} />
      <div role="status" className="grid gap-3 empty:hidden">
        {sent !== undefined && <Notice tone="good">{t("sent", { count: sent })}</Notice>}
        {pending > 0 && <Notice>{t("pending", { count: pending })}</Notice>}
      </div>
      {total + pending === 0 && (
        <Card>
          <EmptyState icon={Shapes}>{t("none")}</EmptyState>
        </Card>
      )}
      {rows.map((mistake) => (
        <MistakeCard
          key={mistake.id}
          mistake={mistake}
          onWriting={(isWriting) => hold(isWriting ? shown : undefined)}
          onSent={(count) => {
            setSent(count);
            void polled.mutate();
          }}
        />
      ))}
      <Pager label={t("groups")} place={{ page, from, to: from + rows.length, total }} />
    </>
  );
}
