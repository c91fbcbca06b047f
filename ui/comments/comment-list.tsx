import clsx from "clsx";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Comment } from "#core/api/comments.ts";
import { Badge } from "../controls/notice.tsx";
import { Time } from "../i18n/time.tsx";

export function CommentList({ rows }: { rows: Comment[] }): ReactNode {
  const t = useTranslations("comments");
  if (rows.length === 0) return null;
  return (
    <ul className="grid grid-cols-1 gap-2">
      {rows.map(({ id, author, isByStaff, line, html, isAnnounced, at }) => (
        <li
          key={id}
          className={clsx(
            "rounded-lg border px-3 py-2.5",
            isByStaff && "border-s-accent border-s-2",
          )}
        >
          <p className="text-muted flex flex-wrap items-center gap-x-2 gap-y-1 text-xs">
            <bdi className="text-ink font-medium wrap-anywhere">{author?.name ?? t("erased")}</bdi>
            {isByStaff && author && <Badge tone="accent">{t("staff")}</Badge>}
            {line !== null && <Badge>{t("line", { line })}</Badge>}
            {isAnnounced && <Badge>{t("announced")}</Badge>}
            <Time at={at} />
          </p>
          {/* Sanitized by the server. */}
          <div
            dir="auto"
            className="prose mt-1 text-sm wrap-anywhere [&_p]:whitespace-pre-line"
            dangerouslySetInnerHTML={{ __html: html }}
          />
        </li>
      ))}
    </ul>
  );
}
