import { ArrowUp, X } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { RoundChoices } from "#core/api/rounds.ts";
import { letterOf, ROUND_LIMITS } from "#core/rounds/rules.ts";
import { IconButton } from "../../controls/button.tsx";
import { Badge } from "../../controls/notice.tsx";
import { NumberInput } from "../../controls/number-input.tsx";
import { ProblemPicker } from "../../problems/problem-picker.tsx";
import { Part, type PartProps } from "./part.tsx";

export function ProblemsPart(props: PartProps & { choices: RoundChoices["problems"] }): ReactNode {
  const { settings, change, choices } = props;
  const t = useTranslations("rounds");
  const { problems } = settings;
  return (
    <Part title={t("problems")}>
      <ol className="grid gap-2 empty:hidden sm:col-span-2">
        {problems.map((problem, position) => {
          const { slug, weight } = problem;
          const { title = slug, isPublic } = choices.find((one) => one.slug === slug) ?? {};
          const others = problems.toSpliced(position, 1);
          return (
            <li key={slug} className="flex flex-wrap items-center gap-2 text-sm">
              <span className="text-muted w-4">{letterOf(position)}</span>
              <span className="min-w-0 flex-1 basis-48 font-medium max-sm:basis-5/6">
                <bdi>{title}</bdi> {!isPublic && <Badge>{t("form.private")}</Badge>}
              </span>
              <span aria-hidden className="text-muted text-xs max-sm:ms-6">
                {t("weight")}
              </span>
              <NumberInput
                aria-label={t("form.weightOf", { title })}
                className="max-w-20"
                name={`problems.${String(position)}.weight`}
                whole
                required
                value={weight}
                onChange={(weight = NaN) =>
                  change({ problems: problems.with(position, { slug, weight }) })
                }
              />
              <IconButton
                icon={ArrowUp}
                label={t("form.moveUp", { title })}
                disabled={position === 0}
                onClick={() => change({ problems: others.toSpliced(position - 1, 0, problem) })}
              />
              <IconButton
                icon={X}
                label={t("form.remove", { title })}
                onClick={() => change({ problems: others })}
              />
            </li>
          );
        })}
      </ol>
      <ProblemPicker
        choices={choices}
        chosen={problems.map(({ slug }) => slug)}
        limit={ROUND_LIMITS.problems}
        onPick={(slug) => change({ problems: [...problems, { slug, weight: 100 }] })}
      />
      <p className="text-muted text-xs leading-5 sm:col-span-2">{t("form.problemsHint")}</p>
    </Part>
  );
}
