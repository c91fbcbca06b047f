"use client";

import { Lock } from "lucide-react";
import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { GradeCell } from "#core/api/gradebook.ts";
import type { Round } from "#core/api/rounds.ts";
import { letterOf } from "#core/rounds/rules.ts";
import { Badge } from "../controls/notice.tsx";
import { Card, EmptyState } from "../controls/page.tsx";
import { Table } from "../controls/table.tsx";
import { ClosedBookNotice, HiddenResultsNotice } from "../exams/exam-notices.tsx";
import { StartForm } from "../exams/start-form.tsx";
import { Link } from "../i18n/link.tsx";
import { Announcements } from "./announcements.tsx";
import { Description, type DescriptionProps } from "./description.tsx";
import { phaseOf } from "./phase.ts";
import { useRound } from "./round-frame.tsx";
import { RoundRules } from "./round-rules.tsx";

export function RoundOverview({
  languageNames,
  description,
}: {
  languageNames: Record<string, string>;
  description: DescriptionProps;
}): ReactNode {
  const t = useTranslations("rounds");
  const { round } = useRound();
  const phase = phaseOf(round).name;
  return (
    <div className="grid items-start gap-6 md:grid-cols-[1fr_19rem]">
      <div className="flex min-w-0 flex-col gap-6">
        <ClosedBookNotice />
        {!round.mustStart && <HiddenResultsNotice />}
        <Description {...description} />
        <Card>
          {round.mustStart && !round.archived && (phase === "open" || phase === "late") ? (
            <StartForm />
          ) : round.problems.length === 0 ? (
            <EmptyState icon={Lock}>
              {t(
                phase === "ended" || (round.archived && round.mustStart)
                  ? "neverStarted"
                  : "unseen",
              )}
            </EmptyState>
          ) : (
            <Problems round={round} />
          )}
        </Card>
        <Announcements />
      </div>
      <RoundRules round={round} languageNames={languageNames} />
    </div>
  );
}

function Problems({ round }: { round: Round }): ReactNode {
  const t = useTranslations("rounds");
  const format = useFormatter();
  const isLearner = round.role === "learner";
  return (
    <Table label={t("problems")} headings={[t("problem"), t(isLearner ? "yourScore" : "weight")]}>
      {round.problems.map(({ slug, title, weight, grade, submitted }, position) => (
        <tr key={slug}>
          <td className="w-full">
            <span className="text-muted me-3 inline-block w-3">{letterOf(position)}</span>
            <Link href={`/problems/${slug}`} className="hover:link font-medium">
              {title}
            </Link>
            {grade?.override && (
              <p className="text-muted ms-6 mt-1 text-xs wrap-anywhere whitespace-pre-line">
                {t("byHand")} <bdi>{grade.override.comment}</bdi>
              </p>
            )}
          </td>
          <td className="whitespace-nowrap">
            {round.resultsHidden && submitted ? (
              <Badge>{t("submitted")}</Badge>
            ) : grade ? (
              <OwnScore grade={grade} />
            ) : (
              format.number(weight)
            )}
          </td>
        </tr>
      ))}
    </Table>
  );
}

function OwnScore({ grade }: { grade: GradeCell }): ReactNode {
  const t = useTranslations("rounds");
  const { score, maximum, submissionId, daysLate, waiting } = grade;
  const text = score === null ? t("noScore", { maximum }) : t("outOf", { score, maximum });
  return (
    <div className="flex items-center gap-2">
      {submissionId ? (
        <Link href={`/submissions/${submissionId}`} className="link font-medium">
          {text}
        </Link>
      ) : (
        <span className="text-muted">{text}</span>
      )}
      {daysLate > 0 && <Badge tone="warn">{t("daysLate", { days: daysLate })}</Badge>}
      {waiting && <Badge>{t("waiting")}</Badge>}
    </div>
  );
}
