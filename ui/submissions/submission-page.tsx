"use client";

import { useTranslations } from "next-intl";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import type { Comments } from "#core/api/comments.ts";
import type { AccountWork } from "#core/api/my-work.ts";
import type { Problem } from "#core/api/problems.ts";
import type { Submission } from "#core/api/submissions.ts";
import { isSettled } from "#core/judging/progress.ts";
import { replace } from "#core/learning/local-draft.ts";
import { SubmissionCode } from "../comments/submission-code.tsx";
import { buttonStyle } from "../controls/button.tsx";
import { Card, Page } from "../controls/page.tsx";
import { Link } from "../i18n/link.tsx";
import { useSiteLocale } from "../i18n/locale.ts";
import { Time } from "../i18n/time.tsx";
import { SubmissionResult } from "../results/submission-result.tsx";
import { useWork } from "../workspace/saving/use-work.ts";
import { EditThisCode } from "./edit-this-code.tsx";
import { useLiveSubmission } from "./use-live-submission.ts";

interface SubmissionPageProps {
  initial: Submission;
  problem: Problem;
  account: AccountWork | undefined;
  comments: Comments | undefined;
}

export function SubmissionPage({
  initial,
  problem,
  account,
  comments,
}: SubmissionPageProps): ReactNode {
  const t = useTranslations("submissions");
  const {
    submission = initial,
    testsDone,
    place,
  } = useLiveSubmission(isSettled(initial) ? undefined : { id: initial.id });
  const { language, source } = submission;
  const work = useWork(problem, account);
  const [router, locale] = [useRouter(), useSiteLocale()];

  function openInEditor(): void {
    work.change(language, (draft) => replace(draft, source));
    router.push(`/${locale}/problems/${problem.slug}?language=${language}`);
  }

  return (
    <Page
      title={problem.title}
      lead={t.rich("sent", {
        language: submission.languageName,
        time: () => <Time at={submission.receivedAt} />,
      })}
      actions={
        <>
          <EditThisCode problem={problem} language={language} onConfirm={openInEditor} />
          <Link href={`/problems/${problem.slug}`} className={buttonStyle("secondary")}>
            {t("openProblem")}
          </Link>
        </>
      }
    >
      <Card className="flex flex-col gap-5 p-4 sm:p-6">
        <SubmissionResult
          problem={problem}
          submission={submission}
          testsDone={testsDone}
          place={place}
        />
        <SubmissionCode submission={submission} comments={comments} />
      </Card>
    </Page>
  );
}
