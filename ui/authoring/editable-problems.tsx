"use client";

import { Inbox } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { EditableProblem } from "#core/api/authoring.ts";
import type { Paged } from "#core/api/common.ts";
import { PagedList } from "../api/paged-list.tsx";
import { Badge } from "../controls/notice.tsx";
import { Card, EmptyState, Page } from "../controls/page.tsx";
import { PathsLink } from "../course/paths-link.tsx";
import { Link } from "../i18n/link.tsx";
import { RecentBatches, type Batches } from "./batches/recent-batches.tsx";
import { ImportDialog } from "./import-problem.tsx";
import { NewProblemDialog, type KindChoice } from "./new-problem.tsx";

interface EditableProblemsProps {
  firstPage: Paged<EditableProblem>;
  pageSize: number;
  archived: boolean;
  batches: Batches;
  kinds: KindChoice[];
}

export function EditableProblems({
  firstPage,
  pageSize,
  archived,
  batches,
  kinds,
}: EditableProblemsProps): ReactNode {
  const t = useTranslations("authoring");
  return (
    <Page
      title={t(archived ? "list.archived" : "list.title")}
      lead={t("list.lead")}
      actions={
        <div className="flex flex-wrap gap-2">
          <PathsLink />
          <ImportDialog />
          <NewProblemDialog kinds={kinds} />
        </div>
      }
    >
      <RecentBatches batches={batches} />
      <Card className="overflow-hidden">
        <PagedList
          key={String(archived)}
          path={`/api/v1/editable-problems?archived=${String(archived)}&limit=${pageSize}`}
          firstPage={firstPage}
          revision={batches.rows.map(({ id, status }) => id + status).join()}
          empty={
            <EmptyState icon={Inbox}>{t(archived ? "list.noneArchived" : "list.empty")}</EmptyState>
          }
        >
          {(rows) => (
            <ul className="divide-y">
              {ownedFirst(rows).map(({ slug, title, owner, isPublic, version, hasDraft }) => (
                <li key={slug}>
                  <Link
                    href={version > 0 ? `/teach/${slug}` : `/teach/${slug}/edit`}
                    className="hover:bg-sunken flex flex-wrap items-center gap-2 px-4 py-3 -outline-offset-2"
                  >
                    <span className="min-w-0 flex-1 basis-48">
                      <bdi className="font-medium wrap-anywhere">{title}</bdi>
                      <span className="text-muted block text-xs leading-5">
                        <bdi>{owner ?? t("list.everyInstructor")}</bdi>
                      </span>
                    </span>
                    {hasDraft && version > 0 && <Badge tone="warn">{t("draft.name")}</Badge>}
                    {!isPublic && <Badge tone="accent">{t("list.private")}</Badge>}
                    <Badge tone={version > 0 ? "neutral" : "warn"}>
                      {version > 0
                        ? t("versions.number", { number: version })
                        : t("list.unpublished")}
                    </Badge>
                  </Link>
                </li>
              ))}
            </ul>
          )}
        </PagedList>
      </Card>
      <Link
        href={archived ? "/teach" : "/teach?archived=true"}
        className="link self-start text-sm leading-6"
      >
        {t(archived ? "list.current" : "list.archived")}
      </Link>
    </Page>
  );
}

/** So that an instructor's few aren't lost among the bundled ones. */
function ownedFirst(rows: EditableProblem[]): EditableProblem[] {
  return rows.toSorted((a, b) => Number(a.owner === null) - Number(b.owner === null));
}
