import { javascriptLanguage, typescriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import { classHighlighter, highlightCode } from "@lezer/highlight";
import clsx from "clsx";
import { useTranslations } from "next-intl";
import { memo, useEffect, useMemo, useRef, type ReactNode } from "react";
import { syntaxOf, type Program } from "#core/judging/program.ts";

const LANGUAGES = { python: pythonLanguage, typescript: typescriptLanguage };

interface ListingProps extends Program {
  line: number | undefined;
  onFollow: (line: number) => void;
}

/** The code that was recorded, where the editor is out of sight or holds other code. */
export default function Listing({ source, language, line, onFollow }: ListingProps): ReactNode {
  const t = useTranslations("stepping");
  const lines = useMemo(() => highlighted(source, syntaxOf(language)), [source, language]);
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    box.current?.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  }, [line]);
  return (
    <div
      ref={box}
      dir="ltr"
      role="group"
      aria-label={t("code")}
      tabIndex={0}
      className="min-h-0 scroll-py-10 overflow-y-auto py-1 font-mono text-[13px] leading-5 -outline-offset-2"
      onClick={({ target }) => {
        const number = (target as HTMLElement).closest<HTMLElement>("[data-line]")?.dataset.line;
        if (number) onFollow(Number(number));
      }}
    >
      {lines.map((tokens, index) => (
        <Line key={index} number={index + 1} tokens={tokens} isCurrent={index + 1 === line} />
      ))}
    </div>
  );
}

const Line = memo(function Line(props: {
  number: number;
  tokens: ReactNode[];
  isCurrent: boolean;
}): ReactNode {
  const { number, tokens, isCurrent } = props;
  return (
    <div
      data-line={number}
      aria-current={isCurrent ? "step" : undefined}
      className={clsx("flex cursor-pointer gap-2 pe-2", isCurrent && "step-line")}
    >
      <span className="text-muted w-7 shrink-0 text-end select-none">{number}</span>
      <span className="min-w-0 ps-24 -indent-24 wrap-anywhere whitespace-pre-wrap">{tokens}</span>
    </div>
  );
});

function highlighted(source: string, syntax: string): ReactNode[][] {
  const { parser } =
    syntax === "python" || syntax === "typescript" ? LANGUAGES[syntax] : javascriptLanguage;
  const text = source.replace(/\r\n?/g, "\n").trimEnd();
  const lines: ReactNode[][] = [[]];
  function add(token: string, className: string): void {
    const tokens = lines.at(-1) ?? [];
    tokens.push(
      <span key={tokens.length} className={className}>
        {token}
      </span>,
    );
  }
  highlightCode(text, parser.parse(text), classHighlighter, add, () => lines.push([]));
  return lines;
}
