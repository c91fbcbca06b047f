"use client";

import { SearchX, Users } from "lucide-react";
import { useTranslations } from "next-intl";
import { useSearchParams } from "next/navigation";
import type { ReactNode } from "react";
import type { RoundProgress } from "#core/api/round-progress.ts";
import { LEARNER_STATES, STUCK_AFTER } from "#core/rounds/learner-state.ts";
import { Select } from "../controls/field.tsx";
import { FailureNotice } from "../controls/notice.tsx";
import { Card, EmptyState } from "../controls/page.tsx";
import { ListControls } from "../lists/list-controls.tsx";
import { Pager } from "../lists/pager.tsx";
import { useListAddress, type ListAddress } from "../lists/use-list-address.ts";
import { useLive } from "../lists/use-live.ts";
import { SolvesChart, TriesChart } from "./charts.tsx";
import { ProgressGrid } from "./progress-grid.tsx";
import { StateMark } from "./state-mark.tsx";

export function ProgressView(props: { roundId: string; initial: RoundProgress }): ReactNode {
  const { roundId, initial } = props;
  const t = useTranslations("progress");
  const address = useListAddress();
  const query = useSearchParams().toString();
  const { data, failure } = useLive(`/api/v1/rounds/${roundId}/progress?${query}`, initial);
  if (data.learners === 0 && !address.query.get("section")) {
    return (
      <Card>
        <EmptyState icon={Users}>{t("empty")}</EmptyState>
      </Card>
    );
  }

  return (
    <>
      <Filters address={address} progress={data} />
      {!address.isCutOff && <FailureNotice failure={failure} />}
      <Card className="overflow-hidden">
        {data.rows.length > 0 ? (
          <ProgressGrid roundId={roundId} problems={data.problems} rows={data.rows} />
        ) : (
          <EmptyState icon={SearchX}>{t("noMatch")}</EmptyState>
        )}
      </Card>
      <Pager place={data.place} label={t("learners")} />
      <div className="flex flex-col gap-2">
        <div className="flex flex-wrap gap-2">
          {LEARNER_STATES.map((state) => (
            <StateMark key={state} state={state}>
              {t(`states.${state}`)}
            </StateMark>
          ))}
        </div>
        <p className="text-muted text-xs leading-5">{t("rule", { tries: STUCK_AFTER })}</p>
      </div>
      {data.triesToSolve.some((count) => count > 0) && (
        <div className="grid gap-4 sm:grid-cols-2">
          <SolvesChart points={data.solvesOverTime} />
          <TriesChart counts={data.triesToSolve} />
        </div>
      )}
    </>
  );
}

function Filters({
  address,
  progress,
}: {
  address: ListAddress;
  progress: RoundProgress;
}): ReactNode {
  const t = useTranslations("progress");
  function filter(name: "section" | "problem" | "state", choices: [string, string][]): ReactNode {
    return (
      <Select
        aria-label={t(`filters.${name}.label`)}
        className="h-10 max-w-48 flex-auto sm:flex-none"
        value={address.query.get(name) ?? ""}
        onChange={({ target }) => address.choose(name, target.value, "push")}
      >
        <option value="">{t(`filters.${name}.all`)}</option>
        {choices.map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </Select>
    );
  }
  // One that has lost its last learner is still named, so that it can be left.
  const sections = [...new Set([...progress.sections, address.query.get("section") ?? ""])]
    .filter(Boolean)
    .map((section): [string, string] => [section, section]);
  const problems = progress.problems.map(({ slug, title }): [string, string] => [slug, title]);
  const states = LEARNER_STATES.map((state): [string, string] => [state, t(`states.${state}`)]);
  return (
    <ListControls address={address} label={t("search")}>
      {sections.length > 0 && filter("section", sections)}
      {problems.length > 1 && filter("problem", problems)}
      {filter("state", states)}
    </ListControls>
  );
}
