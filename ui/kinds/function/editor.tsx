import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { takesCalls, type Signature } from "#core/problems/signature.ts";
import type { FieldsProps } from "../../authoring/editor/fields.ts";
import { toolTemplate } from "../../authoring/editor/tool-templates.ts";
import { Choice } from "../../controls/choice.tsx";
import { Field } from "../../controls/field.tsx";
import { NumberInput } from "../../controls/number-input.tsx";
import { CardSection } from "../../controls/section.tsx";
import type { KindEditor } from "../editor.ts";
import { SignatureFields } from "./signature-fields.tsx";
import { SignatureLine } from "./signature-line.tsx";
import { FunctionTestFields } from "./test-fields.tsx";
import { readResult } from "./typed-input.ts";

const COMPARISONS = ["exact", "unordered", "unordered-deep", "tolerance", "checker"] as const;

export const FUNCTION_EDITOR: KindEditor = {
  referenceLead: "authoring.code.referenceLead",
  signature: { Section: SignatureSection, Line: ReferenceSignature },
  JudgingFields: ComparisonFields,
  hasTools: true,
  TestFields: FunctionTestFields,
  readAnswer: readResult,
  uploadSample: sampleOf,
};

function SignatureSection({ definition: { manifest }, onChange }: FieldsProps): ReactNode {
  const t = useTranslations("authoring.signature");
  return (
    <CardSection title={t("title")} lead={t("lead")}>
      <SignatureFields
        value={manifest.signature}
        onChange={(signature) => onChange({ manifest: { ...manifest, signature } })}
      />
    </CardSection>
  );
}

function ReferenceSignature({ definition }: FieldsProps): ReactNode {
  return <SignatureLine signature={definition.manifest.signature} />;
}

function ComparisonFields({
  definition: { manifest, checker, toolLanguages },
  onChange,
}: FieldsProps): ReactNode {
  const t = useTranslations("authoring.settings");
  const { comparison } = manifest;
  // Choosing another comparison removes the checker, and choosing it again brings it back.
  const [lastChecker, setLastChecker] = useState<string>();
  function choose(kind: (typeof COMPARISONS)[number]): void {
    setLastChecker(checker ?? lastChecker);
    onChange({
      manifest: { ...manifest, comparison: kind === "tolerance" ? { tolerance: 1e-6 } : kind },
      checker:
        kind === "checker"
          ? (checker ??
            lastChecker ??
            toolTemplate("checker", manifest.signature, toolLanguages?.checker))
          : undefined,
    });
  }
  return (
    <>
      <div className="sm:col-span-2">
        <Choice
          label={t("comparison")}
          options={COMPARISONS}
          nameOf={(kind) => t(`comparisons.${kind}`)}
          value={typeof comparison === "object" ? "tolerance" : comparison}
          onChange={choose}
        />
      </div>
      {typeof comparison === "object" && (
        <Field label={t("tolerance")}>
          <NumberInput
            name="manifest.comparison"
            value={comparison.tolerance}
            onChange={(tolerance = NaN) =>
              onChange({ manifest: { ...manifest, comparison: { tolerance } } })
            }
          />
        </Field>
      )}
    </>
  );
}

function sampleOf(signature: Signature): string {
  if (takesCalls(signature)) return `Input\n["${signature.name}", …]\n[[…], …]\nOutput\n[null, …]`;
  return signature.parameters.map(({ name }) => `${name} = …`).join("\n") || "{}";
}
