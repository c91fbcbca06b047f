import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Problem } from "#core/api/problems.ts";
import type { Transcript } from "#core/judging/transcript.ts";
import { ExampleSections } from "../../learning/example-sections.tsx";
import { SideBySide } from "../../results/side-by-side.tsx";
import { TextBlock } from "../../results/text-block.tsx";
import { inTwoParts, TranscriptCase } from "../../transcripts/transcript-case.tsx";
import { TranscriptView } from "../../transcripts/transcript-view.tsx";
import type { CaseProps } from "../kind.ts";

export function SnippetExamples({ problem }: { problem: Problem }): ReactNode {
  return <ExampleSections problem={problem} Case={SnippetCase} />;
}

export function HowItIsTested(): ReactNode {
  return useTranslations("snippet")("howItIsTested");
}

/** `expected` is null for a learner's own snippet. */
export function SnippetCase({ problem, input, expected, outcome }: CaseProps): ReactNode {
  const t = useTranslations("snippet");
  const { code, stdin = "" } = input as { code: string; stdin?: string };
  const snippet = code.trim() !== "" && <TextBlock label={t("code")} text={code.trimEnd()} />;
  const beside = (label: string, transcript: Transcript): ReactNode => (
    <SideBySide>
      {snippet}
      <TranscriptView label={label} transcript={transcript} />
    </SideBySide>
  );
  if (expected === null) {
    const printed = (outcome?.actual ?? "") as string;
    return beside(t("printed"), outcome?.transcript ?? inTwoParts(stdin, printed));
  }
  if (outcome?.actual === undefined) {
    const example = problem.examples.find(
      (one) => one.input.code === code && one.input.stdin === input.stdin,
    );
    return beside(t("mustPrint"), example?.transcript ?? inTwoParts(stdin, expected as string));
  }
  return (
    <div className="grid gap-2.5">
      {snippet}
      <TranscriptCase problem={problem} input={{ stdin }} expected={expected} outcome={outcome} />
    </div>
  );
}
