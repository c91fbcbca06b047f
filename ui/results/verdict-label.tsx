import clsx from "clsx";
import { CircleCheck, CircleX, CloudAlert, EyeOff, LoaderCircle, Check, X } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { JudgingStatus, Verdict } from "#core/judging/verdict.ts";

const LOOKS = {
  accepted: { Icon: CircleCheck, colour: "text-good" },
  rejected: { Icon: CircleX, colour: "text-bad" },
  failed: { Icon: CloudAlert, colour: "text-warn" },
  hidden: { Icon: EyeOff, colour: "text-ink" },
  waiting: { Icon: LoaderCircle, colour: "text-muted [&>svg]:animate-spin" },
};

interface VerdictLabelProps {
  verdict: Verdict | null;
  status?: JudgingStatus;
  /** In place of the verdict's name. */
  children?: string;
}

export function VerdictLabel({ verdict, status = "done", children }: VerdictLabelProps): ReactNode {
  const t = useTranslations("results");
  const pending = status === "failed" ? "failed" : status === "done" ? "hidden" : "waiting";
  const { Icon, colour } =
    LOOKS[verdict ? (verdict === "accepted" ? verdict : "rejected") : pending];
  return (
    <span className={clsx("inline-flex items-center gap-1.5 font-semibold", colour)}>
      <Icon className="size-[1.1em] shrink-0" />
      {children ?? (verdict ? t(`verdicts.${verdict}`) : t(`statuses.${status}`))}
    </span>
  );
}

/** A tick or a cross, beside one test's name. */
export function VerdictMark({ verdict }: { verdict: Verdict }): ReactNode {
  const label = useTranslations("results.verdicts")(verdict);
  const [Icon, colour] = verdict === "accepted" ? [Check, "text-good"] : [X, "text-bad"];
  return <Icon role="img" aria-label={label} className={clsx("size-4 shrink-0", colour)} />;
}
