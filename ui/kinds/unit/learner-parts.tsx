import { ChevronRight } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Problem } from "#core/api/problems.ts";
import { Section } from "../../controls/section.tsx";
import { TextBlock } from "../../results/text-block.tsx";
import { StepButton, type OnStep } from "../../stepping/step-button.tsx";
import type { CaseProps, RowsProps } from "../kind.ts";

export function VisibleFiles({ problem: { unit } }: { problem: Problem }): ReactNode {
  const t = useTranslations("unit");
  if (!unit) return null;
  const lead = t.rich("lead", { module: unit.module, code: (text) => <Name>{text}</Name> });
  return (
    <Section title={t("tests")} lead={lead}>
      {unit.testFiles.map(({ name, text }) => (
        <figure key={name} className="grid min-w-0 gap-1">
          <figcaption className="text-muted text-xs font-medium">
            <bdi>{name}</bdi>
          </figcaption>
          <pre
            tabIndex={0}
            className="bg-sunken max-h-96 overflow-auto rounded-lg px-3 py-2 text-[13px] leading-5"
          >
            {text}
          </pre>
        </figure>
      ))}
    </Section>
  );
}

export function TestNames({ problem, onStep }: { problem: Problem; onStep: OnStep }): ReactNode {
  const { examples } = problem;
  const t = useTranslations("unit");
  return (
    <>
      <p className="text-muted text-sm">{t("runs", { count: examples.length })}</p>
      <ul className="grid gap-1.5 text-[13px] empty:hidden">
        {examples.map(({ name, input }) => (
          <li key={name} className="flex items-center justify-between gap-2">
            <Name>{name}</Name>
            {onStep && <StepButton onClick={() => onStep({ input })} />}
          </li>
        ))}
      </ul>
    </>
  );
}

export function NamedRows({ rows }: RowsProps): ReactNode {
  const t = useTranslations("results");
  const firstFailed = rows.find(({ hasPassed }) => !hasPassed);
  // What needs work comes first, as a list may be many screens long.
  const inOrder = rows.toSorted((a, b) => Number(a.hasPassed) - Number(b.hasPassed));
  return (
    <ul aria-label={t("cases")} className="min-w-0 divide-y rounded-lg border">
      {inOrder.map((row) => (
        <li key={row.name}>
          <details open={row === firstFailed} className="group">
            <summary className="flex min-h-10 cursor-pointer items-center gap-2 px-3 py-1.5 text-[13px]">
              {row.mark}
              <span className="min-w-0 flex-1">
                <Name>{row.name}</Name>
              </span>
              <ChevronRight className="text-muted size-4 shrink-0 group-open:rotate-90 rtl:not-group-open:rotate-180" />
            </summary>
            <div className="px-3 pb-3">{row.content}</div>
          </details>
        </li>
      ))}
    </ul>
  );
}

export function UnitCase({ input, outcome, onShowLine }: CaseProps): ReactNode {
  const t = useTranslations();
  const { source, text, expected, actual, line } = outcome?.assertion ?? {};
  const where = line && t("unit.calls", { line });
  return (
    <div className="grid min-w-0 gap-2.5 empty:hidden">
      {source && (
        <TextBlock
          label={t.rich("unit.assertion", {
            file: input.file as string,
            name: (name) => <bdi>{name}</bdi>,
          })}
          text={source}
        />
      )}
      <div className="grid gap-2.5 empty:hidden @lg:grid-cols-2 @lg:items-start">
        {actual !== undefined && <TextBlock isWrong label={t("unit.actual")} text={actual} />}
        {expected !== undefined && <TextBlock label={t("results.expected")} text={expected} />}
      </div>
      {text && <TextBlock label={t("unit.says")} text={text} />}
      {line && (
        <p className="text-sm">
          {onShowLine ? (
            <button type="button" className="link cursor-pointer" onClick={() => onShowLine(line)}>
              {where}
            </button>
          ) : (
            where
          )}
        </p>
      )}
    </div>
  );
}

function Name({ children }: { children: ReactNode }): ReactNode {
  return <bdi className="font-mono wrap-anywhere">{children}</bdi>;
}
