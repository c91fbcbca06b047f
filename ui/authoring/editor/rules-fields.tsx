import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import type { CodeRules } from "#core/problems/code-rules.ts";
import { CONSTRUCTS, type Construct } from "#core/problems/constructs.ts";
import { Choice } from "../../controls/choice.tsx";
import { Field, TextInput } from "../../controls/field.tsx";
import { CardSection } from "../../controls/section.tsx";

const STANCES = ["free", "mustUse", "mayNotUse"] as const;
const LISTS = ["mayNotCall", "mayNotImport"] as const;

interface RulesFieldsProps {
  rules?: CodeRules;
  onChange: (rules: CodeRules | undefined) => void;
}

export function RulesFields({ rules = {}, onChange }: RulesFieldsProps): ReactNode {
  const t = useTranslations("authoring.rules");
  const [typed, setTyped] = useState<Partial<Record<keyof CodeRules, string>>>({});
  function set(part: CodeRules): void {
    const lists = Object.entries({ ...rules, ...part }).filter(([, list]) => list.length > 0);
    onChange(lists.length > 0 ? Object.fromEntries(lists) : undefined);
  }
  function setStance(construct: Construct, stance: (typeof STANCES)[number]): void {
    const listOf = (key: "mustUse" | "mayNotUse"): Construct[] =>
      CONSTRUCTS.filter((one) => (one === construct ? stance === key : rules[key]?.includes(one)));
    set({ mustUse: listOf("mustUse"), mayNotUse: listOf("mayNotUse") });
  }
  return (
    <CardSection title={t("title")} lead={t("lead")}>
      <div className="grid grid-cols-2 items-start gap-4 sm:grid-cols-4">
        {CONSTRUCTS.map((construct) => {
          // Two editors' changes may combine to both. The refusal then stands here, to choose one.
          const [stance = "free", other] = STANCES.filter(
            (key) => key !== "free" && rules[key]?.includes(construct),
          );
          return (
            <Choice
              key={construct}
              name={other && "rules"}
              label={t(construct)}
              options={STANCES}
              nameOf={(one) => t(one)}
              value={other ? "free" : stance}
              onChange={(one) => setStance(construct, one)}
            />
          );
        })}
        {LISTS.map((key) => (
          <div key={key} className="col-span-2">
            <Field label={t(key)} hint={t(`${key}Hint`)}>
              <TextInput
                dir="ltr"
                name={`rules.${key}`}
                value={typed[key] ?? rules[key]?.join(", ") ?? ""}
                onBlur={() => setTyped({})}
                onChange={({ target: { value } }) => {
                  setTyped({ [key]: value });
                  set({ [key]: value.split(/[\s,،]+/).filter(Boolean) });
                }}
              />
            </Field>
          </div>
        ))}
      </div>
    </CardSection>
  );
}
