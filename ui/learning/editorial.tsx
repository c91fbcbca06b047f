import { BookOpen, EyeOff } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import type { Editorial, EditorialPart, Problem } from "#core/api/problems.ts";
import type { Locale } from "#core/locales.ts";
import { api } from "../api/client.ts";
import { useAction } from "../api/use-action.ts";
import { Button } from "../controls/button.tsx";
import { FailureNotice } from "../controls/notice.tsx";
import { EmptyState } from "../controls/page.tsx";
import { ChipTabs } from "../controls/tabs.tsx";
import { WithheldNotice } from "../rounds/withheld-notice.tsx";
import { FallbackNotice, Prose } from "./prose.tsx";

interface EditorialProps {
  problem: Problem;
  /** The learner's, whose tab is shown first. */
  language: string;
}

export function EditorialView({ problem, language }: EditorialProps): ReactNode {
  const t = useTranslations("learning");
  const [editorial, setEditorial] = useState<Editorial>();
  const reveal = useAction(async () => {
    setEditorial(await api(`GET /api/v1/problems/${problem.slug}/editorial`));
  });

  if (problem.withheld?.includes("editorial")) {
    return (
      <div className="p-4">
        <WithheldNotice problem={problem} aid="editorial" />
      </div>
    );
  }
  if (!editorial) {
    const action = (
      <>
        <Button busy={reveal.busy} onClick={() => reveal.start()}>
          {t("reveal")}
        </Button>
        <FailureNotice failure={reveal.failure} />
      </>
    );
    return (
      <EmptyState icon={EyeOff} action={action}>
        {t("spoiler")}
      </EmptyState>
    );
  }
  if (editorial.sections.length === 0)
    return <EmptyState icon={BookOpen}>{t("noEditorial")}</EmptyState>;

  return (
    <article className="mx-auto flex max-w-3xl flex-col gap-10 p-4 text-[15px] sm:p-6">
      {editorial.sections.map(({ name, locale, parts }) => (
        <section key={name} className="flex flex-col gap-4">
          <h2 className="border-b pb-2 text-xl font-semibold">{t(`sections.${name}`)}</h2>
          <FallbackNotice locale={locale} />
          {parts.map((part, index) => (
            <Part key={index} part={part} locale={locale} problem={problem} language={language} />
          ))}
        </section>
      ))}
    </article>
  );
}

function Part(props: EditorialProps & { part: EditorialPart; locale: Locale }): ReactNode {
  const { part, locale, problem, language } = props;
  const t = useTranslations("workspace");
  const [chosen, choose] = useState(language);
  if ("html" in part) return <Prose html={part.html} locale={locale} />;

  const tabs = problem.languages.flatMap(({ id, name }) => {
    const solution = part.solutions.find((filed) => filed.language === id);
    return solution
      ? [{ id, label: name, content: <Prose html={solution.html} locale="en" /> }]
      : [];
  });
  const selected = (tabs.find(({ id }) => id === chosen) ?? tabs[0])?.id;
  return <ChipTabs label={t("language")} tabs={tabs} selected={selected} onSelect={choose} />;
}
