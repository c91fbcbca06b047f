import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { load, pageCaller } from "#app/_pages/caller.ts";
import { titled } from "#app/_pages/metadata.ts";
import type { PageProps } from "#app/_pages/props.ts";
import { getConversation } from "#server/comments/get-comments.ts";
import { getProblem } from "#server/learning/get-problem.ts";
import { QuestionPage } from "#ui/comments/question-page.tsx";

export const generateMetadata = titled("comments.question");

export default async function ConversationPage({ params }: PageProps<"id">): Promise<ReactNode> {
  const question = await load(getConversation, (await params).id);
  const { submissionId, problem } = question.conversation;
  const { locale } = await pageCaller();
  if (submissionId) redirect(`/${locale}/submissions/${submissionId}#comments`);
  return <QuestionPage question={question} problem={await load(getProblem, problem)} />;
}
