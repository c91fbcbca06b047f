"use client";

import { Inbox } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Timeline } from "#core/api/round-progress.ts";
import { FailureNotice } from "../controls/notice.tsx";
import { Card, EmptyState } from "../controls/page.tsx";
import { Link } from "../i18n/link.tsx";
import { Pager } from "../lists/pager.tsx";
import { useLive } from "../lists/use-live.ts";
import { DiffLines } from "../results/diff-lines.tsx";
import { SubmissionLine } from "../submissions/submission-line.tsx";
import { StateMark } from "./state-mark.tsx";

interface TimelineProps {
  roundId: string;
  userId: string;
  initial: Timeline;
}

export function TimelineView({ roundId, userId, initial }: TimelineProps): ReactNode {
  const t = useTranslations("progress");
  const { data, failure } = useLive(
    `/api/v1/rounds/${roundId}/progress/${userId}/${initial.problem.slug}?page=${initial.place.page}`,
    initial,
  );
  return (
    <>
      <div className="flex flex-wrap items-center justify-between gap-3">
        <h2 className="text-lg font-semibold wrap-anywhere">
          <bdi>{data.learner}</bdi> · <bdi>{data.problem.title}</bdi>
        </h2>
        <StateMark state={data.state}>{t(`states.${data.state}`)}</StateMark>
      </div>
      <FailureNotice failure={failure} />
      {data.rows.length === 0 ? (
        <Card>
          <EmptyState icon={Inbox}>{t("timeline.empty")}</EmptyState>
        </Card>
      ) : (
        <ol aria-label={t("timeline.title")} className="flex flex-col gap-5 border-s ps-4 sm:ps-6">
          {data.rows.map((row) => (
            <Step key={row.submission.id} {...row} />
          ))}
        </ol>
      )}
      <Pager place={data.place} label={t("timeline.title")} />
    </>
  );
}

function Step({ number, submission, lines, linesLeftOut }: Timeline["rows"][number]): ReactNode {
  const t = useTranslations("progress.timeline");
  const note = "text-muted border-t px-4 py-2 text-xs";
  return (
    <li className="flex flex-col gap-2 text-sm">
      <div className="flex items-baseline justify-between gap-4">
        <h3 className="font-medium">{t("try", { number })}</h3>
        <Link href={`/submissions/${submission.id}`} className="link leading-6">
          {t("open")}
        </Link>
      </div>
      <Card className="overflow-hidden">
        <div className="flex items-center justify-between gap-4 px-4 py-3">
          <SubmissionLine submission={submission} />
        </div>
        {lines.length > 0 && <DiffLines lines={lines} />}
        {lines.length === 0 && number > 1 && <p className={note}>{t("unchanged")}</p>}
        {linesLeftOut > 0 && <p className={note}>{t("leftOut", { count: linesLeftOut })}</p>}
      </Card>
    </li>
  );
}
