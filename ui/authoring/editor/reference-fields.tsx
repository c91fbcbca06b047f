import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { KindName } from "#core/problems/problem.ts";
import { CardSection } from "../../controls/section.tsx";
import { editorOf } from "../../kinds/editors.ts";
import { CodeBox } from "./code-box.tsx";
import type { FieldsProps } from "./fields.ts";
import { LanguageSelect, type AuthoringLanguage } from "./language-select.tsx";

interface ReferenceFieldsProps extends FieldsProps {
  kind: KindName;
  languages: AuthoringLanguage[];
}

export function ReferenceFields({ kind, languages, ...fields }: ReferenceFieldsProps): ReactNode {
  const t = useTranslations();
  const { definition, onChange } = fields;
  const { reference } = definition;
  const { referenceLead, signature } = editorOf(kind);
  return (
    <CardSection title={t("authoring.code.reference")} lead={t(referenceLead)}>
      <div className="grid items-end gap-4 sm:grid-cols-[12rem_1fr]">
        <LanguageSelect
          label={t("authoring.code.language")}
          languages={languages}
          value={reference.language}
          onChange={(language) => onChange({ reference: { ...reference, language } })}
        />
        {signature && <signature.Line {...fields} />}
      </div>
      <CodeBox
        {...reference}
        onChange={(source) => onChange({ reference: { ...reference, source } })}
      />
    </CardSection>
  );
}
