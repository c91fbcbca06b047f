import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ROUND_LIMITS } from "#core/rounds/rules.ts";
import { Field, TextArea } from "../../controls/field.tsx";
import type { PartProps } from "./part.tsx";

export function DescriptionField({ settings, change }: Omit<PartProps, "stored">): ReactNode {
  const t = useTranslations("rounds.form");
  return (
    <div className="sm:col-span-2">
      <Field label={t("description")} hint={t("descriptionHint")}>
        <TextArea
          name="description"
          dir="auto"
          className="field-sizing-content max-h-120 min-h-24 leading-6"
          maxLength={ROUND_LIMITS.description}
          value={settings.description}
          onChange={({ target }) => change({ description: target.value })}
        />
      </Field>
    </div>
  );
}
