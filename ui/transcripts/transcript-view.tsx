import clsx from "clsx";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Difference } from "#core/judging/printed-answer.ts";
import { linesIn, type Transcript, type TranscriptPart } from "#core/judging/transcript.ts";

export const SCREEN =
  "bg-sunken relative overflow-auto rounded-lg px-3 py-2 font-mono text-[13px] leading-5 wrap-anywhere whitespace-pre-wrap";
export const TYPED = "text-code-name font-bold";

const SHOWN_LINES = { before: 100, after: 200 };
const SHOWN_CHARACTERS = 1000;
const STAND_INS: Record<string, string | undefined> = { "": "↵", " ": "·", "\t": "→" };

/** A place in the answer that a transcript holds. */
export interface Mark extends Pick<Difference, "line" | "column"> {
  tone: "good" | "bad";
  countsPrompts: boolean;
}

interface TranscriptViewProps {
  label?: string;
  transcript: Transcript;
  mark?: Mark;
}

/** What a person at the terminal saw: always text, left to right, and never too long to lay out. */
export function TranscriptView({ label, transcript, mark }: TranscriptViewProps): ReactNode {
  const t = useTranslations("console");
  const lines = transcript.flatMap(({ role, text }) =>
    linesIn(text).map((line) => ({ role, text: line })),
  );
  const compared = lines.filter(
    ({ role }) => role === "output" || (role === "prompt" && mark?.countsPrompts),
  );
  const marked = mark && compared[mark.line];
  const centre = marked ? lines.indexOf(marked) : mark ? lines.length : 0;
  const [start, end] = [Math.max(0, centre - SHOWN_LINES.before), centre + SHOWN_LINES.after];
  return (
    <div className="grid min-w-0 gap-1">
      {label && <p className="text-muted text-xs font-medium">{label}</p>}
      <pre tabIndex={0} dir="ltr" className={clsx(SCREEN, "max-h-64 min-h-9")}>
        {start > 0 && "…\n"}
        {lines.slice(start, end).map((line, index) => (
          <Part key={index} role={line.role}>
            {line === marked ? (
              <MarkedLine text={line.text} mark={mark as Mark} />
            ) : (
              clipped(line.text)
            )}
          </Part>
        ))}
        {end < lines.length && "…"}
        {mark && !marked && <Marked tone={mark.tone}>{t("endOfOutput")}</Marked>}
      </pre>
    </div>
  );
}

export function Part({
  role,
  children,
}: {
  role: TranscriptPart["role"];
  children: ReactNode;
}): ReactNode {
  if (role === "input") return <kbd className={TYPED}>{children}</kbd>;
  return <span className={clsx(role === "prompt" && "text-muted")}>{children}</span>;
}

function clipped(line: string): string {
  if (line.length <= SHOWN_CHARACTERS) return line;
  return `${line.slice(0, SHOWN_CHARACTERS)}…${line.endsWith("\n") ? "\n" : ""}`;
}

function MarkedLine({ text, mark: { column, tone } }: { text: string; mark: Mark }): ReactNode {
  const characters = Array.from(text.replace(/\n$/, ""));
  const start = Math.max(0, column - SHOWN_CHARACTERS);
  const character = characters[column] ?? "";
  return (
    <span className={tone === "bad" ? "bg-bad-soft text-ink" : "bg-good-soft text-ink"}>
      {start > 0 && "…"}
      {characters.slice(start, column).join("")}
      <Marked tone={tone}>{visible(character)}</Marked>
      {clipped(characters.slice(column + 1).join(""))}
      {text.endsWith("\n") && "\n"}
    </span>
  );
}

function visible(character: string): string {
  const code = (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0");
  return STAND_INS[character] ?? (/[\p{Z}\p{C}]/u.test(character) ? `<U+${code}>` : character);
}

function Marked({ tone, children }: { tone: Mark["tone"]; children: string }): ReactNode {
  return (
    <mark
      ref={scrollWithinScreen}
      className={clsx("text-surface rounded-xs", tone === "bad" ? "bg-bad" : "bg-good")}
    >
      {children}
    </mark>
  );
}

/** The page around it stays where it is. */
function scrollWithinScreen(mark: HTMLElement | null): void {
  const screen = mark?.closest("pre");
  if (mark && screen) screen.scrollTop = mark.offsetTop - screen.clientHeight / 2;
}
