import clsx from "clsx";
import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { RoundProgress } from "#core/api/round-progress.ts";
import { letterOf } from "#core/rounds/rules.ts";
import { Link } from "../i18n/link.tsx";
import { LearnerGrid, NAME_COLUMN } from "../lists/learner-grid.tsx";
import { StateMark } from "./state-mark.tsx";

type GridProps = Pick<RoundProgress, "problems" | "rows"> & { roundId: string };

export function ProgressGrid({ roundId, problems, rows }: GridProps): ReactNode {
  const t = useTranslations("progress");
  const headings = (
    <tr>
      <th scope="col" className={NAME_COLUMN}>
        {t("learner")}
      </th>
      {problems.map(({ slug, title, counts }, position) => (
        <th key={slug} scope="col" title={title}>
          <span className="text-ink mx-auto block max-w-36 truncate leading-6">
            {letterOf(position)} · <bdi>{title}</bdi>
          </span>
          <span className="block">{t("solvedCount", { count: counts.solved })}</span>
          <span className={clsx("block", counts.stuck > 0 && "text-bad")}>
            {t("stuckCount", { count: counts.stuck })}
          </span>
        </th>
      ))}
    </tr>
  );
  return (
    <LearnerGrid label={t("grid")} headings={headings}>
      {rows.map((row) => (
        <Row key={row.userId} roundId={roundId} problems={problems} row={row} />
      ))}
    </LearnerGrid>
  );
}

function Row({
  roundId,
  problems,
  row: { userId, name, section, cells },
}: Omit<GridProps, "rows"> & { row: GridProps["rows"][number] }): ReactNode {
  const t = useTranslations("progress");
  const format = useFormatter();
  return (
    <tr>
      <th scope="row" className={clsx(NAME_COLUMN, "min-w-32 font-medium wrap-anywhere")}>
        <bdi>{name}</bdi>
        <p className="text-muted text-xs font-normal">
          <bdi>{section}</bdi>
        </p>
      </th>
      {problems.map(({ slug }, position) => {
        const { state = "not_started", tries = 0 } = cells[position] ?? {};
        const label = t("cell", { state: t(`states.${state}`), tries });
        return (
          <td key={slug}>
            {state === "not_started" ? (
              <StateMark state={state}>
                <span className="sr-only">{t("states.not_started")}</span>
              </StateMark>
            ) : (
              <Link
                href={`/rounds/${roundId}/progress/${userId}/${slug}`}
                aria-label={label}
                title={label}
                className="inline-flex rounded-md align-middle hover:opacity-80"
              >
                <StateMark state={state}>{format.number(tries)}</StateMark>
              </Link>
            )}
          </td>
        );
      })}
    </tr>
  );
}
