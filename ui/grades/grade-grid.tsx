import clsx from "clsx";
import { CalendarPlus, Clock, Hourglass, PenLine, Timer, type LucideIcon } from "lucide-react";
import { useFormatter, useTranslations } from "next-intl";
import { Fragment, type ReactNode } from "react";
import type { GradebookPage, GradeCell } from "#core/api/gradebook.ts";
import { letterOf } from "#core/rounds/rules.ts";
import { Link } from "../i18n/link.tsx";
import { LearnerGrid, NAME_COLUMN } from "../lists/learner-grid.tsx";
import { AdjustButton, type AdjustProps } from "./adjust-button.tsx";

export function GradeGrid({
  classId,
  archived,
  rounds,
  maximum,
  learners,
}: GradebookPage & { classId: string }): ReactNode {
  const t = useTranslations("grades");
  return (
    <LearnerGrid label={t("title")} headings={<Headings rounds={rounds} maximum={maximum} />}>
      {learners.map((learner) => (
        <Row
          key={learner.userId}
          classId={classId}
          learner={learner}
          rounds={rounds}
          hasTotal={maximum !== undefined}
          mayAdjust={!archived}
        />
      ))}
    </LearnerGrid>
  );
}

function Headings({
  rounds,
  maximum: ofAll,
}: Pick<GradebookPage, "rounds" | "maximum">): ReactNode {
  const t = useTranslations("grades");
  const format = useFormatter();
  const heading = (name: ReactNode, maximum: number): ReactNode => (
    <>
      <span className="text-ink block">{name}</span>
      {format.number(maximum)}
    </>
  );
  return (
    <>
      <tr>
        <th scope="col" rowSpan={2} className={NAME_COLUMN}>
          {t("learner")}
        </th>
        {rounds.map(({ id, title, problems }) => (
          <th key={id} scope="colgroup" colSpan={problems.length + 1} className="border-e">
            <Link href={`/rounds/${id}`} className="link text-sm leading-7">
              <bdi>{title}</bdi>
            </Link>
          </th>
        ))}
        {ofAll !== undefined && (
          <th scope="col" rowSpan={2}>
            {heading(t("total"), ofAll)}
          </th>
        )}
      </tr>
      <tr>
        {rounds.map((round) => (
          <Fragment key={round.id}>
            {round.problems.map(({ slug, title, maximum }, position) => (
              <th key={slug} scope="col" title={title}>
                {heading(letterOf(position), maximum)}
                <span className="sr-only">{title}</span>
              </th>
            ))}
            <th scope="col" className="border-e">
              {heading(t("sum"), round.maximum)}
            </th>
          </Fragment>
        ))}
      </tr>
    </>
  );
}

function Row({
  hasTotal,
  mayAdjust,
  ...props
}: AdjustProps & { hasTotal: boolean; mayAdjust: boolean }): ReactNode {
  const { learner } = props;
  const t = useTranslations("grades");
  const format = useFormatter();
  const sumText = (sum: number | null): string => (sum === null ? "–" : format.number(sum));
  return (
    <tr>
      <th scope="row" className={clsx(NAME_COLUMN, "font-medium")}>
        <div className="flex min-w-36 items-center justify-between gap-1">
          <div className="wrap-anywhere">
            <bdi>{learner.name}</bdi>
            <p className="text-muted text-xs font-normal">
              <bdi>{learner.studentId ?? learner.login}</bdi>
            </p>
          </div>
          {mayAdjust && <AdjustButton {...props} />}
        </div>
      </th>
      {learner.grades.map(({ roundId, cells, score, extendedTo, timer }) => (
        <Fragment key={roundId}>
          {cells.map((cell) => (
            <Cell key={cell.problem} cell={cell} />
          ))}
          <td className="bg-sunken border-e font-medium whitespace-nowrap">
            {sumText(score)}
            {extendedTo && <Mark icon={CalendarPlus} label={t("extended")} />}
            {timer && timer.factor > 1 && (
              <Mark icon={Timer} label={t("extraTime", { factor: timer.factor })} />
            )}
          </td>
        </Fragment>
      ))}
      {hasTotal && <td className="font-semibold">{sumText(learner.total)}</td>}
    </tr>
  );
}

function Cell({ cell }: { cell: GradeCell }): ReactNode {
  const t = useTranslations();
  const format = useFormatter();
  const { score, maximum, submissionId, daysLate, override } = cell;
  const text = score === null ? "–" : format.number(score);
  return (
    <td className={clsx("whitespace-nowrap", toneOf(score, maximum))}>
      {submissionId ? (
        <Link
          href={`/submissions/${submissionId}`}
          className="inline-block min-w-6 py-1 font-medium underline underline-offset-4"
        >
          {text}
        </Link>
      ) : (
        text
      )}
      {daysLate > 0 && <Mark icon={Clock} label={t("rounds.daysLate", { days: daysLate })} />}
      {override && <Mark icon={PenLine} label={`${t("rounds.byHand")} ${override.comment}`} />}
      {cell.waiting && <Mark icon={Hourglass} label={t("rounds.waiting")} />}
    </td>
  );
}

function toneOf(score: number | null, maximum: number): string {
  if (score === null) return "text-muted";
  if (score >= maximum) return "text-good";
  return score > 0 ? "text-warn" : "text-bad";
}

function Mark({ icon: Icon, label }: { icon: LucideIcon; label: string }): ReactNode {
  return (
    <span role="img" aria-label={label} title={label} className="text-muted ms-1">
      <Icon className="inline size-3.5" />
    </span>
  );
}
