import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Problem } from "#core/api/problems.ts";
import { firstDifference, USUALLY_COMPARED } from "#core/judging/printed-answer.ts";
import { asTyped, type Transcript } from "#core/judging/transcript.ts";
import { Section } from "../../controls/section.tsx";
import { Prose } from "../../learning/prose.tsx";
import type { CaseProps } from "../kind.ts";
import { SideBySide } from "../stdio/stdio-case.tsx";
import { TranscriptView, TYPED, type Mark } from "./transcript-view.tsx";

export function ConsoleExamples({ problem }: { problem: Problem }): ReactNode {
  const t = useTranslations("learning");
  return problem.examples.map(({ name, input, expected, explanation }, index) => (
    <Section key={name} title={t("example", { number: index + 1 })}>
      <ConsoleCase problem={problem} input={input} expected={expected} />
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

export function ConsoleCase({ problem, input, expected, outcome }: CaseProps): ReactNode {
  const t = useTranslations("console");
  const compare = problem.console?.compare ?? USUALLY_COMPARED;
  const [stdin, answer] = [input.stdin as string, expected as string];
  const example = problem.examples.find(
    (one) => one.input.stdin === stdin && one.expected === answer,
  );
  const wanted = outcome?.expectedTranscript ?? example?.transcript ?? inTwoParts(stdin, answer);
  const actual = outcome?.actual as string | undefined;
  const legend =
    stdin !== "" && t.rich("legend", { typed: (text) => <kbd className={TYPED}>{text}</kbd> });
  if (actual === undefined) {
    return (
      <div className="grid gap-1">
        <TranscriptView label={outcome && t("expected")} transcript={wanted} />
        {legend && <p className="text-muted text-xs">{legend}</p>}
      </div>
    );
  }

  const got = outcome?.transcript ?? inTwoParts(stdin, actual);
  const difference =
    outcome?.verdict === "wrong_answer" ? firstDifference(actual, answer, compare) : undefined;
  const markIn = (tone: Mark["tone"]): Mark | undefined =>
    difference && { ...difference, tone, countsPrompts: compare.prompts };
  return (
    <div className="grid gap-1">
      <SideBySide>
        <TranscriptView label={t("yours")} transcript={got} mark={markIn("bad")} />
        <TranscriptView label={t("expected")} transcript={wanted} mark={markIn("good")} />
      </SideBySide>
      <p className="text-muted text-xs">
        {legend} {difference && t("marked")}
      </p>
    </div>
  );
}

/** For a run that was too long for its transcript to be kept. */
function inTwoParts(stdin: string, printed: string): Transcript {
  return [
    { role: "input", text: shortened(asTyped(stdin)) },
    { role: "output", text: printed },
  ];
}

function shortened(typed: string): string {
  const lines = typed.split("\n");
  return lines.length > 50 ? `${lines.slice(0, 50).join("\n")}\n…\n` : typed;
}
