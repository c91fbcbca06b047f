"use client";

import { ScrollText } from "lucide-react";
import { useFormatter, useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import type { ExamEvent } from "#core/api/exams.ts";
import { isExam } from "#core/rounds/exam.ts";
import { PagedList } from "../api/paged-list.tsx";
import { withQuery } from "../api/query.ts";
import { TextInput } from "../controls/field.tsx";
import { Card, EmptyState } from "../controls/page.tsx";
import { Section } from "../controls/section.tsx";
import { Table } from "../controls/table.tsx";
import { useRound } from "../rounds/round-frame.tsx";

const REFRESH_MS = 10_000;
const COLUMNS = ["time", "learner", "event", "address", "browser"] as const;

export function ExamLog(): ReactNode {
  const t = useTranslations("exams.log");
  const format = useFormatter();
  const { round } = useRound();
  const { id, timeZone } = round;
  const [learner, setLearner] = useState("");
  if (!isExam(round)) return null;

  const search = (
    <div className="w-full sm:w-64">
      <TextInput
        type="search"
        maxLength={100}
        aria-label={t("search")}
        placeholder={t("search")}
        value={learner}
        onChange={({ target }) => setLearner(target.value)}
      />
    </div>
  );
  return (
    <Section title={t("title")} lead={t("lead", { timeZone })} aside={search}>
      <Card>
        <PagedList<ExamEvent>
          path={withQuery(`/api/v1/rounds/${id}/log`, { learner })}
          refreshMs={REFRESH_MS}
          empty={<EmptyState icon={ScrollText}>{t("none")}</EmptyState>}
        >
          {(rows) => (
            <Table label={t("title")} headings={COLUMNS.map((name) => t(name))}>
              {rows.map((row) => (
                <tr key={row.id}>
                  <td className="whitespace-nowrap tabular-nums">
                    {format.dateTime(new Date(row.at), {
                      dateStyle: "medium",
                      timeStyle: "medium",
                      timeZone,
                    })}
                  </td>
                  <td className="min-w-40 font-medium">
                    <bdi>{row.learner.name}</bdi>
                  </td>
                  <td className="whitespace-nowrap">{t(row.kind)}</td>
                  <td className="min-w-36 wrap-anywhere">
                    <bdi dir="ltr">{row.address}</bdi>
                  </td>
                  <td className="text-muted min-w-64 text-xs wrap-anywhere">
                    <bdi dir="ltr">{row.browser}</bdi>
                  </td>
                </tr>
              ))}
            </Table>
          )}
        </PagedList>
      </Card>
    </Section>
  );
}
