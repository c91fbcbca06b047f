import type { ReactNode } from "react";
import { load } from "#app/_pages/caller.ts";
import { titled } from "#app/_pages/metadata.ts";
import type { PageProps } from "#app/_pages/props.ts";
import { getDraftState } from "#server/authoring/draft/draft-state.ts";
import { getSharing } from "#server/authoring/sharing.ts";
import { getProblem } from "#server/learning/get-problem.ts";
import { listKeptAnswers } from "#server/mistakes/kept-answers.ts";
import { Overview } from "#ui/authoring/overview.tsx";
import { KeptAnswers } from "#ui/mistakes/kept-answers.tsx";

export const generateMetadata = titled("teach.tabs.overview");

export default async function OverviewPage({ params }: PageProps<"slug">): Promise<ReactNode> {
  const { slug } = await params;
  const answers = await load(listKeptAnswers, slug);
  return (
    <>
      <Overview state={await load(getDraftState, slug)} sharing={await load(getSharing, slug)} />
      {answers.length > 0 && (
        <KeptAnswers problem={await load(getProblem, slug)} answers={answers} />
      )}
    </>
  );
}
