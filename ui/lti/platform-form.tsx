import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { MAX_NAME_LENGTH } from "#core/accounts/limits.ts";
import type { Platform } from "#core/api/lti.ts";
import { LTI_LIMITS } from "#core/lti/limits.ts";
import { api } from "../api/client.ts";
import { onConflict } from "../api/on-conflict.ts";
import { useChange } from "../api/use-change.ts";
import { Field, TextInput } from "../controls/field.tsx";
import { Form } from "../controls/form.tsx";
import { useEdit } from "../controls/use-edit.ts";

const LENGTHS = {
  name: MAX_NAME_LENGTH,
  issuer: LTI_LIMITS.id,
  clientId: LTI_LIMITS.id,
  deploymentIds: undefined,
  keysUrl: LTI_LIMITS.address,
  tokenUrl: LTI_LIMITS.address,
  authorizationUrl: LTI_LIMITS.address,
};
type Name = keyof typeof LENGTHS;
type Fields = Partial<Record<Name | "revision", string>>;

interface PlatformFormProps {
  /** Left out for a new one. */
  platform?: Platform;
  onSaved: () => void;
}

export function PlatformForm({ platform, onSaved }: PlatformFormProps): ReactNode {
  const t = useTranslations("lti");
  const change = useChange();
  const edit = useEdit(fieldsOf(platform));
  async function catchUp(): Promise<void> {
    const { platforms } = await api("GET /api/v1/lti");
    edit.rebase(fieldsOf(platforms.find(({ id }) => id === platform?.id)));
  }
  async function save(): Promise<void> {
    const body = {
      ...edit.value,
      deploymentIds: edit.value.deploymentIds?.match(/[^\s,]+/g) ?? [],
    };
    const request: Promise<unknown> = platform
      ? api(`PUT /api/v1/lti/platforms/${platform.id}`, body)
      : api("POST /api/v1/lti/platforms", body);
    await onConflict(change(request), catchUp);
    onSaved();
  }
  return (
    <Form action={t(platform ? "save" : "register")} onSend={save}>
      <div className="grid gap-4 sm:grid-cols-2">
        {(Object.keys(LENGTHS) as Name[]).map((name) => (
          <Field
            key={name}
            label={t(`fields.${name}`)}
            hint={name === "deploymentIds" ? t("deploymentsHint") : undefined}
          >
            <TextInput
              name={name}
              dir={name === "name" ? "auto" : "ltr"}
              autoComplete="off"
              autoCapitalize="off"
              required={name !== "deploymentIds"}
              maxLength={LENGTHS[name]}
              value={edit.value[name] ?? ""}
              onChange={({ target }) => edit.change({ [name]: target.value })}
            />
          </Field>
        ))}
      </div>
    </Form>
  );
}

function fieldsOf(platform: Platform | undefined): Fields {
  return { ...platform, deploymentIds: platform?.deploymentIds.join(" ") };
}
