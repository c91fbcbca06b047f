"use client";

import { X } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import type { DraftState, Sharing } from "#core/api/authoring.ts";
import { api } from "../api/client.ts";
import { useAction } from "../api/use-action.ts";
import { Button, IconButton } from "../controls/button.tsx";
import { Confirm } from "../controls/dialog.tsx";
import { Field, TextInput } from "../controls/field.tsx";
import { Form } from "../controls/form.tsx";
import { FailureNotice } from "../controls/notice.tsx";
import { CardSection } from "../controls/section.tsx";
import { useChange } from "../api/use-change.ts";
import { editorOf } from "../kinds/editors.ts";
import { ExportButton } from "./export-button.tsx";
import { RetireProblem } from "./retire-problem.tsx";

interface OverviewProps {
  state: DraftState;
  sharing: Sharing;
}

export function Overview({ state, sharing }: OverviewProps): ReactNode {
  return (
    <div className="grid items-start gap-4 md:grid-cols-2">
      <Standing {...state} />
      <Access state={state} sharing={sharing} />
      <div className="md:col-span-2">
        <RetireProblem slug={state.slug} sharing={sharing} />
      </div>
    </div>
  );
}

function Standing({ slug, kind, version, testCounts }: DraftState): ReactNode {
  const t = useTranslations("authoring");
  return (
    <CardSection
      title={version > 0 ? t("versions.number", { number: version }) : t("list.unpublished")}
      lead={t("tests.counts", testCounts)}
    >
      <p className="text-sm leading-6">
        {t(version > 0 ? "overview.published" : "overview.unpublished")}
      </p>
      {version > 0 && (
        <div className="flex flex-wrap gap-2">
          <ExportButton slug={slug}>{t("overview.export")}</ExportButton>
          {editorOf(kind).hasLegacyExport && (
            <ExportButton slug={slug} format="icpc-legacy">
              {t("overview.exportLegacy")}
            </ExportButton>
          )}
        </div>
      )}
    </CardSection>
  );
}

function Access({ state: { slug }, sharing }: OverviewProps): ReactNode {
  const t = useTranslations("authoring.sharing");
  const change = useChange();
  const [email, setEmail] = useState("");
  const act = useAction((...request: Parameters<typeof api>) => change(api(...request)));
  const listing = sharing.isPublic ? "whilePublic" : "whilePrivate";
  async function share(): Promise<void> {
    await change(api(`POST /api/v1/problems/${slug}/editors`, { email }));
    setEmail("");
  }
  return (
    <CardSection title={t("title")}>
      <div className="flex flex-wrap items-center justify-between gap-2 text-sm">
        <p className="min-w-48 flex-1 leading-6">{t(`${listing}.now`)}</p>
        <Confirm
          button={<Button>{t(`${listing}.change`)}</Button>}
          title={t(`${listing}.change`)}
          consequence={t(`${listing}.consequence`)}
          onConfirm={() =>
            act.start(`PATCH /api/v1/problems/${slug}/sharing`, { isPublic: !sharing.isPublic })
          }
          key={listing}
        />
      </div>
      <ul className="divide-y border-t text-sm">
        <li className="py-3">
          {sharing.owner === null
            ? t("noOwner")
            : t.rich("owner", {
                owner: sharing.owner,
                name: (text) => <bdi className="font-medium">{text}</bdi>,
              })}
        </li>
        {sharing.editors.map((editor) => (
          <li key={editor.id} className="flex min-h-12 items-center gap-2">
            <bdi className="font-medium wrap-anywhere">{editor.name}</bdi>
            <span className="text-muted min-w-0 flex-1 truncate">
              <bdi>{editor.email}</bdi>
            </span>
            {sharing.mayShare && (
              <Confirm
                button={<IconButton icon={X} label={t("remove", { name: editor.name })} />}
                title={t("removeTitle")}
                consequence={t("removeConsequence", { name: editor.name })}
                onConfirm={() => act.start(`DELETE /api/v1/problems/${slug}/editors/${editor.id}`)}
              />
            )}
          </li>
        ))}
      </ul>
      <FailureNotice failure={act.failure} />
      {sharing.mayShare && (
        <Form action={t("share")} onSend={share}>
          <Field label={t("email")} hint={t("emailHint")}>
            <TextInput
              required
              name="email"
              type="email"
              dir="ltr"
              value={email}
              onChange={(event) => setEmail(event.target.value)}
            />
          </Field>
        </Form>
      )}
    </CardSection>
  );
}
