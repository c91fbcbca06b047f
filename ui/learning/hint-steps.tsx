import { Lightbulb } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Hints, Problem } from "#core/api/problems.ts";
import { useAction } from "../api/use-action.ts";
import { Button } from "../controls/button.tsx";
import { FailureNotice } from "../controls/notice.tsx";
import { Section } from "../controls/section.tsx";
import { WithheldNotice } from "../rounds/withheld-notice.tsx";
import { FallbackNotice, Prose } from "./prose.tsx";

interface HintStepsProps {
  problem: Problem;
  hints: Hints;
  onOpen: (count: number) => Promise<void>;
}

export function HintSteps({ problem, hints: { opened }, onOpen }: HintStepsProps): ReactNode {
  const t = useTranslations("learning");
  const { hintCount } = problem;
  const next = opened.length + 1;
  const open = useAction(() => onOpen(next));
  if (hintCount === 0) return null;
  if (problem.withheld?.includes("hints")) return <WithheldNotice problem={problem} aid="hints" />;

  return (
    <Section
      title={t("hints")}
      aside={
        <p className="text-muted text-sm">
          {t("hintsOpened", { count: opened.length, total: hintCount })}
        </p>
      }
    >
      {opened[0] && <FallbackNotice locale={opened[0].locale} />}
      <ol aria-live="polite" className="grid gap-2 empty:sr-only">
        {opened.map((hint, index) => (
          <li key={index} className="border-s-warn min-w-0 rounded-lg border border-s-4 px-4 py-3">
            <p className="text-warn text-xs font-semibold">{t("hint", { number: index + 1 })}</p>
            <Prose {...hint} />
          </li>
        ))}
      </ol>
      <FailureNotice failure={open.failure} />
      {next <= hintCount && (
        <Button
          icon={Lightbulb}
          className="self-start"
          busy={open.busy}
          onClick={() => open.start()}
        >
          {t("openHint", { number: next })}
        </Button>
      )}
    </Section>
  );
}
