import { useTranslations } from "next-intl";
import { Fragment, type KeyboardEvent, type ReactNode } from "react";
import { linesOf } from "#core/comments/lines.ts";

/** A button for each line of a longer source would make its page slow. */
const MAX_BUTTONS = 3000;

interface CommentedCodeProps {
  source: string;
  /** What stands under a line, by its number. */
  under: Map<number, ReactNode>;
  onChoose: ((line: number) => void) | undefined;
}

/** Code, cut after each line that has comments. */
export function CommentedCode({ source, under, onChoose }: CommentedCodeProps): ReactNode {
  const lines = linesOf(source);
  const ends = [...new Set([...under.keys(), lines.length])].toSorted((a, b) => a - b);
  return (
    <div className="overflow-hidden rounded-lg border">
      {ends.map((end, index) => {
        const start = ends[index - 1] ?? 0;
        return (
          <Fragment key={end}>
            <Lines
              lines={lines.slice(start, end)}
              first={start + 1}
              isCommented={under.has(end)}
              onChoose={lines.length <= MAX_BUTTONS ? onChoose : undefined}
            />
            {under.has(end) && (
              <div className="grid grid-cols-1 gap-3 border-y p-2 last:border-b-0 sm:p-3">
                {under.get(end)}
              </div>
            )}
          </Fragment>
        );
      })}
    </div>
  );
}

interface LinesProps extends Pick<CommentedCodeProps, "onChoose"> {
  lines: string[];
  first: number;
  /** The last of them is. */
  isCommented: boolean;
}

function Lines({ lines, first, isCommented, onChoose }: LinesProps): ReactNode {
  const t = useTranslations("comments");
  const numbers = lines.map((_, index) => first + index);
  const plain = isCommented ? lines.slice(0, -1) : lines;
  return (
    <pre
      tabIndex={0}
      className="bg-sunken flex gap-2 overflow-x-auto py-1.5 text-[13px] leading-6 -outline-offset-2"
    >
      <span className="text-muted flex min-w-11 shrink-0 flex-col text-end select-none">
        {onChoose ? (
          numbers.map((line) => (
            <button
              key={line}
              type="button"
              tabIndex={line === first ? 0 : -1}
              aria-label={t("commentOnLine", { line })}
              className="hover:bg-accent hover:text-on-accent h-6 cursor-pointer rounded px-2 text-end -outline-offset-2"
              onClick={() => onChoose(line)}
              onKeyDown={moveFocus}
            >
              {line}
            </button>
          ))
        ) : (
          <span aria-hidden className="px-2">
            {numbers.join("\n")}
          </span>
        )}
      </span>
      <code className="grow pe-3">
        {plain.map((line) => `${line}\n`).join("")}
        {isCommented && (
          <mark className="bg-accent-soft text-ink block">{`${lines.at(-1) ?? ""}\n`}</mark>
        )}
      </code>
    </pre>
  );
}

/** The numbers are one stop for Tab, and the arrow keys move among them. */
function moveFocus(event: KeyboardEvent): void {
  const { nextElementSibling, previousElementSibling } = event.currentTarget;
  const next = { ArrowDown: nextElementSibling, ArrowUp: previousElementSibling }[event.key];
  if (!(next instanceof HTMLElement)) return;
  event.preventDefault();
  next.focus();
}
