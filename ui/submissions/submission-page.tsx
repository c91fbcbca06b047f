"use client";

import { useTranslations } from "next-intl";
import { useRouter } from "next/navigation";
import { Suspense, type ReactNode } from "react";
import type { Comments } from "#core/api/comments.ts";
import type { AccountWork } from "#core/api/my-work.ts";
import type { Problem } from "#core/api/problems.ts";
import type { Submission } from "#core/api/submissions.ts";
import { isSettled } from "#core/judging/progress.ts";
import { replace } from "#core/learning/local-draft.ts";
import { lazyPart } from "../browser/lazy-part.tsx";
import { SubmissionCode } from "../comments/submission-code.tsx";
import { buttonStyle } from "../controls/button.tsx";
import { Card, Page } from "../controls/page.tsx";
import { Link } from "../i18n/link.tsx";
import { useSiteLocale } from "../i18n/locale.ts";
import { Time } from "../i18n/time.tsx";
import { SubmissionResult } from "../results/submission-result.tsx";
import { useWork } from "../workspace/saving/use-work.ts";
import { useStepping } from "../workspace/use-stepping.ts";
import { EditThisCode } from "./edit-this-code.tsx";
import { useLiveSubmission } from "./use-live-submission.ts";

const Stepper = lazyPart(() => import("../stepping/stepper.tsx"));

interface SubmissionPageProps {
  initial: Submission;
  /** Undefined for the reader's own. */
  authorName: string | undefined;
  problem: Problem;
  account: AccountWork | undefined;
  comments: Comments | undefined;
}

export function SubmissionPage({
  initial,
  authorName,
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
  const stepping = useStepping(problem, work.key.owner);
  const [router, locale] = [useRouter(), useSiteLocale()];

  function openInEditor(): void {
    work.change(language, (draft) => replace(draft, source));
    router.push(`/${locale}/problems/${problem.slug}?language=${language}`);
  }

  return (
    <Page
      title={problem.title}
      lead={t.rich(authorName === undefined ? "sent" : "sentBy", {
        author: () => <bdi>{authorName}</bdi>,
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
          onStep={stepping.starterFor(submission)}
        />
        {stepping.stepped && (
          <div className="h-[min(44rem,90dvh)] overflow-hidden rounded-xl border">
            <Suspense>
              <Stepper
                key={stepping.stepped.key}
                showsCode
                problem={problem}
                stepped={stepping.stepped}
                onLine={stepping.setLine}
                onClose={stepping.stop}
              />
            </Suspense>
          </div>
        )}
        <SubmissionCode submission={submission} comments={comments} />
      </Card>
    </Page>
  );
}
