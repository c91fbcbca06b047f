import { useTranslations } from "next-intl";
import { memo, type ReactNode } from "react";
import { takesCalls } from "#core/problems/signature.ts";
import { BesideDrawing } from "../../boards/beside-drawing.tsx";
import { Visualization } from "../../boards/visualization.tsx";
import { Notice } from "../../controls/notice.tsx";
import { formatInput, formatValue } from "../../results/format-value.ts";
import { TextBlock } from "../../results/text-block.tsx";
import { AnswerFigures, InputFigures } from "../../structures/figures.tsx";
import type { CaseProps } from "../kind.ts";
import { isThrow } from "./is-throw.ts";
import { LazyCallTable } from "./lazy-call-table.tsx";

// Memoized, because a result can hold a million numbers and the workspace renders on every key.
export const FunctionCase = memo(function FunctionCase(props: CaseProps): ReactNode {
  const { problem, input, expected, outcome, textOnly } = props;
  const { signature } = problem;
  const t = useTranslations("results");
  const inputFigures = <InputFigures signature={signature} input={input} />;
  if (takesCalls(signature)) {
    return (
      <div className="grid min-w-0 gap-2.5">
        <LazyCallTable {...props} />
        {inputFigures}
      </div>
    );
  }

  const drawn = outcome ? outcome.actual : expected;
  const answers = <Answers {...props} />;
  return (
    <BesideDrawing
      drawingFirst={outcome !== undefined}
      drawing={
        !textOnly && <Visualization name={problem.visualizer} input={input} result={drawn} />
      }
    >
      {outcome && answers}
      {signature.parameters.length > 0 && (
        <TextBlock label={t("input")} text={formatInput(input)} />
      )}
      {inputFigures}
      {!outcome && answers}
    </BesideDrawing>
  );
});

function Answers(props: CaseProps): ReactNode {
  const { problem, input, expected, outcome } = props;
  const { signature } = problem;
  const t = useTranslations("results");
  const name = signature.changes;
  const right = t(problem.severalAnswers ? "oneRightAnswer" : "expected");
  const titles = name
    ? { expected: t("afterCall", { title: right, name }), actual: t("afterYourCall", { name }) }
    : { expected: right, actual: t("returned") };
  const textOf = (answer: unknown): string =>
    isThrow(signature, answer) ? t("throws") : formatValue(answer);
  const figures = <AnswerFigures {...props} titles={titles} />;
  const isUntouched =
    name && outcome?.verdict === "wrong_answer" && textOf(outcome.actual) === textOf(input[name]);
  return (
    <>
      {isUntouched && <Notice tone="accent">{t("untouched", { name })}</Notice>}
      {outcome && figures}
      {outcome?.actual !== undefined && (
        <TextBlock
          label={titles.actual}
          text={textOf(outcome.actual)}
          isWrong={outcome.verdict !== "accepted"}
        />
      )}
      <TextBlock label={titles.expected} text={textOf(expected)} />
      {!outcome && figures}
    </>
  );
}
