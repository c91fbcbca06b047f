import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { SideBySide } from "../../results/side-by-side.tsx";
import { TextBlock } from "../../results/text-block.tsx";
import type { CaseProps } from "../kind.ts";
import { OutputDiff } from "./output-diff.tsx";

/** `expected` is null where no reference solution could give it. */
export function StdioCase({ problem, input, expected, outcome }: CaseProps): ReactNode {
  const t = useTranslations();
  const actual = outcome?.actual;
  const isInteractive = problem.stdio?.isInteractive;
  const answer = typeof expected === "string" && !isInteractive ? expected : undefined;
  const label = t(problem.severalAnswers ? "results.oneRightAnswer" : "stdio.expectedOutput");
  const isCompared =
    outcome?.verdict === "wrong_answer" && typeof actual === "string" && answer !== undefined;
  return (
    <div className="grid gap-2.5">
      {isCompared && <OutputDiff actual={actual} expected={answer} expectedLabel={label} />}
      <SideBySide>
        <TextBlock
          label={t(isInteractive ? "stdio.judgeInput" : "results.input")}
          text={input.stdin as string}
        />
        {!isCompared && typeof actual === "string" && (
          <TextBlock label={t("stdio.yourOutput")} text={actual} />
        )}
        {!isCompared && answer !== undefined && <TextBlock label={label} text={answer} />}
      </SideBySide>
      {outcome?.staffNote && <TextBlock label={t("stdio.staffNote")} text={outcome.staffNote} />}
    </div>
  );
}
