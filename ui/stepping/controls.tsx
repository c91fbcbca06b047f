import {
  ArrowUpFromDot,
  ChevronFirst,
  ChevronLast,
  ChevronLeft,
  ChevronRight,
  RedoDot,
  type LucideIcon,
} from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Button } from "../controls/button.tsx";
import type { Move } from "./moves.ts";

interface JumpButtonProps {
  label: string;
  icon: LucideIcon;
  /** Undefined where there is nowhere to go. */
  to: number | undefined;
  onGo: (index: number) => void;
  keys?: string;
  look?: "icon" | "word" | "primary";
}

/** It is never `disabled`, which would drop the keyboard's focus at either end of the run. */
export function JumpButton(props: JumpButtonProps): ReactNode {
  const { label, icon, to, onGo, keys, look = "icon" } = props;
  return (
    <Button
      variant={look === "primary" ? "primary" : "secondary"}
      icon={icon}
      aria-label={look === "icon" ? label : undefined}
      aria-disabled={to === undefined}
      title={keys ?? label}
      className={`touch-manipulation aria-disabled:cursor-default aria-disabled:opacity-50 rtl:*:-scale-x-100 ${look === "icon" ? "" : "grow gap-1! px-1.5! @max-sm:not-[.bg-accent]:*:hidden"}`}
      onClick={() => to !== undefined && onGo(to)}
    >
      {look === "icon" ? undefined : label}
    </Button>
  );
}

interface ControlsProps {
  index: number;
  /** The number of steps, and so the place of the end. */
  end: number;
  targetOf: (move: Move) => number | undefined;
  hasCalls: boolean;
  onGo: (index: number) => void;
}

export function Controls({ index, end, targetOf, hasCalls, onGo }: ControlsProps): ReactNode {
  const t = useTranslations("stepping");
  const position = index < end ? t("position", { step: index + 1, steps: end }) : t("theEnd");
  const button = (
    move: Exclude<Move, "backOver">,
    icon: LucideIcon,
    look?: JumpButtonProps["look"],
  ): ReactNode => (
    <JumpButton
      label={t(`moves.${move}`)}
      keys={t(`keys.${move}`)}
      icon={icon}
      look={look}
      to={targetOf(move)}
      onGo={onGo}
    />
  );
  return (
    <>
      <div className="flex items-center gap-3">
        <input
          type="range"
          aria-label={t("timeline")}
          aria-valuetext={position}
          max={end}
          value={index}
          className="accent-accent h-7 w-0 grow cursor-pointer"
          onChange={(event) => onGo(event.target.valueAsNumber)}
        />
        {/* As wide as it will get, or the timeline would shrink under the finger. */}
        <span
          aria-hidden
          className="text-muted grid text-end text-xs tabular-nums *:[grid-area:1/1]"
        >
          <span>{position}</span>
          <span className="invisible">{t("position", { step: end, steps: end })}</span>
        </span>
      </div>
      <div className="flex flex-wrap gap-1">
        {button("first", ChevronFirst)}
        {button("back", ChevronLeft, "word")}
        {button("next", ChevronRight, "primary")}
        {hasCalls && button("over", RedoDot, "word")}
        {hasCalls && button("out", ArrowUpFromDot, "word")}
        {button("last", ChevronLast)}
      </div>
    </>
  );
}
