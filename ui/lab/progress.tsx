import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { CaptionText, type Caption } from "../boards/figure.tsx";
import { isHuge } from "../boards/chessboard/diagram.ts";
import { obstacleTo } from "./algorithms/existence.ts";
import { METHODS, startOf } from "./methods.ts";
import type { Lab } from "./use-lab.ts";

export function Status({ lab }: { lab: Lab }): ReactNode {
  const t = useTranslations();
  const { settings, ending, steps, playing } = lab;
  const obstacle = obstacleTo(settings, startOf(settings));

  function describe(): Caption {
    if (!ending) {
      if (playing || steps > 0) return { text: t(playing ? "lab.working" : "lab.paused") };
      return { text: t(METHODS[settings.method].walks ? "lab.chooseStart" : "lab.ready") };
    }
    if ("tour" in ending) {
      const found = t(`boards.chessboard.${ending.kind}`, { count: ending.tour.length });
      const text = isHuge(settings) ? `${found} ${t("boards.chessboard.shading")}` : found;
      return { text, tone: "good" };
    }
    const count = "count" in ending ? ending.count : 0;
    const failed = t(`lab.endings.${ending.kind}`, { count });
    const advice = obstacle ? "" : ` ${t(`lab.advice.${ending.kind}`)}`;
    return { text: failed + advice, tone: "bad" };
  }

  return (
    <p role="status" className="min-h-10 text-sm">
      <CaptionText {...describe()} />
    </p>
  );
}

/** Says beforehand that the search must fail, and why. */
export function ObstacleNote({ settings }: Pick<Lab, "settings">): ReactNode {
  const t = useTranslations("lab.obstacles");
  const obstacle = obstacleTo(settings, startOf(settings));
  return (
    <div aria-live="polite" className="text-sm">
      {obstacle && (
        <p className="bg-warn-soft text-warn mt-3 rounded-lg px-3 py-2">{t(obstacle)}</p>
      )}
    </div>
  );
}

export function Counters({ lab }: { lab: Lab }): ReactNode {
  const t = useTranslations("lab.counters");
  const format = useFormatter();
  const { settings, diagram, steps, retreats } = lab;
  const counters = [
    { name: "steps", value: steps, shown: true },
    { name: "visited", value: diagram.path?.length ?? 0, shown: METHODS[settings.method].walks },
    { name: "retreats", value: retreats, shown: settings.method === "backtracking" },
  ] as const;
  return (
    <dl className="flex flex-wrap gap-x-5 gap-y-1 text-sm">
      {counters
        .filter(({ shown }) => shown)
        .map(({ name, value }) => (
          <div key={name} className="flex gap-1.5">
            <dt className="text-muted">{t(name)}</dt>
            <dd className="font-medium tabular-nums">{format.number(value)}</dd>
          </div>
        ))}
    </dl>
  );
}
