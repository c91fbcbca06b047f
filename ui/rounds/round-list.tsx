import { CalendarClock, Plus } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { RoundSummary } from "#core/api/rounds.ts";
import { inOrderOf } from "#core/rounds/order.ts";
import { buttonStyle } from "../controls/button.tsx";
import { Badge } from "../controls/notice.tsx";
import { Card, EmptyState } from "../controls/page.tsx";
import { Link } from "../i18n/link.tsx";
import { PHASE_TONES, phaseOf } from "./phase.ts";
import { ZonedTime } from "./zoned-time.tsx";

interface RoundListProps {
  classId: string;
  rounds: RoundSummary[];
  maySet: boolean;
}

export function RoundList({ classId, rounds, maySet }: RoundListProps): ReactNode {
  const t = useTranslations("rounds");
  return (
    <>
      {maySet && (
        <div className="flex flex-wrap gap-2">
          {(["assignment", "contest"] as const).map((kind) => (
            <Link
              key={kind}
              href={`/classes/${classId}/rounds/new?kind=${kind}`}
              className={buttonStyle(kind === "assignment" ? "primary" : "secondary")}
            >
              <Plus className="size-4" />
              {t(`new.${kind}`)}
            </Link>
          ))}
        </div>
      )}
      <Card>
        {rounds.length === 0 ? (
          <EmptyState icon={CalendarClock}>{t("none")}</EmptyState>
        ) : (
          <ul className="divide-y">
            {inOrderOf(rounds, "startsAt").map((round) => (
              <RoundRow key={round.id} round={round} />
            ))}
          </ul>
        )}
      </Card>
    </>
  );
}

export function RoundRow({ round }: { round: RoundSummary & { className?: string } }): ReactNode {
  const t = useTranslations("rounds");
  const { id, kind, title, score, maximum, timeZone } = round;
  const phase = phaseOf(round).name;
  const isUpcoming = phase === "upcoming";
  return (
    <li className="flex flex-wrap items-center gap-x-6 gap-y-2 p-4 text-sm">
      <div className="min-w-0 flex-1 basis-56">
        <Link href={`/rounds/${id}`} className="hover:link text-base font-medium wrap-anywhere">
          <bdi>{title}</bdi>
        </Link>
        <p className="mt-1.5 flex flex-wrap items-center gap-2">
          <Badge tone={PHASE_TONES[phase]}>{t(`phases.${phase}`)}</Badge>
          <span className="text-muted wrap-anywhere">
            {t(`kinds.${kind}`)}
            {round.className && (
              <>
                {" "}
                · <bdi>{round.className}</bdi>
              </>
            )}
          </span>
          {score !== null && maximum !== null && (
            <span className="font-medium">{t("outOf", { score, maximum })}</span>
          )}
        </p>
      </div>
      <p className="sm:w-72">
        <span className="text-muted block text-xs">
          {t(isUpcoming ? "starts" : kind === "contest" ? "ends" : "due")}
        </span>
        <ZonedTime at={isUpcoming ? round.startsAt : round.dueAt} timeZone={timeZone} />
      </p>
    </li>
  );
}
