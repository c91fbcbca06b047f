import { Check } from "lucide-react";
import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { ListedProblem, PathGroup } from "#core/problems/catalogue-page.ts";
import { Card } from "../controls/page.tsx";
import { ProgressBar } from "../controls/progress-bar.tsx";
import { Link } from "../i18n/link.tsx";
import { DifficultyBadge, useTagName } from "./badges.tsx";

export function ProblemGroup({ path, problems, done, total }: PathGroup): ReactNode {
  const t = useTranslations("problems");
  const progress = t("progress", { done, total });
  return (
    <Card className="overflow-hidden">
      <div className="flex items-center justify-between gap-4 p-4 sm:px-5">
        <div className="min-w-0 wrap-anywhere">
          <h2 className="text-lg font-semibold">
            <bdi>{path?.title ?? t("others")}</bdi>
          </h2>
          <p className="text-muted text-sm">
            <bdi>{path?.summary}</bdi>
          </p>
        </div>
        <div className="text-muted grid w-28 shrink-0 gap-1.5 text-end text-xs">
          {progress}
          <ProgressBar label={progress} done={done} total={total} />
        </div>
      </div>
      <ol>
        {problems.map((problem) => (
          <Row key={problem.slug} problem={problem} />
        ))}
      </ol>
    </Card>
  );
}

function Row({ problem }: { problem: ListedProblem }): ReactNode {
  const t = useTranslations("problems");
  const format = useFormatter();
  const tagName = useTagName();
  return (
    <li className="border-t">
      <Link
        href={`/problems/${problem.slug}`}
        className="hover:bg-sunken flex items-center gap-3 px-4 py-3 -outline-offset-2 sm:gap-4 sm:px-5"
      >
        {problem.solved ? (
          <Check
            role="img"
            aria-label={t("solved")}
            className="bg-good-soft text-good size-7 shrink-0 rounded-full p-1.5"
            strokeWidth={3}
          />
        ) : (
          <span className="text-muted grid size-7 shrink-0 place-items-center rounded-full border text-xs">
            {format.number(problem.step)}
          </span>
        )}
        <span className="grid min-w-0 flex-1 gap-0.5">
          <span className="font-medium wrap-anywhere">{problem.title}</span>
          <span className="text-muted text-xs">{problem.tags.map(tagName).join(" · ")}</span>
        </span>
        <span className="flex items-end gap-x-4 gap-y-1 max-sm:flex-col sm:items-center">
          <DifficultyBadge difficulty={problem.difficulty} />
          <span className="text-muted text-end text-xs sm:w-20 sm:text-sm">
            {t("points", { points: problem.points })}
          </span>
        </span>
      </Link>
    </li>
  );
}
