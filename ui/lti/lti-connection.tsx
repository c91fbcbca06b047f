"use client";

import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import type { SignInLink } from "#core/api/accounts.ts";
import type { LtiSetup } from "#core/api/lti.ts";
import { ShownOnce } from "../accounts/shown-once.tsx";
import { api } from "../api/client.ts";
import { Button } from "../controls/button.tsx";
import { CopyField } from "../controls/copy-field.tsx";
import { Dialog } from "../controls/dialog.tsx";
import { Form } from "../controls/form.tsx";
import { Notice } from "../controls/notice.tsx";
import { CardSection } from "../controls/section.tsx";
import { Time } from "../i18n/time.tsx";
import { PlatformForm } from "./platform-form.tsx";
import { PlatformRow } from "./platform-row.tsx";
import { SigningKey } from "./signing-key.tsx";

export function LtiConnection({ setup }: { setup: LtiSetup }): ReactNode {
  const t = useTranslations("lti");
  const { publicUrl, platforms, keys } = setup;
  return (
    <CardSection title={t("title")} lead={t("lead")}>
      {publicUrl === null && (
        <Notice>{t.rich("off", { code: (text) => <code>{text}</code> })}</Notice>
      )}
      {platforms.length > 0 && (
        <ul className="divide-y border-y">
          {platforms.map((platform) => (
            <PlatformRow key={platform.id} platform={platform} />
          ))}
        </ul>
      )}
      {publicUrl !== null && (
        <div className="flex flex-wrap gap-2">
          <Dialog
            button={<Button>{t("byLink")}</Button>}
            title={t("byLink")}
            description={t("byLinkLead")}
          >
            {() => <RegistrationLink publicUrl={publicUrl} />}
          </Dialog>
          <Dialog
            wide
            button={<Button>{t("byHand")}</Button>}
            title={t("byHand")}
            description={t("byHandLead")}
          >
            {(close) => (
              <>
                <OwnAddresses publicUrl={publicUrl} />
                <PlatformForm onSaved={close} />
              </>
            )}
          </Dialog>
        </div>
      )}
      <SigningKey keys={keys} />
    </CardSection>
  );
}

function RegistrationLink({ publicUrl }: { publicUrl: string }): ReactNode {
  const t = useTranslations("lti");
  const [link, setLink] = useState<SignInLink>();
  if (!link) {
    const issue = async (): Promise<void> =>
      setLink(await api("POST /api/v1/lti/registration-links"));
    return (
      <Form action={t("makeLink")} onSend={issue}>
        {null}
      </Form>
    );
  }
  return (
    <div className="grid gap-2">
      <ShownOnce label={t("link")} text={publicUrl + link.path} />
      <p className="text-muted text-sm leading-6">
        {t.rich("linkNote", { time: () => <Time at={link.expiresAt} /> })}
      </p>
    </div>
  );
}

function OwnAddresses({ publicUrl }: { publicUrl: string }): ReactNode {
  const t = useTranslations("lti.addresses");
  return (
    <div className="grid gap-3 border-b pb-4">
      {(["launch", "login", "jwks"] as const).map((name) => (
        <div key={name} className="grid min-w-0 gap-1.5 text-sm">
          <span className="font-medium">{t(name)}</span>
          <CopyField label={t(name)} text={`${publicUrl}/lti/${name}`} />
        </div>
      ))}
    </div>
  );
}
