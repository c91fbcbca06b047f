import { ChevronRight } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Frame } from "#core/tracing/replay.ts";

const SHOWN_FRAMES = 4;

interface CallStackProps {
  frames: Frame[];
  depth: number;
  onChoose: (depth: number) => void;
}

/** A deep stack shows the frames around the chosen one, and counts the rest. */
export function CallStack({ frames, depth, onChoose }: CallStackProps): ReactNode {
  const t = useTranslations("stepping");
  const start = Math.max(Math.min(depth - 2, frames.length - SHOWN_FRAMES), 1);
  const end = Math.min(start + SHOWN_FRAMES, frames.length);
  const item = (to: number, label: ReactNode): ReactNode => (
    <li key={to} className="group flex max-w-full items-center">
      <ChevronRight className="text-muted size-3.5 shrink-0 group-first:hidden" />
      <button
        type="button"
        aria-pressed={to === depth}
        className="text-muted hover:text-ink aria-pressed:bg-sunken aria-pressed:text-ink h-7 cursor-pointer truncate rounded-md px-1.5"
        onClick={() => onChoose(to)}
      >
        {label}
      </button>
    </li>
  );
  const more = (count: number): ReactNode => <bdi>{t("more", { count })}</bdi>;
  if (frames.length < 2) return null;
  return (
    <ol dir="ltr" aria-label={t("stack")} className="flex flex-wrap text-xs">
      {start > 1 && item(start - 1, more(start - 1))}
      {frames.slice(start, end).map(({ name, line }, offset) =>
        item(
          start + offset,
          <code>
            {name}:{line}
          </code>,
        ),
      )}
      {end < frames.length && item(end, more(frames.length - end))}
    </ol>
  );
}
