import { ArrowRightToLine } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";

/** A phone shows the first nine, so those are what a first program needs. */
const SYMBOLS = "\t ( ) \" = : , [ ] { } ; . ' + - * / % < > ! & | _ #".split(" ");

/** The characters that a phone's keyboard hides, or types in their Arabic form. */
export function SymbolKeys({ onKey }: { onKey: (symbol: string) => void }): ReactNode {
  const t = useTranslations("workspace");
  return (
    <div
      role="group"
      aria-label={t("symbols")}
      dir="ltr"
      className="bg-sunken flex shrink-0 gap-1 overflow-x-auto border-t p-1.5"
    >
      {SYMBOLS.map((symbol) => (
        <button
          key={symbol}
          type="button"
          aria-label={symbol === "\t" ? t("indent") : undefined}
          className="bg-surface grid size-9 shrink-0 place-items-center rounded-md border font-mono"
          // The editor keeps the focus, so that the keyboard stays open.
          onPointerDown={(event) => event.preventDefault()}
          onClick={() => onKey(symbol)}
        >
          {symbol === "\t" ? <ArrowRightToLine className="size-4" /> : symbol}
        </button>
      ))}
    </div>
  );
}
