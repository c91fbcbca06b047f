import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Problem } from "#core/api/problems.ts";
import { Section } from "../../controls/section.tsx";
import { ExampleSections } from "../../learning/example-sections.tsx";
import { Prose } from "../../learning/prose.tsx";
import { FunctionCase } from "./function-case.tsx";
import { SignatureLine } from "./signature-line.tsx";
import { SignatureNotes } from "./signature-notes.tsx";

export function FunctionExamples({ problem }: { problem: Problem }): ReactNode {
  const t = useTranslations("learning");
  return (
    <>
      <Section title={t(problem.signature.class === undefined ? "function" : "class")}>
        <FunctionDescription problem={problem} />
      </Section>
      <ExampleSections problem={problem} Case={FunctionCase} />
    </>
  );
}

function FunctionDescription({ problem: { signature, texts } }: { problem: Problem }): ReactNode {
  const t = useTranslations("learning");
  const described = Object.entries(texts.parameters).map(([name, html]) => ({
    key: name,
    term: <code>{name}</code>,
    html,
  }));
  const rows = [...described, { key: "", term: t("returns"), html: texts.returns }];
  return (
    <>
      <SignatureLine signature={signature} />
      <SignatureNotes signature={signature} />
      <dl className="grid grid-cols-[auto_1fr] items-baseline gap-x-4 gap-y-1 text-sm">
        {rows
          .filter(({ html }) => html !== "")
          .map(({ key, term, html }) => (
            <div key={key} className="contents">
              <dt className="text-muted">{term}</dt>
              <dd className="min-w-0">
                <Prose html={html} locale={texts.locale} />
              </dd>
            </div>
          ))}
      </dl>
    </>
  );
}
