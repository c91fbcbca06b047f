"use client";

import { Pencil, Trash2 } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import type { SignOnSettings } from "#core/api/sign-on.ts";
import { api } from "../api/client.ts";
import { useAction } from "../api/use-action.ts";
import { useChange } from "../api/use-change.ts";
import { Button, IconButton } from "../controls/button.tsx";
import { Confirm, Dialog } from "../controls/dialog.tsx";
import { FailureNotice, Notice } from "../controls/notice.tsx";
import { CardSection } from "../controls/section.tsx";
import { ProviderForm } from "./provider-form.tsx";

export function SignOnConnection({ settings }: { settings: SignOnSettings }): ReactNode {
  const t = useTranslations("accounts.signOn");
  const { provider, redirectUri, revision } = settings;
  const change = useChange();
  const remove = useAction(() => change(api("DELETE /api/v1/sign-on")));
  const title = t(provider ? "settings.edit" : "settings.setUp");
  const button = provider ? <IconButton icon={Pencil} label={title} /> : <Button>{title}</Button>;
  const actions = (
    <div className="flex gap-1">
      {redirectUri && (
        <Dialog button={button} title={title}>
          {(close) => <ProviderForm settings={settings} onSaved={close} />}
        </Dialog>
      )}
      {provider && (
        <Confirm
          button={<IconButton icon={Trash2} label={t("settings.remove")} />}
          title={t("settings.remove")}
          consequence={t("settings.removeConsequence")}
          onConfirm={() => remove.start()}
        />
      )}
    </div>
  );
  return (
    <CardSection title={t("title")} lead={t("settings.lead")} aside={actions}>
      {!redirectUri && <Notice>{t("settings.needsPublicUrl")}</Notice>}
      <FailureNotice failure={remove.failure} />
      {provider && (
        <div className="grid justify-items-start gap-1 text-sm wrap-anywhere">
          <bdi className="font-medium">{provider.name}</bdi>
          <bdi className="text-muted">{[provider.issuer, ...provider.domains].join(" · ")}</bdi>
          {provider.passwordsOff && <p className="text-muted">{t("settings.passwordsOff")}</p>}
        </div>
      )}
      {provider && <Test key={revision} />}
    </CardSection>
  );
}

function Test(): ReactNode {
  const t = useTranslations("accounts.signOn.settings");
  const [works, setWorks] = useState(false);
  const test = useAction(async () => {
    setWorks(false);
    await api("POST /api/v1/sign-on/test");
    setWorks(true);
  });
  return (
    <>
      <Button className="self-start" busy={test.busy} onClick={() => test.start()}>
        {t("test")}
      </Button>
      {works && <Notice tone="good">{t("works")}</Notice>}
      <FailureNotice failure={test.failure} />
    </>
  );
}
