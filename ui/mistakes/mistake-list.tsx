"use client";

import { Shapes } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import type { Mistakes, MistakesQuery } from "#core/api/mistakes.ts";
import { stringifyJson } from "#core/values/json.ts";
import { withQuery } from "../api/query.ts";
import { Select } from "../controls/field.tsx";
import { FailureNotice, Notice } from "../controls/notice.tsx";
import { Card, EmptyState } from "../controls/page.tsx";
import { Pager } from "../lists/pager.tsx";
import { useListAddress } from "../lists/use-list-address.ts";
import { useLive } from "../lists/use-live.ts";
import { useRound } from "../rounds/round-frame.tsx";
import { MistakeCard } from "./mistake-card.tsx";

const POLL_MS = { grouping: 2000, grouped: 15_000 };

function pollMs(mistakes?: Mistakes): number {
  return POLL_MS[mistakes?.pending === 0 ? "grouped" : "grouping"];
}

export function MistakeList(props: { query: MistakesQuery; initial: Mistakes }): ReactNode {
  const { query, initial } = props;
  const t = useTranslations("mistakes");
  const tShell = useTranslations("shell");
  const { round } = useRound();
  const address = useListAddress();
  const path = withQuery(`/api/v1/rounds/${round.id}/mistakes`, {
    problem: query.problem ?? "",
    page: String(query.page),
    limit: String(query.limit),
  });
  const live = useLive(path, initial, pollMs);
  // While an answer is written, its group must not move or leave the page.
  const [held, hold] = useState<Mistakes>();
  const [sent, setSent] = useState<number>();
  const shown = held ?? live.data;
  const { rows, page, total, pending } = shown;
  const from = (page - 1) * query.limit;
  const inputs = rows.map(({ problem, input }) => stringifyJson([problem, input]));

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
      {address.isCutOff ? (
        <Notice tone="warn">{tShell("unreachable")}</Notice>
      ) : (
        <FailureNotice failure={live.failure} />
      )}
      <div role="status" className="grid gap-3 empty:hidden">
        {sent !== undefined && <Notice tone="good">{t("sent", { count: sent })}</Notice>}
        {pending > 0 && <Notice>{t("pending", { count: pending })}</Notice>}
      </div>
      {total + pending === 0 && (
        <Card>
          <EmptyState icon={Shapes}>{t("none")}</EmptyState>
        </Card>
      )}
      {rows.map((mistake, index) => (
        <MistakeCard
          key={mistake.id}
          mistake={mistake}
          isInputRepeated={mistake.input !== null && inputs.indexOf(inputs[index] ?? "") < index}
          newestText={live.data.rows.find(({ id }) => id === mistake.id)?.text ?? mistake.text}
          onWriting={(isWriting) => hold(isWriting ? shown : undefined)}
          onSent={(count) => {
            setSent(count);
            live.refresh();
          }}
        />
      ))}
      <Pager label={t("groups")} place={{ page, from, to: from + rows.length, total }} />
    </>
  );
}
