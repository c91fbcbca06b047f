"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Conversation } from "#core/api/comments.ts";
import type { Problem } from "#core/api/problems.ts";
import type { Input } from "#core/values/value.ts";
import { BesideDrawing } from "../boards/beside-drawing.tsx";
import { Visualization } from "../boards/visualization.tsx";
import { buttonStyle } from "../controls/button.tsx";
import { Card, Page } from "../controls/page.tsx";
import { Link } from "../i18n/link.tsx";
import { viewOf } from "../kinds/kinds.ts";
import { TextBlock } from "../results/text-block.tsx";
import { InputFigures } from "../structures/figures.tsx";
import { Thread } from "./thread.tsx";

interface QuestionPageProps {
  question: Conversation;
  problem: Problem;
}

export function QuestionPage({ question, problem }: QuestionPageProps): ReactNode {
  const t = useTranslations();
  const { conversation, language, source, input } = question;
  const about = [
    conversation.learner.name,
    conversation.className,
    problem.languages.find(({ id }) => id === language)?.name ?? language,
  ];
  return (
    <Page
      title={problem.title}
      lead={about.map((text, index) => (
        <span key={index}>
          {index > 0 && " · "}
          <bdi>{text}</bdi>
        </span>
      ))}
      actions={
        <Link href={`/problems/${problem.slug}`} className={buttonStyle("secondary")}>
          {t("submissions.openProblem")}
        </Link>
      }
    >
      <Card className="p-4 sm:p-6">
        <Thread
          subject={`/api/v1/conversations/${conversation.id}`}
          initial={question}
          source={source}
        >
          {input && <FailingInput problem={problem} input={input} />}
        </Thread>
      </Card>
    </Page>
  );
}

function FailingInput({ problem, input }: { problem: Problem; input: Input }): ReactNode {
  const t = useTranslations("comments.ask");
  const { isDrawn, showInput } = viewOf(problem);
  return (
    <BesideDrawing
      drawing={
        isDrawn && <Visualization name={problem.visualizer} input={input} result={undefined} />
      }
    >
      <TextBlock label={t("input")} text={showInput(input)} />
      <InputFigures signature={problem.signature} input={input} />
    </BesideDrawing>
  );
}
