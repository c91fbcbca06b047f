import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import type { Difficulty, Manifest } from "#core/problems/manifest.ts";
import type { KindName } from "#core/problems/problem.ts";
import { toSlug } from "#core/problems/slug.ts";
import { VISUALIZER_NAMES } from "../../boards/visualization.tsx";
import { Choice } from "../../controls/choice.tsx";
import { Field, TextInput } from "../../controls/field.tsx";
import { NumberInput } from "../../controls/number-input.tsx";
import { CardSection } from "../../controls/section.tsx";
import { editorOf } from "../../kinds/editors.ts";
import { viewOf } from "../../kinds/kinds.ts";
import type { FieldsProps } from "./fields.ts";
import { RulesFields } from "./rules-fields.tsx";

const DIFFICULTIES: Difficulty[] = ["easy", "medium", "hard"];
const LIMITS = ["timeMs", "memoryMb", "outputKb"] as const;

export function SettingsFields({
  kind,
  environments,
  usualExampleWeight,
  definition,
  onChange,
}: FieldsProps & {
  kind: KindName;
  environments: string[];
  usualExampleWeight: number;
}): ReactNode {
  const t = useTranslations("authoring");
  const difficulties = useTranslations("problems.difficulties");
  const { signature, JudgingFields } = editorOf(kind);
  const { manifest } = definition;
  const { limits } = manifest;
  const set = (part: Partial<Manifest>): void => onChange({ manifest: { ...manifest, ...part } });
  // The chosen one stays, though it be absent.
  const named = new Set(["", ...environments, manifest.environment ?? ""]);
  const [typedTags, setTypedTags] = useState<string>();
  return (
    <div className="grid gap-4">
      {signature && <signature.Section definition={definition} onChange={onChange} />}
      <CardSection title={t("settings.judging")} lead={t("settings.judgingLead")}>
        <div className="grid items-start gap-4 sm:grid-cols-3">
          {LIMITS.map((limit) => (
            <Field key={limit} label={t(`settings.${limit}`)}>
              <NumberInput
                whole
                name={`limits.${limit}`}
                value={limits[limit]}
                onChange={(value = NaN) => set({ limits: { ...limits, [limit]: value } })}
              />
            </Field>
          ))}
          <Field label={t("settings.exampleWeight")} hint={t("settings.exampleWeightHint")}>
            <NumberInput
              name="manifest.exampleWeight"
              placeholder={String(usualExampleWeight)}
              value={manifest.exampleWeight}
              onChange={(exampleWeight) => set({ exampleWeight })}
            />
          </Field>
          {JudgingFields && <JudgingFields definition={definition} onChange={onChange} />}
          {named.size > 1 && (
            <Choice
              label={t("settings.environment")}
              options={[...named]}
              nameOf={(name) => name || t("settings.noEnvironment")}
              value={manifest.environment ?? ""}
              onChange={(name) => set({ environment: name || undefined })}
            />
          )}
        </div>
      </CardSection>
      <RulesFields rules={manifest.rules} onChange={(rules) => set({ rules })} />
      <CardSection title={t("settings.listing")}>
        <div className="grid items-start gap-4 sm:grid-cols-2">
          <Choice
            label={t("settings.difficulty")}
            options={DIFFICULTIES}
            nameOf={(level) => difficulties(level)}
            value={manifest.difficulty}
            onChange={(difficulty) => set({ difficulty })}
          />
          <Field label={t("settings.points")}>
            <NumberInput
              whole
              name="manifest.points"
              value={manifest.points}
              onChange={(points = NaN) => set({ points })}
            />
          </Field>
          <Field label={t("settings.tags")} hint={t("settings.tagsHint")}>
            <TextInput
              dir="ltr"
              name="manifest.tags"
              value={typedTags ?? manifest.tags.join(", ")}
              onBlur={() => setTypedTags(undefined)}
              onChange={({ target: { value } }) => {
                setTypedTags(value);
                set({
                  tags: value
                    .split(/[,،]/)
                    .map((tag) => toSlug(tag) || tag.trim())
                    .filter(Boolean),
                });
              }}
            />
          </Field>
          {viewOf({ kind }).isDrawn && (
            <Choice
              label={t("settings.visualizer")}
              options={["", ...VISUALIZER_NAMES]}
              nameOf={(name) => name || t("settings.noVisualizer")}
              value={manifest.visualizer ?? ""}
              onChange={(name) => set({ visualizer: name || undefined })}
            />
          )}
        </div>
      </CardSection>
    </div>
  );
}
