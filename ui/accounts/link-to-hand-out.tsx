import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import type { SignInLink } from "#core/api/accounts.ts";
import { Form } from "../controls/form.tsx";
import { Notice } from "../controls/notice.tsx";
import { Time } from "../i18n/time.tsx";
import { ShownOnce } from "./shown-once.tsx";

interface LinkToHandOutProps {
  action: string;
  issue: (fields: FormData) => Promise<SignInLink>;
  children?: ReactNode;
}

/** A form that, once sent, gives way to the one-time link that it made. */
export function LinkToHandOut({ action, issue, children }: LinkToHandOutProps): ReactNode {
  const t = useTranslations("accounts.link");
  const [link, setLink] = useState<SignInLink>();
  if (!link) {
    return (
      <Form action={action} onSend={async (fields) => setLink(await issue(fields))}>
        {children}
      </Form>
    );
  }
  return (
    <div className="grid gap-2">
      {link.isMailed && <Notice tone="good">{t("mailed")}</Notice>}
      <ShownOnce label={t("label")} text={location.origin + link.path} isSpare={link.isMailed} />
      <p className="text-muted text-sm leading-6">
        {t.rich("note", { time: () => <Time at={link.expiresAt} /> })}
      </p>
    </div>
  );
}
