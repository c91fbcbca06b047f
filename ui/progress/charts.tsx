import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { RoundProgress } from "#core/api/round-progress.ts";
import { Card } from "../controls/page.tsx";
import { Time } from "../i18n/time.tsx";

/** Drawings are 100 by 100, and stretched. Their words stand outside, at the page's size. */
const SIZE = 100;
const IN_WORDS_EVERY = 6;

export function SolvesChart({ points }: { points: RoundProgress["solvesOverTime"] }): ReactNode {
  const t = useTranslations("progress.charts");
  const [first, last] = [points[0], points.at(-1)];
  if (!first || !last) return null;
  const line = points
    .map(({ solves }, step) => {
      const height = (solves / Math.max(1, last.solves)) * SIZE;
      return `${(step / (points.length - 1)) * SIZE},${SIZE - height}`;
    })
    .join(" ");
  const inWords = points
    .filter((_, step) => step % IN_WORDS_EVERY === 0)
    .map(({ at, solves }) => (
      <>
        <Time at={at} />: {t("solves", { count: solves })}
      </>
    ));
  return (
    <Chart title={t("overTime")} aside={t("solves", { count: last.solves })} inWords={inWords}>
      <Drawing>
        <polygon points={`0,${SIZE} ${line} ${SIZE},${SIZE}`} className="fill-accent-soft" />
        <polyline
          points={line}
          fill="none"
          strokeWidth={2}
          vectorEffect="non-scaling-stroke"
          className="stroke-accent"
        />
      </Drawing>
      <div className="flex justify-between gap-4">
        <Time at={first.at} />
        <Time at={last.at} />
      </div>
    </Chart>
  );
}

export function TriesChart({ counts }: { counts: number[] }): ReactNode {
  const t = useTranslations("progress.charts");
  const format = useFormatter();
  const width = SIZE / counts.length;
  const most = Math.max(1, ...counts);
  const tries = counts.map((_, index) =>
    index + 1 < counts.length ? format.number(index + 1) : t("orMore", { tries: index + 1 }),
  );
  const inWords = counts.map((count, index) => t("bar", { tries: tries[index] ?? "", count }));
  return (
    <Chart title={t("tries")} inWords={inWords}>
      <Labels texts={counts.map((count) => (count > 0 ? format.number(count) : ""))} />
      <Drawing>
        {counts.map((count, index) => (
          <rect
            key={index}
            x={(index + 0.15) * width}
            width={0.7 * width}
            y={SIZE - (count / most) * SIZE}
            height={(count / most) * SIZE}
            className="fill-accent"
          />
        ))}
      </Drawing>
      <Labels texts={tries} />
    </Chart>
  );
}

interface ChartProps {
  title: string;
  aside?: string;
  /** What it shows, for those who don't see it. */
  inWords: ReactNode[];
  children: ReactNode;
}

function Chart({ title, aside, inWords, children }: ChartProps): ReactNode {
  return (
    <Card className="relative p-4">
      <figure className="flex flex-col gap-2">
        <figcaption className="flex justify-between gap-4 text-sm font-medium">
          {title}
          <span className="text-muted font-normal">{aside}</span>
        </figcaption>
        <div aria-hidden className="text-muted flex h-28 flex-col gap-1 text-xs">
          {children}
        </div>
        <ul className="sr-only">
          {inWords.map((words, index) => (
            <li key={index}>{words}</li>
          ))}
        </ul>
      </figure>
    </Card>
  );
}

function Drawing({ children }: { children: ReactNode }): ReactNode {
  return (
    <svg
      viewBox={`0 0 ${SIZE} ${SIZE}`}
      preserveAspectRatio="none"
      className="min-h-0 w-full flex-1 overflow-visible border-b rtl:-scale-x-100"
    >
      {children}
    </svg>
  );
}

function Labels({ texts }: { texts: string[] }): ReactNode {
  return (
    <div className="flex text-center">
      {texts.map((text, index) => (
        <span key={index} className="min-w-0 flex-1">
          {text}
        </span>
      ))}
    </div>
  );
}
