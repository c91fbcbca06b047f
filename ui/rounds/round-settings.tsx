"use client";

import { Trash2 } from "lucide-react";
import { useTranslations } from "next-intl";
import { useRouter } from "next/navigation";
import { useState, type ReactNode } from "react";
import type { RoundChoices, RoundSettings } from "#core/api/rounds.ts";
import { mergeSettings } from "#core/rounds/merge-settings.ts";
import { api } from "../api/client.ts";
import { onConflict } from "../api/on-conflict.ts";
import { useAction } from "../api/use-action.ts";
import { useHydrated } from "../browser/use-hydrated.ts";
import { Button } from "../controls/button.tsx";
import { Confirm } from "../controls/dialog.tsx";
import { FailureNotice, Loading } from "../controls/notice.tsx";
import { useEdit } from "../controls/use-edit.ts";
import { useSiteLocale } from "../i18n/locale.ts";
import { CaughtUp, Consequences } from "./form/edit-notices.tsx";
import { fieldsOf, requestOf } from "./form/fields.ts";
import { RoundForm } from "./form/round-form.tsx";
import { useRound } from "./round-frame.tsx";

export function RoundSettingsView({ choices }: { choices: RoundChoices }): ReactNode {
  if (!useHydrated()) return <Loading />;
  return (
    <>
      <SettingsForm choices={choices} />
      <DeleteButton />
    </>
  );
}

function SettingsForm({ choices }: { choices: RoundChoices }): ReactNode {
  const t = useTranslations("rounds");
  const { round, refresh } = useRound();
  const router = useRouter();
  const locale = useSiteLocale();
  const edit = useEdit({ ...fieldsOf(round), stored: round });
  const { stored, ...settings } = edit.value;
  const [clashes, setClashes] = useState<(keyof RoundSettings)[]>();

  async function catchUp(): Promise<void> {
    const newest = await api(`GET /api/v1/rounds/${round.id}`);
    const merged = mergeSettings(fieldsOf(stored), settings, fieldsOf(newest));
    edit.reset();
    edit.rebase({ ...fieldsOf(newest), stored: newest });
    edit.change(merged.changes);
    setClashes(merged.clashes);
    await refresh();
  }
  async function save(): Promise<void> {
    const request = { ...requestOf(settings, stored), revision: stored.revision };
    await onConflict(api(`PUT /api/v1/rounds/${round.id}`, request), catchUp);
    await refresh();
    edit.reset();
    router.push(`/${locale}/rounds/${round.id}`);
  }
  return (
    <RoundForm
      settings={settings}
      stored={stored}
      change={edit.change}
      unsaved={edit.isChanged}
      choices={choices}
      action={t("form.save")}
      onSend={save}
    >
      <Consequences round={round} settings={settings} stored={stored} choices={choices.problems} />
      {clashes && <CaughtUp theirs={fieldsOf(stored)} clashes={clashes} />}
    </RoundForm>
  );
}

function DeleteButton(): ReactNode {
  const t = useTranslations("rounds");
  const { id, classId } = useRound().round;
  const router = useRouter();
  const locale = useSiteLocale();
  const remove = useAction(async () => {
    await api(`DELETE /api/v1/rounds/${id}`);
    router.replace(`/${locale}/classes/${classId}/rounds`);
  });
  return (
    <>
      <FailureNotice failure={remove.failure} />
      <Confirm
        button={
          <Button variant="danger" icon={Trash2} className="self-start" busy={remove.busy}>
            {t("delete")}
          </Button>
        }
        title={t("delete")}
        consequence={t("deleteConsequence")}
        onConfirm={() => remove.start()}
      />
    </>
  );
}
