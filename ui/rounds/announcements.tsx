import { Megaphone, Trash2 } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ROUND_LIMITS } from "#core/rounds/rules.ts";
import { api } from "../api/client.ts";
import { useAction } from "../api/use-action.ts";
import { Button, IconButton } from "../controls/button.tsx";
import { Confirm, Dialog } from "../controls/dialog.tsx";
import { Field, TextArea } from "../controls/field.tsx";
import { Form } from "../controls/form.tsx";
import { FailureNotice } from "../controls/notice.tsx";
import { Card } from "../controls/page.tsx";
import { Section } from "../controls/section.tsx";
import { Time } from "../i18n/time.tsx";
import { useRound } from "./round-frame.tsx";

export function Announcements(): ReactNode {
  const t = useTranslations("rounds.announcements");
  const { round, refresh } = useRound();
  const mayAnnounce = round.role !== "learner" && !round.archived;
  const withdraw = useAction(async (id: string) => {
    await api(`DELETE /api/v1/rounds/${round.id}/announcements/${id}`);
    await refresh();
  });
  return (
    <Section title={t("title")} aside={mayAnnounce && <Announce />}>
      <FailureNotice failure={withdraw.failure} />
      <div aria-live="polite" className="grid gap-2">
        {round.announcements.length === 0 && <p className="text-muted text-sm">{t("none")}</p>}
        {round.announcements.map(({ id, text, at }) => (
          <Card key={id} className="flex items-start gap-2 px-4 py-3">
            <div className="min-w-0 flex-1">
              <p className="text-muted text-xs">
                <Time at={at} />
              </p>
              <p dir="auto" className="mt-1 text-sm leading-6 wrap-anywhere whitespace-pre-line">
                {text}
              </p>
            </div>
            {mayAnnounce && (
              <Confirm
                button={<IconButton icon={Trash2} label={t("withdraw")} />}
                title={t("withdraw")}
                consequence={t("consequence")}
                onConfirm={() => withdraw.start(id)}
              />
            )}
          </Card>
        ))}
      </div>
    </Section>
  );
}

function Announce(): ReactNode {
  const t = useTranslations("rounds.announcements");
  const { round, refresh } = useRound();
  return (
    <Dialog
      button={<Button icon={Megaphone}>{t("new")}</Button>}
      title={t("new")}
      description={t("reach")}
    >
      {(close) => (
        <Form
          action={t("send")}
          onSend={async (fields) => {
            await api(`POST /api/v1/rounds/${round.id}/announcements`, {
              text: fields.get("text"),
            });
            await refresh();
            close();
          }}
        >
          <Field label={t("text")}>
            <TextArea name="text" dir="auto" rows={4} required maxLength={ROUND_LIMITS.text} />
          </Field>
        </Form>
      )}
    </Dialog>
  );
}
