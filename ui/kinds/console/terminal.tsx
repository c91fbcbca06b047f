import clsx from "clsx";
import { FlaskConical, LoaderCircle, RotateCcw } from "lucide-react";
import { useTranslations } from "next-intl";
import {
  memo,
  useEffect,
  useRef,
  useState,
  type ClipboardEvent,
  type KeyboardEvent,
  type ReactNode,
  type Ref,
} from "react";
import type { Transcript } from "#core/judging/transcript.ts";
import { SignInLink } from "../../accounts/sign-in-link.tsx";
import { ApiError } from "../../api/client.ts";
import { Button } from "../../controls/button.tsx";
import { FailureNotice, Notice } from "../../controls/notice.tsx";
import { Complaint } from "../../results/complaint.tsx";
import { TextBlock } from "../../results/text-block.tsx";
import { useViewer } from "../../shell/viewer.tsx";
import { Part, SCREEN, TYPED } from "../../transcripts/transcript-view.tsx";
import type { TerminalProps } from "../kind.ts";
import { useLiveTerminal, type LiveTerminal } from "./use-live-terminal.ts";

/** One run of a program, with the learner typing when asked. */
export function Terminal({
  program,
  seed,
  isStale,
  onError,
  onRunTests,
  onShowLine,
}: TerminalProps): ReactNode {
  const t = useTranslations("console.terminal");
  const tResults = useTranslations("results");
  const viewer = useViewer();
  const terminal = useLiveTerminal(program, seed, ({ error }) => onError(error));
  const { report, ahead, isBusy, isOpen, failure } = terminal;
  const screen = useRef<HTMLDivElement>(null);
  const line = useRef<HTMLInputElement>(null);
  useEffect(() => {
    const box = screen.current;
    if (!box) return;
    // This fires at once, and again when a phone's keyboard or a notice takes some of the room.
    const observer = new ResizeObserver(() => box.scrollTo({ top: box.scrollHeight }));
    observer.observe(box);
    return () => observer.disconnect();
  }, [report, ahead]);

  function focusLine(): void {
    if (getSelection()?.isCollapsed !== false) line.current?.focus();
  }
  const status = isBusy
    ? "running"
    : report?.awaitsInput
      ? "waiting"
      : report?.verdict
        ? "stopped"
        : "ended";
  const needsAccount = !viewer && failure instanceof ApiError && failure.problem.status === 401;
  return (
    <div className="flex h-full flex-col gap-2 p-3 sm:px-4">
      {isStale && <Notice>{t("stale")}</Notice>}
      {terminal.hasStrayed && <Notice tone="warn">{t("strayed")}</Notice>}
      {report?.verdict !== "compile_error" && (
        <div
          ref={screen}
          role="log"
          aria-label={t("label")}
          tabIndex={0}
          dir="ltr"
          className={clsx(SCREEN, "min-h-20 flex-1 cursor-text text-start")}
          onClick={focusLine}
        >
          {report?.isCut && "…\n"}
          {report && <Parts transcript={report.transcript} />}
          {ahead && <Part role="input">{ahead}</Part>}
          {isOpen && <Line ref={line} terminal={terminal} />}
        </div>
      )}
      <Complaint onShowLine={onShowLine} message={report?.message} error={report?.error} />
      {report?.output && <TextBlock label={tResults("standardError")} text={report.output} />}
      <FailureNotice failure={failure} />
      <div className="flex flex-wrap items-center justify-end gap-2 pb-1">
        <p
          role="status"
          className="text-muted me-auto flex items-center gap-2 text-sm max-sm:w-full"
        >
          {isBusy && <LoaderCircle className="size-4 animate-spin" />}
          {failure === undefined && t(status)}
        </p>
        {needsAccount && <SignInLink />}
        {failure !== undefined && (
          <Button icon={RotateCcw} onClick={terminal.retry}>
            {t("retry")}
          </Button>
        )}
        {isOpen && (
          <Button variant="quiet" title="Ctrl+D" onClick={terminal.endInput}>
            {t("endInput")}
          </Button>
        )}
        <Button icon={FlaskConical} onClick={onRunTests}>
          {t("runTests")}
        </Button>
      </div>
    </div>
  );
}

// Memoized, because the workspace renders on every key.
const Parts = memo(function Parts({ transcript }: { transcript: Transcript }): ReactNode {
  return transcript.map(({ role, text }, index) => (
    <Part key={index} role={role === "prompt" ? "output" : role}>
      {text}
    </Part>
  ));
});

/** It stays while the program runs, so that a phone keeps its keyboard and one can type ahead. */
function Line({
  terminal,
  ref,
}: {
  terminal: LiveTerminal;
  ref: Ref<HTMLInputElement>;
}): ReactNode {
  const t = useTranslations("console.terminal");
  const [text, setText] = useState("");
  function enter(lines: string, rest = ""): void {
    terminal.type(lines);
    setText(rest);
  }
  function onKeyDown(event: KeyboardEvent): void {
    if (!event.ctrlKey || event.code !== "KeyD") return;
    event.preventDefault();
    if (text) enter(`${text}\n`);
    terminal.endInput();
  }
  function onPaste(event: ClipboardEvent<HTMLInputElement>): void {
    const pasted = event.clipboardData.getData("text").replace(/\r\n?/g, "\n");
    if (!pasted.includes("\n")) return;
    event.preventDefault();
    const { selectionStart, selectionEnd } = event.currentTarget;
    const whole = text.slice(0, selectionStart ?? 0) + pasted + text.slice(selectionEnd ?? 0);
    const end = whole.lastIndexOf("\n") + 1;
    enter(whole.slice(0, end), whole.slice(end));
  }
  return (
    <form
      className="inline"
      onSubmit={(event) => {
        event.preventDefault();
        enter(`${text}\n`);
      }}
    >
      <input
        ref={ref}
        autoFocus
        aria-label={t("line")}
        autoCapitalize="off"
        autoComplete="off"
        autoCorrect="off"
        spellCheck={false}
        enterKeyHint="enter"
        // A phone zooms in on a field with smaller letters.
        className={clsx(
          TYPED,
          "border-line-strong max-w-full border-b outline-none focus:border-current pointer-coarse:text-base",
        )}
        style={{ width: `${Math.max(text.length + 1, 8)}ch` }}
        value={text}
        onChange={({ target }) => setText(target.value)}
        onKeyDown={onKeyDown}
        onPaste={onPaste}
      />
    </form>
  );
}
