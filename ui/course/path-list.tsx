"use client";

import { ArrowUp, Pencil, Plus, Route, Trash2 } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { EditablePath, PathChoices } from "#core/api/course.ts";
import { api } from "../api/client.ts";
import { useAction } from "../api/use-action.ts";
import { useChange } from "../api/use-change.ts";
import { Button, IconButton } from "../controls/button.tsx";
import { Confirm, Dialog } from "../controls/dialog.tsx";
import { Badge, FailureNotice } from "../controls/notice.tsx";
import { Card, EmptyState, Page } from "../controls/page.tsx";
import { PathForm } from "./path-form.tsx";

interface PathListProps {
  paths: EditablePath[];
  choices: PathChoices;
}

export function PathList({ paths, choices }: PathListProps): ReactNode {
  const t = useTranslations("course.paths");
  const create = (
    <Dialog
      wide
      button={
        <Button icon={Plus} variant="primary">
          {t("new")}
        </Button>
      }
      title={t("new")}
    >
      {(close) => <PathForm choices={choices} onSaved={close} />}
    </Dialog>
  );
  return (
    <Page title={t("title")} lead={t("lead")} actions={create}>
      <Card>
        {paths.length === 0 && <EmptyState icon={Route}>{t("none")}</EmptyState>}
        <ol className="divide-y">
          {paths.map((path, index) => (
            <Row key={path.id} path={path} previous={paths[index - 1]} choices={choices} />
          ))}
        </ol>
      </Card>
    </Page>
  );
}

interface RowProps {
  path: EditablePath;
  previous: EditablePath | undefined;
  choices: PathChoices;
}

function Row({ path, previous, choices }: RowProps): ReactNode {
  const t = useTranslations("course.paths");
  const form = useTranslations("rounds.form");
  const change = useChange();
  const { id, title, summary, classId, problems } = path;
  const move = useAction(() =>
    change(api(`PUT /api/v1/paths/${id}/place`, { before: previous?.id })),
  );
  const remove = useAction(() => change(api(`DELETE /api/v1/paths/${id}`)));
  const audience = classId
    ? choices.classes.find((one) => one.id === classId)?.name
    : t("everyone");
  return (
    <li className="grid gap-2 p-4 text-sm">
      <div className="flex flex-wrap items-center justify-end gap-x-3 gap-y-2">
        <div className="min-w-0 flex-1 basis-56 wrap-anywhere">
          <h2 className="text-base font-medium">
            <bdi>{title}</bdi>
          </h2>
          <p className="text-muted">
            <bdi>{summary}</bdi>
          </p>
          <p className="mt-1.5 flex flex-wrap items-center gap-2">
            <Badge>{t("count", { count: problems.length })}</Badge>
            <bdi className="text-muted">{audience}</bdi>
          </p>
        </div>
        <div className="flex gap-1">
          <IconButton
            icon={ArrowUp}
            label={form("moveUp", { title })}
            disabled={!previous}
            busy={move.busy}
            onClick={() => move.start()}
          />
          <Dialog
            wide
            button={<IconButton icon={Pencil} label={t("edit", { title })} />}
            title={t("edit", { title })}
          >
            {(close) => <PathForm stored={path} choices={choices} onSaved={close} />}
          </Dialog>
          <Confirm
            button={<IconButton icon={Trash2} label={t("deleteNamed", { title })} />}
            title={t("delete")}
            consequence={t("deleteConsequence", { title })}
            onConfirm={() => remove.start()}
          />
        </div>
      </div>
      <FailureNotice failure={move.failure ?? remove.failure} />
    </li>
  );
}
