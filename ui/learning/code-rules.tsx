import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { CodeRules } from "#core/problems/code-rules.ts";

export function CodeRulesList({ rules = {} }: { rules?: CodeRules }): ReactNode {
  const t = useTranslations("learning");
  const items = [
    ...(["mustUse", "mayNotUse"] as const).flatMap((key) =>
      (rules[key] ?? []).map((construct) => t(key, { construct })),
    ),
    ...(["mayNotCall", "mayNotImport"] as const).flatMap((key) => {
      const names = rules[key]?.join(", ");
      return names ? [t.rich(key, { names, code: (text) => <code dir="ltr">{text}</code> })] : [];
    }),
  ];
  if (items.length === 0) return null;
  return (
    <ul className="list-disc ps-5 leading-7">
      {items.map((item, at) => (
        <li key={at}>{item}</li>
      ))}
    </ul>
  );
}
