import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { TONES } from "../controls/notice.tsx";

const LINE_TONES: Record<string, string> = { "+": TONES.good, "-": TONES.bad, "@": TONES.neutral };

/** The lines of a unified diff. A hunk is headed by the number of its first new line. */
export function DiffLines({ lines }: { lines: string[] }): ReactNode {
  const t = useTranslations("comments");
  return (
    <div
      dir="ltr"
      tabIndex={0}
      className="max-h-72 overflow-auto border-t font-mono text-xs leading-5 -outline-offset-2"
    >
      {lines.map((line, index) => (
        <div key={index} className={`flex gap-2 px-3 ${LINE_TONES[line.charAt(0)] ?? ""}`}>
          <span className="w-2 shrink-0">{line.startsWith("@") ? "" : line.charAt(0)}</span>
          <span dir="auto" className="min-w-0 wrap-anywhere whitespace-pre-wrap">
            {line.startsWith("@")
              ? t("line", { line: parseInt(line.slice(line.indexOf("+"))) })
              : line.slice(1)}
          </span>
        </div>
      ))}
    </div>
  );
}
