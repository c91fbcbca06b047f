"use client";

import { FlaskConical, Search } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import type { DraftState, SavedDefinition, Verification } from "#core/api/authoring.ts";
import type { TestRow } from "#core/api/tests.ts";
import { api } from "../../api/client.ts";
import { useAction } from "../../api/use-action.ts";
import { useChange } from "../../api/use-change.ts";
import { DefinitionForm } from "../../authoring/editor/definition-form.tsx";
import type { AuthoringLanguage } from "../../authoring/editor/language-select.tsx";
import { useDefinition } from "../../authoring/editor/use-definition.ts";
import { Button } from "../../controls/button.tsx";
import { Badge, FailureNotice, Loading, Notice } from "../../controls/notice.tsx";
import { EmptyState } from "../../controls/page.tsx";
import { CardSection } from "../../controls/section.tsx";
import { TestFileFields } from "./test-file-fields.tsx";

interface TestFilesEditorProps {
  state: DraftState;
  saved: SavedDefinition;
  languages: AuthoringLanguage[];
  /** Those that were found in the saved files. */
  rows: TestRow[];
}

/** In place of the list of tests, for a problem whose tests are found in files. */
export function TestFilesEditor({
  state,
  saved,
  languages,
  rows,
}: TestFilesEditorProps): ReactNode {
  const t = useTranslations();
  const { slug, testCounts } = state;
  const change = useChange();
  const edit = useDefinition(slug, saved);
  const [verification, setVerification] = useState<Verification>();
  const find = useAction(async () => {
    setVerification(undefined);
    setVerification(await change(api(`POST /api/v1/problems/${slug}/draft/verify`)));
  });
  async function save(): Promise<void> {
    await edit.save();
    find.start();
  }

  const faults = verification?.revision === state.revision ? verification.faults : [];
  const findButton = (
    <Button icon={Search} disabled={find.busy || edit.isChanged} onClick={() => find.start()}>
      {t("unit.editor.find")}
    </Button>
  );
  const outcome = (
    <>
      {find.busy && <Loading>{t("unit.editor.finding")}</Loading>}
      <FailureNotice failure={find.failure} />
      {faults.map((fault) => (
        <Notice key={fault} tone="bad">
          {fault}
        </Notice>
      ))}
    </>
  );
  return (
    <DefinitionForm edit={{ ...edit, save }} outcome={outcome}>
      <TestFileFields definition={edit.definition} onChange={edit.change} languages={languages} />
      <CardSection
        title={t("unit.editor.found")}
        lead={rows.length > 0 && t("authoring.tests.counts", testCounts)}
        aside={findButton}
      >
        {rows.length === 0 && <EmptyState icon={FlaskConical}>{t("unit.editor.empty")}</EmptyState>}
        <ul aria-label={t("unit.editor.found")} className="divide-y empty:hidden">
          {rows.map((test) => (
            <FoundTest key={test.name} {...test} />
          ))}
        </ul>
      </CardSection>
    </DefinitionForm>
  );
}

function FoundTest({ name, visibility, weight, message }: TestRow): ReactNode {
  const t = useTranslations("authoring.tests");
  return (
    <li className="flex flex-wrap items-center gap-2 py-2 text-[13px]">
      <bdi className="font-mono wrap-anywhere">{name}</bdi>
      <Badge tone={visibility === "hidden" ? "neutral" : "accent"}>{t(visibility)}</Badge>
      {weight !== undefined && <Badge>{t("weighs", { weight })}</Badge>}
      {message && <bdi className="text-muted wrap-anywhere">{message}</bdi>}
    </li>
  );
}
