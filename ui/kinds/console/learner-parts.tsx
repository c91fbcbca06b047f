import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Problem } from "#core/api/problems.ts";
import { USUALLY_COMPARED } from "#core/judging/printed-answer.ts";
import { Section } from "../../controls/section.tsx";
import { Prose } from "../../learning/prose.tsx";
import { TranscriptCase } from "../../transcripts/transcript-case.tsx";

export function ConsoleExamples({ problem }: { problem: Problem }): ReactNode {
  const t = useTranslations("learning");
  return problem.examples.map(({ name, input, expected, explanation }, index) => (
    <Section key={name} title={t("example", { number: index + 1 })}>
      <TranscriptCase problem={problem} input={input} expected={expected} />
      <Prose html={explanation} locale={problem.texts.locale} />
    </Section>
  ));
}

export function WhatCounts({ problem }: { problem: Problem }): ReactNode {
  const t = useTranslations("console.counts");
  const compare = problem.console?.compare ?? USUALLY_COMPARED;
  return (["prompts", "case", "trailingSpaces"] as const)
    .map((name) => t(`${name}.${compare[name] ? "yes" : "no"}`))
    .join(" ");
}
