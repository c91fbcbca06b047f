import clsx from "clsx";
import { Download, FileText } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Problem } from "#core/api/problems.ts";
import type { StdioDetails } from "#core/api/stdio.ts";
import { buttonStyle } from "../../controls/button.tsx";
import { Notice } from "../../controls/notice.tsx";
import { Section } from "../../controls/section.tsx";
import { FallbackNotice, Prose } from "../../learning/prose.tsx";
import { SideBySide } from "../../results/side-by-side.tsx";
import { TextBlock } from "../../results/text-block.tsx";

interface PartProps {
  problem: Problem;
}

export function StdioText({ problem: { texts, stdio } }: PartProps): ReactNode {
  const t = useTranslations("stdio");
  const language = stdio?.statementLanguage;
  return (
    <>
      {language ? (
        <Notice tone="warn">{t("foreignStatement")}</Notice>
      ) : (
        <FallbackNotice locale={texts.locale} />
      )}
      <Prose html={texts.statement} locale={texts.locale} language={language} />
      {stdio && <Downloads stdio={stdio} />}
    </>
  );
}

export function Samples({ problem: { stdio, examples, texts } }: PartProps): ReactNode {
  const t = useTranslations("learning");
  return stdio?.samples.map((sample, index) => (
    <Section key={index} title={t("example", { number: index + 1 })}>
      <Sample sample={sample} />
      <Prose html={examples[index]?.explanation ?? ""} locale={texts.locale} />
    </Section>
  ));
}

export function StdioNote({ problem: { stdio } }: PartProps): ReactNode {
  const t = useTranslations("stdio");
  return (
    <>
      {t(stdio?.isInteractive ? "interactiveNote" : "note")}{" "}
      {stdio?.bestScore !== undefined && t("bestScore", { best: stdio.bestScore })}
    </>
  );
}

function Sample({ sample }: { sample: StdioDetails["samples"][number] }): ReactNode {
  const t = useTranslations();
  if ("input" in sample) {
    return (
      <SideBySide>
        <TextBlock label={t("results.input")} text={sample.input} />
        <TextBlock label={t("stdio.output")} text={sample.output} />
      </SideBySide>
    );
  }
  const lines = sample.interaction.split("\n").filter((line) => /^[<>]/.test(line));
  return (
    <table dir="ltr" className="w-full table-fixed text-[13px] leading-6">
      <thead className="text-muted text-xs">
        <tr className="*:pb-1 *:text-start *:font-medium">
          <th>{t("stdio.reads")}</th>
          <th>{t("stdio.writes")}</th>
        </tr>
      </thead>
      <tbody className="font-mono">
        {lines.map((line, index) => (
          <tr key={index}>
            {["<", ">"].map((mark) => (
              <td
                key={mark}
                className={clsx(
                  "rounded-md px-3 wrap-anywhere whitespace-pre-wrap",
                  line.startsWith(mark) && "bg-sunken",
                )}
              >
                {line.startsWith(mark) && line.slice(1)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Downloads({ stdio: { pdf, attachments } }: { stdio: StdioDetails }): ReactNode {
  const t = useTranslations("stdio");
  return (
    <div className="flex flex-wrap gap-2 empty:hidden">
      {pdf && (
        <a href={pdf} target="_blank" rel="noreferrer" className={buttonStyle("secondary")}>
          <FileText className="size-4" />
          {t("pdf")}
        </a>
      )}
      {attachments.map(({ name, url }) => (
        <a key={name} href={url} download className={clsx(buttonStyle("secondary"), "max-w-full")}>
          <Download className="size-4 shrink-0" />
          <bdi className="truncate">{name}</bdi>
        </a>
      ))}
    </div>
  );
}
