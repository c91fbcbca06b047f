import clsx from "clsx";
import { Check, Minus, Pencil, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import type { LearnerState } from "#core/rounds/learner-state.ts";
import { TONES } from "../controls/notice.tsx";

const LOOKS = {
  not_started: { Icon: Minus, tone: "text-muted" },
  trying: { Icon: Pencil, tone: TONES.warn },
  stuck: { Icon: TriangleAlert, tone: `${TONES.bad} ring-bad font-semibold ring-1` },
  solved: { Icon: Check, tone: TONES.good },
};

/** Each state has a sign of its own, besides its colour. */
export function StateMark(props: { state: LearnerState; children?: ReactNode }): ReactNode {
  const { Icon, tone } = LOOKS[props.state];
  return (
    <span
      className={clsx(
        "inline-flex h-7 min-w-12 items-center justify-center gap-1 rounded-md px-2 text-xs whitespace-nowrap",
        tone,
      )}
    >
      <Icon className="size-3.5 shrink-0" />
      {props.children}
    </span>
  );
}
