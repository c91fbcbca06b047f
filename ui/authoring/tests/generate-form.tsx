import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import type { Visibility } from "#core/problems/problem.ts";
import { api } from "../../api/client.ts";
import { useChange } from "../../api/use-change.ts";
import { Checkbox } from "../../controls/checkbox.tsx";
import { Field } from "../../controls/field.tsx";
import { Form } from "../../controls/form.tsx";
import { Notice } from "../../controls/notice.tsx";
import { NumberInput } from "../../controls/number-input.tsx";
import { VisibilityChoice } from "./visibility-choice.tsx";

interface GenerateFormProps {
  path: `/api/v1/problems/${string}/draft/tests`;
  /** Whether the draft has neither a validator nor a generator. */
  onlyRanges: boolean;
}

export function GenerateForm({ path, onlyRanges }: GenerateFormProps): ReactNode {
  const t = useTranslations("authoring.generate");
  const change = useChange();
  const [count, setCount] = useState<number | undefined>(10);
  const [seed, setSeed] = useState<number | undefined>(1);
  const [visibility, setVisibility] = useState<Visibility>("hidden");
  const [isConfirmed, setConfirmed] = useState(false);
  const [outcome, setOutcome] = useState<{ added: number; missing: number }>();

  async function generate(): Promise<void> {
    setOutcome(undefined);
    const { added } = await change(api(`POST ${path}/generate`, { count, seed, visibility }));
    setOutcome({ added, missing: (count ?? 0) - added });
  }
  return (
    <Form
      action={t("action")}
      onSend={generate}
      unsaved={false}
      disabled={onlyRanges && !isConfirmed}
    >
      <div className="grid grid-cols-2 gap-4">
        <Field label={t("count")}>
          <NumberInput required whole name="count" value={count} onChange={setCount} />
        </Field>
        <Field label={t("seed")}>
          <NumberInput required whole name="seed" value={seed} onChange={setSeed} />
        </Field>
      </div>
      <VisibilityChoice value={visibility} onChange={setVisibility} />
      {onlyRanges && (
        <>
          <Notice tone="warn">{t("onlyRanges")}</Notice>
          <Checkbox label={t("anyIsLegal")} checked={isConfirmed} onChange={setConfirmed} />
        </>
      )}
      <div role="status" className="empty:hidden">
        {outcome && (
          <Notice tone={outcome.missing > 0 ? "warn" : "good"}>
            {t("added", { count: outcome.added })} {outcome.missing > 0 && t("fewer")}
          </Notice>
        )}
      </div>
    </Form>
  );
}
