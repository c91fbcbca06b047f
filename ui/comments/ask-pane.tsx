import { ChevronDown, LogIn, MessageCircleOff } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import useSWR from "swr";
import type { Askable, InboxRow } from "#core/api/comments.ts";
import type { Problem } from "#core/api/problems.ts";
import type { Attempt } from "#core/api/submissions.ts";
import type { Input } from "#core/values/value.ts";
import { SignInLink } from "../accounts/sign-in-link.tsx";
import { api } from "../api/client.ts";
import { PagedList } from "../api/paged-list.tsx";
import { buttonStyle } from "../controls/button.tsx";
import { FailureNotice, Loading } from "../controls/notice.tsx";
import { EmptyState } from "../controls/page.tsx";
import { Link } from "../i18n/link.tsx";
import { Time } from "../i18n/time.tsx";
import { useViewer } from "../shell/viewer.tsx";
import type { Attempting } from "../workspace/use-attempt.ts";
import { AskForm } from "./ask-form.tsx";
import { Thread } from "./thread.tsx";
import { UnreadDot } from "./unread-dot.tsx";
import { useUnread } from "./use-unread.ts";

interface AskPaneProps {
  problem: Problem;
  /** What the editor holds. */
  program: Attempt;
  attempt: Attempting;
}

/** The workspace's tab for asking, with the learner's conversations on this problem. */
export default function AskPane({ problem, program, attempt }: AskPaneProps): ReactNode {
  const t = useTranslations("comments.ask");
  const viewer = useViewer();
  const [lastAsked, setLastAsked] = useState("");
  const unread = useUnread().data?.count;
  const route = `GET /api/v1/problems/${problem.slug}/classes-to-ask` as const;
  const { data, error } = useSWR<Askable, unknown>(viewer && [route, viewer.id], () => api(route));
  if (!viewer) {
    return (
      <EmptyState icon={LogIn} action={<SignInLink />}>
        {t("signIn")}
      </EmptyState>
    );
  }
  if (!data) return error ? <FailureNotice failure={error} /> : <Loading />;

  const join = viewer.role === "learner" && (
    <Link href="/classes" className={buttonStyle("secondary")}>
      {t("join")}
    </Link>
  );
  return (
    <div key={viewer.id}>
      {data.rows.length === 0 ? (
        <EmptyState icon={MessageCircleOff} action={join}>
          {t("nobody")}
        </EmptyState>
      ) : (
        <div className="p-4">
          <AskForm
            {...{ problem, program }}
            failing={failingInput(attempt)}
            classes={data.rows}
            onAsked={setLastAsked}
          />
        </div>
      )}
      <PagedList<InboxRow>
        path={`/api/v1/conversations?problem=${problem.slug}&limit=10`}
        revision={`${viewer.id}:${lastAsked}:${String(unread)}`}
      >
        {(rows) =>
          rows.map((row, index) => (
            <OwnConversation key={row.id} row={row} isNewest={index === 0} />
          ))
        }
      </PagedList>
    </div>
  );
}

function OwnConversation({ row, isNewest }: { row: InboxRow; isNewest: boolean }): ReactNode {
  const t = useTranslations("comments");
  const [isOpen, setOpen] = useState(isNewest || row.isUnread);
  return (
    <div className="border-t">
      <button
        type="button"
        aria-expanded={isOpen}
        className="hover:bg-sunken group flex w-full cursor-pointer items-center gap-2 px-4 py-3 text-start text-sm -outline-offset-2"
        onClick={() => setOpen(!isOpen)}
      >
        {row.isUnread && <UnreadDot />}
        <span className="shrink-0 font-medium">
          {t(row.submissionId ? "onSubmission" : "question")}
        </span>
        <bdi className="text-muted min-w-0 truncate">{!isOpen && row.last.excerpt}</bdi>
        <span className="text-muted ms-auto shrink-0 text-xs">
          <Time at={row.at} />
        </span>
        <ChevronDown className="text-muted size-4 shrink-0 group-aria-expanded:rotate-180" />
      </button>
      {isOpen && (
        <div className="grid grid-cols-1 gap-3 px-4 pb-4">
          <Link href={`/inbox/${row.id}`} className="link justify-self-start text-sm">
            {t("ask.withCode")}
          </Link>
          <Thread subject={`/api/v1/conversations/${row.id}`} />
        </div>
      )}
    </div>
  );
}

/** Of the last run or submission, as far as the learner was shown it. */
function failingInput({ state, live: { submission } }: Attempting): Input | undefined {
  const tests =
    state.phase === "ran"
      ? state.report.tests
      : [submission?.counterexample, submission?.failedTest, ...(submission?.tests ?? [])];
  return tests.find((test) => test && test.verdict !== "accepted")?.input;
}
