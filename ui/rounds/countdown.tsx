import { useFormatter, useTranslations } from "next-intl";
import { useEffect, useState, type ReactNode } from "react";
import type { RoundTimes } from "#core/api/rounds.ts";
import { Badge } from "../controls/notice.tsx";
import { PHASE_TONES, phaseOf } from "./phase.ts";

export function Countdown({ times }: { times: RoundTimes & { archived?: boolean } }): ReactNode {
  const t = useTranslations("rounds");
  const format = useFormatter();
  const { name, remainingMs } = phaseOf(times, useServerClock(times.now));
  if (times.archived) return <Badge tone="warn">{t("archived")}</Badge>;
  if (remainingMs === undefined) return <Badge>{t("phases.ended")}</Badge>;

  const seconds = Math.ceil(remainingMs / 1000);
  const days = Math.floor(seconds / 86_400);
  const clock = [(seconds / 3600) % 24, (seconds / 60) % 60, seconds % 60]
    .map((part) => format.number(Math.floor(part), { minimumIntegerDigits: 2 }))
    .join(":");
  return (
    <div role="timer" className="flex items-center gap-2">
      <Badge tone={PHASE_TONES[name]}>{t(`countdown.${name}`)}</Badge>
      {days > 0 && <span className="font-semibold">{t("days", { days })}</span>}
      <bdi dir="ltr" className="font-semibold tabular-nums">
        {clock}
      </bdi>
    </div>
  );
}

/** Runs on from what the server last said. The device's own clock plays no part. */
function useServerClock(said: string): number {
  const [tick, setTick] = useState({ said, sinceMs: 0 });
  useEffect(() => {
    const heardAt = performance.now();
    const timer = setInterval(() => setTick({ said, sinceMs: performance.now() - heardAt }), 250);
    return () => clearInterval(timer);
  }, [said]);
  return Date.parse(said) + (tick.said === said ? tick.sinceMs : 0);
}
