import type { Message } from "#core/messages/message.ts";
import type { TerminalResult, TerminalRun } from "../exec/processes/terminal.ts";

/** As Python and JavaScript say that there is no such variable, method or field. */
const MISSING_NAME =
  /^(?:NameError: name '(.+?)'|ReferenceError: (\S+) is not defined|AttributeError: (?!'NoneType').* has no attribute '(.+?)'|TypeError: \S*?([^\s.]+) is not a (?:function|constructor))/;

/** What went wrong between a program and its snippet, where no line of the program is to blame. */
export function snippetFailure(ran: TerminalResult, { code }: TerminalRun): Message | undefined {
  const { ending, error, reachedSnippet, snippetLine: line } = ran;
  if (code === undefined || ending.kind !== "exited") return undefined;
  if (!reachedSnippet) return error ? undefined : { key: "snippet.neverReached" };
  if (!error || error.line !== undefined) return undefined;
  if (error.text.startsWith("SyntaxError"))
    return { key: "snippet.failed", params: { line: line ?? 0 } };
  if (line === undefined) return undefined;
  const name = MISSING_NAME.exec(error.text)?.slice(1).find(Boolean);
  return name
    ? { key: "snippet.nameMissing", params: { name } }
    : { key: "snippet.failed", params: { line } };
}
