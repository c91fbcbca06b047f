"use client";

import clsx from "clsx";
import { Inbox as InboxIcon } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { InboxQuery, InboxRow } from "#core/api/comments.ts";
import type { Paged } from "#core/api/common.ts";
import { PagedList } from "../api/paged-list.tsx";
import { Card, EmptyState, Page } from "../controls/page.tsx";
import { Link } from "../i18n/link.tsx";
import { Time } from "../i18n/time.tsx";
import { useViewer } from "../shell/viewer.tsx";
import { ConversationState } from "./conversation-state.tsx";
import { SavedReplies } from "./saved-replies.tsx";
import { UnreadDot } from "./unread-dot.tsx";
import { REFRESH_MS } from "./use-comments.ts";

interface InboxProps {
  show: InboxQuery["show"];
  firstPage: Paged<InboxRow>;
  isStaff: boolean;
}

export function Inbox({ show, firstPage, isStaff }: InboxProps): ReactNode {
  const t = useTranslations("comments.inbox");
  const filters: InboxProps["show"][] = isStaff ? ["waiting", "unread", "all"] : ["all", "unread"];
  return (
    <Page title={t("title")} actions={isStaff && <SavedReplies />}>
      <nav aria-label={t("title")} className="flex gap-1">
        {filters.map((filter) => (
          <Link
            key={filter}
            href={`/inbox?show=${filter}`}
            aria-current={filter === show ? "page" : undefined}
            className="text-muted hover:text-ink aria-[current]:bg-accent-soft aria-[current]:text-accent rounded-lg px-3 py-2 text-sm font-medium"
          >
            {t(`show.${filter}`)}
          </Link>
        ))}
      </nav>
      <Card className="-mt-3 overflow-hidden">
        <PagedList
          key={show}
          path={`/api/v1/conversations?show=${show}`}
          firstPage={firstPage}
          revision={useViewer()?.id}
          refreshMs={REFRESH_MS}
          empty={<EmptyState icon={InboxIcon}>{t(`empty.${show}`)}</EmptyState>}
        >
          {(rows) => (
            <ul className="divide-y">
              {rows.map((row) => (
                <li key={row.id}>
                  <InboxLine row={row} />
                </li>
              ))}
            </ul>
          )}
        </PagedList>
      </Card>
    </Page>
  );
}

function InboxLine({ row }: { row: InboxRow }): ReactNode {
  const { last, isUnread } = row;
  return (
    <Link
      href={row.submissionId ? `/submissions/${row.submissionId}#comments` : `/inbox/${row.id}`}
      className="hover:bg-sunken flex justify-between gap-x-4 gap-y-1.5 px-4 py-3 text-sm -outline-offset-2 max-sm:flex-col"
    >
      <span className="grid min-w-0 grid-cols-1 content-start gap-1">
        <span className="flex flex-wrap items-center gap-x-2 wrap-anywhere">
          {isUnread && <UnreadDot />}
          {row.side === "staff" && (
            <bdi className={isUnread ? "font-semibold" : "font-medium"}>{row.learner.name}</bdi>
          )}
          <bdi className={clsx(row.side === "learner" && "font-medium")}>{row.problemTitle}</bdi>
          <bdi className="text-muted text-xs">{row.className}</bdi>
        </span>
        <span className={clsx("flex gap-1.5", !isUnread && "text-muted")}>
          {last.author !== null && last.author !== row.learner.name && (
            <span className="max-w-1/2 shrink-0 truncate">
              <bdi>{last.author}</bdi>:
            </span>
          )}
          <bdi className="truncate">{last.excerpt}</bdi>
        </span>
      </span>
      <span className="text-muted flex flex-wrap gap-x-3 gap-y-1 text-xs max-sm:items-center sm:max-w-1/2 sm:shrink-0 sm:flex-col sm:items-end">
        <Time at={row.at} />
        <ConversationState row={row} />
      </span>
    </Link>
  );
}
