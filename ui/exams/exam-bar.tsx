import { useTranslations } from "next-intl";
import { useEffect, type ReactNode } from "react";
import { Badge, Notice } from "../controls/notice.tsx";
import { Link } from "../i18n/link.tsx";
import { Countdown } from "../rounds/countdown.tsx";
import { LatestAnnouncement } from "../rounds/latest-announcement.tsx";
import { phaseOf } from "../rounds/phase.ts";
import { useLiveRound } from "../rounds/use-live-round.ts";
import { sendWork } from "../workspace/saving/send-work.ts";
import { forgetWorkBeforeExam } from "../workspace/saving/stored-work.ts";

/** So that the last seconds' typing is saved before time is up. */
const LAST_SAVES_MS = [5000, 1500];
const HOUR_MS = 3_600_000;

interface ExamBarProps {
  id: string;
  slug: string;
  /** Whose code is in the editor. */
  owner: string;
  /** The round is read again when this changes. */
  revision: string;
}

/** Over the whole workspace, so that the time and the submissions left are always in view. */
export default function ExamBar({ id, slug, owner, revision }: ExamBarProps): ReactNode {
  const t = useTranslations("exams");
  const { data: round, mutate } = useLiveRound(id);
  useEffect(() => void mutate(), [mutate, revision]);

  const dueInMs = round ? Date.parse(round.dueAt) - Date.parse(round.now) : 0;
  useEffect(() => {
    if (dueInMs <= 0 || dueInMs > HOUR_MS) return;
    const timers = LAST_SAVES_MS.map((ms) => setTimeout(() => void sendWork(owner), dueInMs - ms));
    return () => timers.forEach(clearTimeout);
  }, [dueInMs, owner]);
  const isBookClosed = round?.closedBook === true && dueInMs > 0;
  useEffect(() => {
    if (isBookClosed) forgetWorkBeforeExam();
  }, [isBookClosed]);
  if (!round) return null;

  const left = round.problems.find((problem) => problem.slug === slug)?.submissionsLeft;
  const isOver = phaseOf(round).name === "ended";
  return (
    <div className="bg-surface grid shrink-0 gap-2 border-b px-3 py-2 text-sm sm:px-4">
      <div className="flex flex-wrap items-center gap-x-4 gap-y-1">
        <Link href={`/rounds/${id}`} className="link me-auto font-medium wrap-anywhere">
          <bdi>{round.title}</bdi>
        </Link>
        {left !== undefined && !isOver && (
          <span role="status">
            <Badge tone={left === 0 ? "warn" : "neutral"}>
              {t("submissionsLeft", { count: left })}
            </Badge>
          </span>
        )}
        <Countdown times={round} />
      </div>
      {isOver && <Notice tone="warn">{t(round.autoSubmit ? "handedIn" : "timeIsUp")}</Notice>}
      <div className="contents *:max-h-24 *:overflow-y-auto">
        <LatestAnnouncement round={round} />
      </div>
    </div>
  );
}
