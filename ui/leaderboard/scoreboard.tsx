"use client";

import clsx from "clsx";
import { Star, Users } from "lucide-react";
import { useFormatter, useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import type { ContestCell, ContestRow, Scoreboard } from "#core/api/standings.ts";
import { letterOf } from "#core/rounds/rules.ts";
import { PagedList } from "../api/paged-list.tsx";
import { Button } from "../controls/button.tsx";
import { TONES } from "../controls/notice.tsx";
import { Card, EmptyState } from "../controls/page.tsx";
import { Link } from "../i18n/link.tsx";
import { HiddenResultsNotice } from "../exams/exam-notices.tsx";
import { useRound } from "../rounds/round-frame.tsx";
import { BoardTable, REFRESH_MS } from "./board-table.tsx";
import { FreezeNotice } from "./freeze-notice.tsx";

export function ScoreboardView({ firstPage }: { firstPage: Scoreboard }): ReactNode {
  const t = useTranslations("leaderboard");
  const { round } = useRound();
  const [seesThrough, setSeesThrough] = useState(false);
  return (
    <>
      {round.frozen && <FreezeNotice seesThrough={seesThrough} onSeeThrough={setSeesThrough} />}
      <HiddenResultsNotice>
        {round.role !== "learner" && !round.frozen && (
          <Button onClick={() => setSeesThrough(!seesThrough)}>
            {t(seesThrough ? "freeze.hide" : "freeze.show")}
          </Button>
        )}
      </HiddenResultsNotice>
      <Card>
        <PagedList<ContestRow, Scoreboard>
          path={`/api/v1/rounds/${round.id}/standings?view=${seesThrough ? "staff" : "public"}`}
          firstPage={firstPage}
          revision={String([round.frozen, round.resultsHidden, round.mustStart])}
          refreshMs={REFRESH_MS}
          empty={<EmptyState icon={Users}>{t("noEntrants")}</EmptyState>}
        >
          {(rows, board) => <Standings {...board} rows={rows} />}
        </PagedList>
      </Card>
      <p className="text-muted text-xs leading-5">{t(`legend.${round.ranking}`)}</p>
    </>
  );
}

function Standings({ rows, own, ranking, problems }: Scoreboard): ReactNode {
  const t = useTranslations("leaderboard");
  const format = useFormatter();
  const totals = ranking === "icpc" ? (["solved", "penalty"] as const) : (["points"] as const);
  const letters = problems.map(({ slug, title }, position) => (
    <Link
      key={slug}
      href={`/problems/${slug}`}
      title={title}
      className="link block text-center text-sm"
    >
      {letterOf(position)}
    </Link>
  ));
  return (
    <BoardTable
      label={t("standings")}
      rows={rows}
      own={own}
      headings={[...totals.map((total) => t(total)), ...letters]}
      cells={(row) => (
        <>
          {totals.map((total) => (
            <td key={total} className={total === "penalty" ? "text-muted" : "font-semibold"}>
              {format.number(row[total])}
            </td>
          ))}
          {row.cells.map((cell, position) => (
            <td key={position} className="px-1! py-1.5!">
              <Cell cell={cell} byPoints={ranking === "points"} />
            </td>
          ))}
        </>
      )}
    />
  );
}

function Cell({ cell, byPoints }: { cell: ContestCell; byPoints: boolean }): ReactNode {
  const t = useTranslations("leaderboard.cell");
  const format = useFormatter();
  const { solved, first, points, minute, rejected, pending } = cell;
  const tries = rejected + pending + Number(solved);
  if (tries === 0) return <div className="w-18" />;

  const state = stateOf(cell);
  const figure = byPoints ? points : minute;
  return (
    <div
      title={t(state)}
      className={clsx("grid h-11 w-18 place-content-center rounded-lg text-center", STYLES[state])}
    >
      <span className="sr-only">{t(state)}</span>
      <span className="flex items-center justify-center gap-1 leading-5 font-semibold">
        {first && <Star className="size-3 fill-current" />}
        {state === "pending" ? t("unknown") : figure === null ? "✕" : format.number(figure)}
      </span>
      <span className="text-[11px] leading-4 whitespace-nowrap">
        {t("tries", { count: tries })}
      </span>
    </div>
  );
}

const STYLES = {
  first: "bg-good text-surface",
  solved: TONES.good,
  pending: TONES.warn,
  partial: TONES.accent,
  rejected: TONES.bad,
};

function stateOf({ first, solved, pending, points }: ContestCell): keyof typeof STYLES {
  if (solved) return first ? "first" : "solved";
  if (pending > 0) return "pending";
  return points > 0 ? "partial" : "rejected";
}
