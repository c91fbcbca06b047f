import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { SignOnSettings } from "#core/api/sign-on.ts";
import { api } from "../api/client.ts";
import { onConflict } from "../api/on-conflict.ts";
import { useChange } from "../api/use-change.ts";
import { Checkbox } from "../controls/checkbox.tsx";
import { CopyField } from "../controls/copy-field.tsx";
import { Field, TextInput } from "../controls/field.tsx";
import { Form } from "../controls/form.tsx";
import { useEdit } from "../controls/use-edit.ts";

const TEXT_FIELDS = ["name", "issuer", "clientId", "clientSecret", "domains"] as const;

type Fields = Record<(typeof TEXT_FIELDS)[number] | "revision", string> & { passwordsOff: boolean };

interface ProviderFormProps {
  settings: SignOnSettings;
  onSaved: () => void;
}

export function ProviderForm({ settings, onSaved }: ProviderFormProps): ReactNode {
  const t = useTranslations("accounts.signOn.settings");
  const change = useChange();
  const edit = useEdit(fieldsOf(settings));
  const hints: Partial<Fields> = {
    clientSecret: settings.provider ? t("secretKept") : undefined,
    domains: t("domainsHint"),
  };

  async function save(): Promise<void> {
    const { clientSecret, domains } = edit.value;
    const request = api("PUT /api/v1/sign-on", {
      ...edit.value,
      clientSecret: clientSecret || undefined,
      domains: domains.split(/[\s,;،]+/).filter(Boolean),
    });
    await onConflict(change(request), async () =>
      edit.rebase(fieldsOf(await api("GET /api/v1/sign-on"))),
    );
    onSaved();
  }

  return (
    <Form action={t("save")} onSend={save}>
      <div className="grid grid-cols-1 gap-1.5 text-sm font-medium">
        {t("redirectUri")}
        <CopyField label={t("redirectUri")} text={settings.redirectUri ?? ""} />
      </div>
      {TEXT_FIELDS.map((field) => (
        <Field key={field} label={t(field)} hint={hints[field]}>
          <TextInput
            name={field}
            type={field === "clientSecret" ? "password" : "text"}
            dir={field === "name" ? "auto" : "ltr"}
            required={hints[field] === undefined}
            autoComplete={field === "clientSecret" ? "new-password" : "off"}
            value={edit.value[field]}
            onChange={({ target }) => edit.change({ [field]: target.value })}
          />
        </Field>
      ))}
      <Checkbox
        label={t("passwordsOff")}
        checked={edit.value.passwordsOff}
        onChange={(passwordsOff) => edit.change({ passwordsOff })}
      />
    </Form>
  );
}

function fieldsOf({ provider, revision }: SignOnSettings): Fields {
  const { name = "", issuer = "", clientId = "", passwordsOff = false } = provider ?? {};
  const domains = provider?.domains.join(", ") ?? "";
  return { name, issuer, clientId, clientSecret: "", domains, passwordsOff, revision };
}
