import { Bookmark, BookmarkCheck, BookmarkPlus, Trash2 } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import useSWR, { type SWRResponse } from "swr";
import type { SavedReply } from "#core/api/comments.ts";
import { api } from "../api/client.ts";
import { useAction } from "../api/use-action.ts";
import { Button, IconButton } from "../controls/button.tsx";
import { Dialog } from "../controls/dialog.tsx";
import { Select } from "../controls/field.tsx";
import { FailureNotice, Loading } from "../controls/notice.tsx";
import { useViewer } from "../shell/viewer.tsx";

const OPTION_LENGTH = 80;

function useSavedReplies(): SWRResponse<{ rows: SavedReply[] }, unknown> {
  return useSWR(["replies", useViewer()?.id], () => api("GET /api/v1/saved-replies"));
}

/** Beside a comment that is being written: puts a saved reply into it, or saves it as one. */
export function ReplyControls(props: {
  text: string;
  onInsert: (text: string) => void;
}): ReactNode {
  const t = useTranslations("comments.replies");
  const { data, mutate } = useSavedReplies();
  const rows = data?.rows ?? [];
  const text = props.text.trim();
  const isSaved = rows.some((row) => row.text === text);
  const save = useAction(async () => {
    await api("POST /api/v1/saved-replies", { text });
    await mutate();
  });
  return (
    <>
      {rows.length > 0 && (
        <Select
          aria-label={t("insert")}
          className="w-52"
          value=""
          onChange={({ target }) => props.onInsert(target.value)}
        >
          <option value="">{t("insert")}</option>
          {rows.map((row) => (
            <option key={row.id} value={row.text} dir="auto">
              {row.text.slice(0, OPTION_LENGTH)}
            </option>
          ))}
        </Select>
      )}
      <Button
        variant="quiet"
        icon={isSaved ? BookmarkCheck : BookmarkPlus}
        busy={save.busy}
        disabled={text === "" || isSaved}
        onClick={() => save.start()}
      >
        {t(isSaved ? "saved" : "save")}
      </Button>
      <FailureNotice failure={save.failure} />
    </>
  );
}

export function SavedReplies(): ReactNode {
  const t = useTranslations("comments.replies");
  return (
    <Dialog
      button={<Button icon={Bookmark}>{t("title")}</Button>}
      title={t("title")}
      description={t("lead")}
    >
      {() => <ReplyList />}
    </Dialog>
  );
}

function ReplyList(): ReactNode {
  const t = useTranslations("comments.replies");
  const { data, error, mutate } = useSavedReplies();
  const remove = useAction((id: string) =>
    api(`DELETE /api/v1/saved-replies/${id}`).finally(() => mutate()),
  );
  if (!data) return error ? <FailureNotice failure={error} /> : <Loading />;
  return (
    <>
      <FailureNotice failure={remove.failure} />
      {data.rows.length === 0 && <p className="text-sm">{t("none")}</p>}
      <ul className="divide-y empty:hidden">
        {data.rows.map(({ id, text }) => (
          <li key={id} className="flex items-start gap-2 py-2">
            <p dir="auto" className="flex-1 py-1.5 text-sm wrap-anywhere whitespace-pre-line">
              {text}
            </p>
            <IconButton
              icon={Trash2}
              label={t("delete")}
              // Has it ignore the second click of a double one, which would hit the next reply.
              busy={false}
              onClick={() => remove.start(id)}
            />
          </li>
        ))}
      </ul>
    </>
  );
}
