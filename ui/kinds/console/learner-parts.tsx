import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Problem } from "#core/api/problems.ts";
import { USUALLY_COMPARED } from "#core/judging/printed-answer.ts";
import { ExampleSections } from "../../learning/example-sections.tsx";
import { TranscriptCase } from "../../transcripts/transcript-case.tsx";

export function ConsoleExamples({ problem }: { problem: Problem }): ReactNode {
  return <ExampleSections problem={problem} Case={TranscriptCase} />;
}

export function WhatCounts({ problem }: { problem: Problem }): ReactNode {
  const t = useTranslations("console.counts");
  const compare = problem.console?.compare ?? USUALLY_COMPARED;
  return (["prompts", "case", "trailingSpaces"] as const)
    .map((name) => t(`${name}.${compare[name] ? "yes" : "no"}`))
    .join(" ");
}
