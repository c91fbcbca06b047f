import { Check } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import type { Comments, InboxRow } from "#core/api/comments.ts";
import { api } from "../api/client.ts";
import { useAction } from "../api/use-action.ts";
import { Button } from "../controls/button.tsx";
import { FailureNotice, Loading, Notice } from "../controls/notice.tsx";
import { CommentForm } from "./comment-form.tsx";
import { CommentList } from "./comment-list.tsx";
import { CommentedCode } from "./commented-code.tsx";
import { ConversationState } from "./conversation-state.tsx";
import { useComments, type SubjectPath } from "./use-comments.ts";
import { useTyped } from "./use-typed.ts";

interface ThreadProps {
  subject: SubjectPath;
  initial?: Comments;
  /** With this, comments on a line stand under it. */
  source?: string;
  /** What else went along with a question. */
  children?: ReactNode;
}

/** A conversation, with one form, which moves to the line that is chosen. */
export function Thread({ subject, initial, source, children }: ThreadProps): ReactNode {
  const t = useTranslations("comments");
  const { data: comments, error, mutate } = useComments(subject, initial);
  const typing = useTyped(subject);
  const [hasChosen, setHasChosen] = useState(false);
  if (!comments) return error ? <FailureNotice failure={error} /> : <Loading />;

  const { rows, conversation, mayWrite } = comments;
  const hasLines = source !== undefined;
  // A question is read before its code.
  const opening = hasLines && conversation?.submissionId === null ? rows.slice(0, 1) : [];
  const byLine = Map.groupBy(rows.slice(opening.length), ({ line }) => (hasLines ? line : null));
  const formLine = (hasLines && mayWrite && typing.line) || null;
  const form = mayWrite && (
    <CommentForm
      {...{ subject, comments, typing, hasLines }}
      autoFocus={hasChosen}
      refresh={() => mutate()}
    />
  );
  const at = (line: number | null): ReactNode => (
    <>
      <CommentList rows={byLine.get(line) ?? []} />
      {line === null && conversation && (
        <State row={conversation} mayClose={mayWrite} refresh={() => mutate()} />
      )}
      {line === formLine && form}
    </>
  );
  const lines = [...byLine.keys(), formLine].filter((line) => line !== null);
  function choose(line: number): void {
    setHasChosen(true);
    typing.change({ line: line === typing.line ? undefined : line });
  }

  return (
    <section aria-label={t("title")} className="grid grid-cols-1 gap-4">
      <CommentList rows={opening} />
      {children}
      {hasLines && (
        <CommentedCode
          source={source}
          under={new Map(lines.map((line) => [line, at(line)]))}
          onChoose={mayWrite ? choose : undefined}
        />
      )}
      {comments.isWithheld && <Notice>{t(`withheld.${comments.side}`)}</Notice>}
      {at(null)}
      {conversation && !mayWrite && !comments.isWithheld && <Notice>{t("archived")}</Notice>}
    </section>
  );
}

function State(props: {
  row: InboxRow;
  mayClose: boolean;
  refresh: () => Promise<unknown>;
}): ReactNode {
  const { row } = props;
  const t = useTranslations("comments.state");
  const close = useAction(() =>
    api(`POST /api/v1/conversations/${row.id}/close`, { upTo: row.last.id }).finally(props.refresh),
  );
  if (!row.isWaiting && row.answeredBy === null) return null;
  return (
    <div className="flex flex-wrap items-center justify-between gap-2">
      <ConversationState row={row} />
      {row.isWaiting && props.mayClose && (
        <Button variant="quiet" icon={Check} busy={close.busy} onClick={() => close.start()}>
          {t("close")}
        </Button>
      )}
      <FailureNotice failure={close.failure} />
    </div>
  );
}
