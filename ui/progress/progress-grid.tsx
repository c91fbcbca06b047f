import clsx from "clsx";
import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { RoundProgress } from "#core/api/round-progress.ts";
import { letterOf } from "#core/rounds/rules.ts";
import { Link } from "../i18n/link.tsx";
import { StateMark } from "./state-mark.tsx";

const NAME_COLUMN = "bg-surface sticky inset-s-0 border-e text-start";

type GridProps = Pick<RoundProgress, "problems" | "rows"> & { roundId: string };

export function ProgressGrid({ roundId, problems, rows }: GridProps): ReactNode {
  const t = useTranslations("progress");
  return (
    <div
      role="region"
      aria-label={t("grid")}
      tabIndex={0}
      className="relative max-h-[75dvh] overflow-auto -outline-offset-2"
    >
      <table className="w-full border-separate border-spacing-0 text-center text-sm [&_:is(td,th)]:border-b [&_:is(td,th)]:px-3 [&_:is(td,th)]:py-1.5">
        <thead className="bg-surface text-muted sticky top-0 z-10 text-xs [&_th]:font-medium">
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
        </thead>
        <tbody>
          {rows.map((row) => (
            <Row key={row.userId} roundId={roundId} problems={problems} row={row} />
          ))}
        </tbody>
      </table>
    </div>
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
