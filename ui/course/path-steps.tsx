import { ArrowDown, ArrowUp, X } from "lucide-react";
import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { ProblemChoice } from "#core/api/problems.ts";
import { PATH_LIMITS } from "#core/course/limits.ts";
import { IconButton } from "../controls/button.tsx";
import { Badge } from "../controls/notice.tsx";
import { ProblemPicker } from "../problems/problem-picker.tsx";

interface PathStepsProps {
  steps: string[];
  choices: ProblemChoice[];
  onChange: (steps: string[]) => void;
}

export function PathSteps({ steps, choices, onChange }: PathStepsProps): ReactNode {
  const t = useTranslations("course.paths");
  const form = useTranslations("rounds.form");
  const format = useFormatter();
  return (
    <fieldset className="min-w-0">
      <legend className="mb-1.5 text-sm font-medium">{t("steps")}</legend>
      <ol className="mb-2 empty:hidden">
        {steps.map((slug, position) => {
          const { title = slug, isPublic } = choices.find((one) => one.slug === slug) ?? {};
          const others = steps.toSpliced(position, 1);
          return (
            <li key={slug} className="flex items-center gap-1 text-sm">
              <span className="text-muted w-6 shrink-0">{format.number(position + 1)}</span>
              <span className="min-w-0 flex-1 font-medium wrap-anywhere">
                <bdi>{title}</bdi> {isPublic === false && <Badge>{form("private")}</Badge>}
              </span>
              <IconButton
                icon={ArrowUp}
                label={form("moveUp", { title })}
                disabled={position === 0}
                onClick={() => onChange(others.toSpliced(position - 1, 0, slug))}
              />
              <IconButton
                icon={ArrowDown}
                label={t("moveDown", { title })}
                disabled={position === others.length}
                onClick={() => onChange(others.toSpliced(position + 1, 0, slug))}
              />
              <IconButton
                icon={X}
                label={form("remove", { title })}
                onClick={() => onChange(others)}
              />
            </li>
          );
        })}
      </ol>
      <ProblemPicker
        choices={choices}
        chosen={steps}
        limit={PATH_LIMITS.steps}
        onPick={(slug) => onChange([...steps, slug])}
      />
      <p className="text-muted mt-2 text-xs leading-5">{t("stepsHint")}</p>
    </fieldset>
  );
}
