import type { ReactNode } from "react";
import { load } from "#app/_pages/caller.ts";
import { titled } from "#app/_pages/metadata.ts";
import type { PageProps } from "#app/_pages/props.ts";
import { pageQuerySchema } from "#core/api/common.ts";
import { gradebookAddressSchema } from "#core/api/gradebook.ts";
import { getGradebookPage } from "#server/gradebook/get-gradebook-page.ts";
import { getGradeReturn } from "#server/lti/services/grade-return.ts";
import { requireRound } from "#server/rounds/access.ts";
import { ExamLog } from "#ui/exams/exam-log.tsx";
import { GradebookView } from "#ui/grades/gradebook.tsx";
import { SubmissionsZip } from "#ui/privacy/submissions-zip.tsx";
import { GradeReturnCard } from "#ui/lms/grade-return.tsx";

export const generateMetadata = titled("rounds.tabs.grades");

export default async function RoundGradesPage({
  params,
  searchParams,
}: PageProps<"id">): Promise<ReactNode> {
  const { id, classId } = await load(requireRound, (await params).id);
  const address = gradebookAddressSchema.parse(await searchParams);
  const returned = await load(getGradeReturn, id, pageQuerySchema.parse({}));
  return (
    <>
      {returned.lms && <GradeReturnCard roundId={id} initial={returned} />}
      <GradebookView
        classId={classId}
        gradebook={await load(getGradebookPage, classId, address, id)}
      />
      <SubmissionsZip />
      <ExamLog />
    </>
  );
}
