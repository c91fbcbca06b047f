import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import type { LtiSetup } from "#core/api/lti.ts";
import { RETIRED_KEY_DAYS } from "#core/lti/limits.ts";
import { api } from "../api/client.ts";
import { useChange } from "../api/use-change.ts";
import { Button } from "../controls/button.tsx";
import { Checkbox } from "../controls/checkbox.tsx";
import { Dialog } from "../controls/dialog.tsx";
import { Form } from "../controls/form.tsx";
import { Time } from "../i18n/time.tsx";

/** Nothing until an LMS has asked for one. */
export function SigningKey({ keys }: Pick<LtiSetup, "keys">): ReactNode {
  const t = useTranslations("lti.key");
  const current = keys.find(({ retiredAt }) => retiredAt === null);
  if (!current) return null;
  return (
    <div className="text-muted flex flex-wrap items-center justify-between gap-x-4 text-sm">
      <p>
        {t.rich("state", { older: keys.length - 1, time: () => <Time at={current.createdAt} /> })}
      </p>
      <Dialog
        button={<Button variant="quiet">{t("rotate")}</Button>}
        title={t("rotate")}
        description={t("lead", { days: RETIRED_KEY_DAYS })}
      >
        {(close) => <RotateForm onDone={close} />}
      </Dialog>
    </div>
  );
}

function RotateForm({ onDone }: { onDone: () => void }): ReactNode {
  const t = useTranslations("lti.key");
  const change = useChange();
  const [leaked, setLeaked] = useState(false);
  async function rotate(): Promise<void> {
    await change(api("POST /api/v1/lti/keys", { leaked }));
    onDone();
  }
  return (
    <Form action={t("rotate")} unsaved={false} onSend={rotate}>
      <Checkbox label={t("leaked")} hint={t("leakedHint")} checked={leaked} onChange={setLeaked} />
    </Form>
  );
}
