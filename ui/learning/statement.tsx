import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Problem } from "#core/api/problems.ts";
import { Badge } from "../controls/notice.tsx";
import { Section } from "../controls/section.tsx";
import { Link } from "../i18n/link.tsx";
import { viewOf } from "../kinds/kinds.ts";
import { DifficultyBadge, useTagName } from "../problems/badges.tsx";
import { CodeRulesList } from "./code-rules.tsx";
import { Credits } from "./credits.tsx";
import { GivenFiles } from "./given-files.tsx";
import { Prose } from "./prose.tsx";

interface StatementProps {
  problem: Problem;
  solved: boolean;
  hints: ReactNode;
}

export function Statement({ problem, solved, hints }: StatementProps): ReactNode {
  const t = useTranslations();
  const tagName = useTagName();
  const { texts, limits } = problem;
  const { Text, Examples, LimitsNote } = viewOf(problem);
  const { locale } = texts;
  return (
    <article className="mx-auto flex max-w-3xl flex-col gap-7 p-4 text-[15px] sm:p-6">
      <div className="flex flex-col gap-3">
        <h1 className="text-2xl font-semibold wrap-anywhere">{problem.title}</h1>
        <div className="flex flex-wrap gap-1.5">
          <DifficultyBadge difficulty={problem.difficulty} />
          <Badge tone="accent">{t("problems.points", { points: problem.points })}</Badge>
          {problem.tags.map((tag) => (
            <Badge key={tag}>{tagName(tag)}</Badge>
          ))}
          {solved && <Badge tone="good">{t("problems.solved")}</Badge>}
          <Link
            href={`/problems/${problem.slug}/leaderboard`}
            className="link ms-auto text-xs leading-5"
          >
            {t("leaderboard.ofProblem")}
          </Link>
        </div>
        <Text problem={problem} />
      </div>

      <GivenFiles files={problem.files} />
      <Examples problem={problem} />

      <Section title={t("learning.constraints")}>
        <Prose html={texts.constraints} locale={locale} />
        <CodeRulesList rules={problem.rules} />
        <p className="text-muted text-sm leading-6">
          {t("learning.limits", { seconds: limits.timeMs / 1000, megabytes: limits.memoryMb })}{" "}
          {LimitsNote && <LimitsNote problem={problem} />}
        </p>
      </Section>
      {texts.followUp && (
        <Section title={t("learning.followUp")}>
          <Prose html={texts.followUp} locale={locale} />
        </Section>
      )}
      {hints}
      <Credits credits={problem.credits} />
    </article>
  );
}
