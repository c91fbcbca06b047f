"use client";

import { ArrowDown, ArrowUp, Eye, EyeOff, Pencil, Trash2 } from "lucide-react";
import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { TestChange, TestRow } from "#core/api/tests.ts";
import { api } from "../../api/client.ts";
import { useAction } from "../../api/use-action.ts";
import { useChange } from "../../api/use-change.ts";
import { buttonStyle, IconButton } from "../../controls/button.tsx";
import { Confirm, Dialog } from "../../controls/dialog.tsx";
import { Badge, FailureNotice } from "../../controls/notice.tsx";
import { Card } from "../../controls/page.tsx";
import { Link } from "../../i18n/link.tsx";
import { AddTests, type AddTestsProps } from "./add-tests.tsx";
import { EditTestForm } from "./test-form.tsx";
import { TestValues } from "./test-values.tsx";

interface TestListProps extends AddTestsProps {
  rows: TestRow[];
  /** From 1. */
  page: number;
  pageCount: number;
}

export function TestList({
  state,
  manifest,
  generation,
  rows,
  page,
  pageCount,
}: TestListProps): ReactNode {
  const t = useTranslations("authoring.tests");
  const format = useFormatter();
  const { slug } = state;
  const change = useChange();
  const act = useAction((...request: Parameters<typeof api>) => change(api(...request)));
  return (
    <>
      <AddTests state={state} manifest={manifest} generation={generation} />
      <div className="sticky top-2 z-10 empty:hidden">
        <FailureNotice failure={act.failure} />
      </div>
      {rows.length > 0 && (
        <Card>
          <ul className="divide-y">
            {rows.map((test) => (
              <TestLine
                key={test.name}
                state={state}
                manifest={manifest}
                test={test}
                send={act.start}
              />
            ))}
          </ul>
        </Card>
      )}
      {pageCount > 1 && (
        <nav aria-label={t("pages")} className="flex flex-wrap justify-center gap-1">
          {Array.from({ length: pageCount }, (_, index) => index + 1).map((number) => (
            <Link
              key={number}
              href={`/teach/${slug}/tests?page=${number}`}
              aria-current={number === page ? "page" : undefined}
              className={buttonStyle(number === page ? "primary" : "secondary", true)}
            >
              {format.number(number)}
            </Link>
          ))}
        </nav>
      )}
      {state.version > 0 && (
        <p className="text-muted text-sm">
          {t.rich("fromLearner", {
            link: (text) => (
              <Link href={`/teach/${slug}/submissions`} className="link underline">
                {text}
              </Link>
            ),
          })}
        </p>
      )}
    </>
  );
}

interface TestLineProps extends Pick<TestListProps, "state" | "manifest"> {
  test: TestRow;
  send: (...request: Parameters<typeof api>) => void;
}

function TestLine({
  state: { slug, kind, testCounts, version },
  manifest,
  test,
  send,
}: TestLineProps): ReactNode {
  const t = useTranslations("authoring.tests");
  const format = useFormatter();
  const { name, position } = test;
  const path = `/api/v1/problems/${slug}/draft/tests/${test.id}` as const;
  const edit = (change: TestChange): void => send(`PATCH ${path}`, change);
  const isHidden = test.visibility === "hidden";
  const first = isHidden ? testCounts.visible + 1 : 1;
  const last = testCounts.visible + (isHidden ? testCounts.hidden : 0);
  return (
    <li className="flex flex-wrap items-center gap-x-4 gap-y-1 px-4 py-2.5">
      <div className="grid min-w-0 flex-1 basis-72 grid-cols-1 gap-1">
        <p className="flex flex-wrap items-center gap-2 text-sm">
          <span className="text-muted text-xs tabular-nums">{format.number(position)}</span>
          <bdi className="font-medium wrap-anywhere">{name}</bdi>
          <Badge tone={isHidden ? "neutral" : "accent"}>{t(test.visibility)}</Badge>
          {test.weight !== undefined && <Badge>{t("weighs", { weight: test.weight })}</Badge>}
          {version > 0 && !test.isPublished && <Badge tone="warn">{t("inDraft")}</Badge>}
        </p>
        <TestValues test={test} kind={kind} />
        {test.message && (
          <p className="text-muted truncate text-xs">
            <bdi>{test.message}</bdi>
          </p>
        )}
      </div>
      <div className="flex">
        <IconButton
          icon={ArrowUp}
          label={t("moveUp", { name })}
          disabled={position === first}
          onClick={() => edit({ position: position - 1 })}
        />
        <IconButton
          icon={ArrowDown}
          label={t("moveDown", { name })}
          disabled={position === last}
          onClick={() => edit({ position: position + 1 })}
        />
        <IconButton
          icon={isHidden ? Eye : EyeOff}
          label={t(isHidden ? "show" : "hide", { name })}
          onClick={() => edit({ visibility: isHidden ? "visible" : "hidden" })}
        />
        <Dialog
          wide
          button={<IconButton icon={Pencil} label={t("edit", { name })} />}
          title={t("edit", { name })}
        >
          {(close) => (
            <EditTestForm slug={slug} id={test.id} kind={kind} manifest={manifest} onDone={close} />
          )}
        </Dialog>
        <Confirm
          button={<IconButton icon={Trash2} label={t("delete", { name })} />}
          title={t("deleteTitle")}
          consequence={t("deleteConsequence", { name })}
          onConfirm={() => send(`DELETE ${path}`)}
        />
      </div>
    </li>
  );
}
