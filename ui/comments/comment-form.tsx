import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import type { Comments } from "#core/api/comments.ts";
import { COMMENT_LIMITS } from "#core/comments/limits.ts";
import { api, ApiError } from "../api/client.ts";
import { Button } from "../controls/button.tsx";
import { Checkbox } from "../controls/checkbox.tsx";
import { Field, TextArea } from "../controls/field.tsx";
import { Form } from "../controls/form.tsx";
import { ReplyControls } from "./saved-replies.tsx";
import type { SubjectPath } from "./use-comments.ts";
import type { Typing } from "./use-typed.ts";

interface CommentFormProps {
  subject: SubjectPath;
  comments: Comments;
  typing: Typing;
  /** The code is on show, so that a line can be chosen. */
  hasLines: boolean;
  autoFocus: boolean;
  refresh: () => Promise<Comments | undefined>;
}

export function CommentForm(props: CommentFormProps): ReactNode {
  const { subject, comments, typing, refresh } = props;
  const { text, line } = typing;
  const t = useTranslations("comments");
  const [announce, setAnnounce] = useState(false);
  // A retry must be the same request, so `after` doesn't follow the comments that arrive.
  const after = typing.after === undefined ? lastOf(comments) : typing.after;
  const type = (typed: string): void => typing.change({ text: typed, after });

  async function send(): Promise<void> {
    try {
      await api(`POST ${subject}/comments`, { text, line, after, announce });
    } catch (failure) {
      if (failure instanceof ApiError && failure.problem.code === "answeredMeanwhile") {
        typing.change({ after: lastOf((await refresh()) ?? comments) });
      }
      throw failure;
    }
    typing.clear(text);
    setAnnounce(false);
    await refresh();
  }

  return (
    <Form
      action={t("form.send")}
      unsaved={typing.isAtRisk}
      onSend={send}
      footer={(button, notices) => (
        <>
          {notices}
          <div className="-mt-1 flex flex-wrap items-center gap-2">
            {button}
            {comments.side === "staff" && (
              <ReplyControls
                text={text}
                onInsert={(reply) => type(text ? `${text}\n\n${reply}` : reply)}
              />
            )}
            {line && (
              <Button variant="quiet" onClick={() => typing.change({ line: undefined })}>
                {t("form.whole")}
              </Button>
            )}
          </div>
        </>
      )}
    >
      <Field
        label={line ? t("commentOnLine", { line }) : t(`form.${comments.side}`)}
        hint={t(props.hasLines && !line ? "form.hintWithLines" : "form.hint")}
      >
        <TextArea
          name="text"
          dir="auto"
          rows={3}
          required
          autoFocus={props.autoFocus}
          maxLength={COMMENT_LIMITS.text}
          value={text}
          onChange={({ target }) => type(target.value)}
        />
      </Field>
      {comments.mayAnnounce && (
        <Checkbox
          label={t("form.announce")}
          hint={t("form.announceHint")}
          checked={announce}
          onChange={setAnnounce}
        />
      )}
    </Form>
  );
}

function lastOf({ rows }: Comments): string | null {
  return rows.at(-1)?.id ?? null;
}
