import { Inbox, LogIn } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { SubmissionSummary } from "#core/api/submissions.ts";
import { SignInLink } from "../accounts/sign-in-link.tsx";
import { PagedList } from "../api/paged-list.tsx";
import { EmptyState } from "../controls/page.tsx";
import { useViewer } from "../shell/viewer.tsx";
import { SUBMISSION_ROW, SubmissionLine } from "../submissions/submission-line.tsx";

interface ProblemHistoryProps {
  slug: string;
  /** The list is fetched again when this one changes. */
  latest: SubmissionSummary | undefined;
  onOpen: (id: string) => void;
}

export default function ProblemHistory({ slug, latest, onOpen }: ProblemHistoryProps): ReactNode {
  const t = useTranslations("submissions");
  if (!useViewer())
    return (
      <EmptyState icon={LogIn} action={<SignInLink />}>
        {t("signInFirst")}
      </EmptyState>
    );
  return (
    <PagedList<SubmissionSummary>
      path={`/api/v1/submissions?problem=${slug}`}
      revision={latest && `${latest.id}:${latest.status}:${latest.verdict ?? ""}`}
      empty={<EmptyState icon={Inbox}>{t("empty")}</EmptyState>}
    >
      {(rows) => (
        <ul>
          {rows.map((row) => (
            <li key={row.id} className="border-b">
              <button type="button" className={SUBMISSION_ROW} onClick={() => onOpen(row.id)}>
                <SubmissionLine submission={row} />
              </button>
            </li>
          ))}
        </ul>
      )}
    </PagedList>
  );
}
