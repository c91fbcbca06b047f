import { useTranslations } from "next-intl";
import type { ComponentType, ReactNode } from "react";
import type { CaseProps } from "../kinds/kind.ts";
import { Section } from "../controls/section.tsx";
import { Prose } from "./prose.tsx";

type ExampleSectionsProps = Pick<CaseProps, "problem"> & { Case: ComponentType<CaseProps> };

export function ExampleSections({ problem, Case }: ExampleSectionsProps): ReactNode {
  const t = useTranslations("learning");
  return problem.examples.map(({ name, input, expected, explanation }, index) => (
    <Section key={name} title={t("example", { number: index + 1 })}>
      <Case problem={problem} input={input} expected={expected} />
      <Prose html={explanation} locale={problem.texts.locale} />
    </Section>
  ));
}
