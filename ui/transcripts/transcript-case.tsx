import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { answerIn, firstDifference, USUALLY_COMPARED } from "#core/judging/printed-answer.ts";
import { asTyped, type Transcript } from "#core/judging/transcript.ts";
import { markedIn } from "#core/kinds/console/pasted.ts";
import type { CaseProps } from "../kinds/kind.ts";
import { SideBySide } from "../results/side-by-side.tsx";
import { TranscriptView, TYPED, type Mark } from "./transcript-view.tsx";

/** What a test expects at a terminal and, after a run, what the program did. */
export function TranscriptCase({ problem, input, expected, outcome }: CaseProps): ReactNode {
  const t = useTranslations("console");
  const compare = problem.console?.compare ?? USUALLY_COMPARED;
  const [stdin, written] = [input.stdin as string, expected as string];
  const example = problem.examples.find(
    (one) => one.input.stdin === stdin && one.expected === written,
  );
  const marked = problem.console?.answersOwnInputs ? undefined : markedIn(written, stdin);
  const answer = marked ? answerIn(marked, compare) : written;
  const apart = problem.console?.echo && !marked ? "" : stdin;
  const wanted =
    outcome?.expectedTranscript ?? example?.transcript ?? marked ?? inTwoParts(apart, answer);
  const actual = outcome?.actual as string | undefined;
  const legend =
    apart !== "" && t.rich("legend", { typed: (text) => <kbd className={TYPED}>{text}</kbd> });
  if (actual === undefined) {
    return (
      <div className="grid gap-1">
        <TranscriptView label={outcome && t("expected")} transcript={wanted} />
        {legend && <p className="text-muted text-xs">{legend}</p>}
      </div>
    );
  }

  // The mark is placed by the answer's lines, which a written one may break elsewhere.
  const shown = outcome?.transcript;
  const got =
    shown && answerIn(shown, compare).startsWith(actual) ? shown : inTwoParts(apart, actual);
  const difference =
    outcome?.verdict === "wrong_answer" ? firstDifference(actual, answer, compare) : undefined;
  const markIn = (tone: Mark["tone"]): Mark | undefined =>
    difference && { ...difference, tone, countsPrompts: compare.prompts };
  return (
    <div className="grid gap-1">
      <SideBySide>
        <TranscriptView label={t("got")} transcript={got} mark={markIn("bad")} />
        <TranscriptView label={t("expected")} transcript={wanted} mark={markIn("good")} />
      </SideBySide>
      <p className="text-muted text-xs">
        {legend} {difference && t("marked")}
      </p>
    </div>
  );
}

/** For a run that was too long for its transcript to be kept, or an answer that has none. */
export function inTwoParts(stdin: string, printed: string): Transcript {
  return [
    { role: "input", text: shortened(asTyped(stdin)) },
    { role: "output", text: printed },
  ];
}

function shortened(typed: string): string {
  const lines = typed.split("\n");
  return lines.length > 50 ? `${lines.slice(0, 50).join("\n")}\n…\n` : typed;
}
