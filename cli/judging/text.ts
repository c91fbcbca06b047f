import { styleText } from "node:util";
import { explainerFor } from "#core/explanations/explain.ts";
import type { Grading, ProgramError } from "#core/judging/grading.ts";
import type { Program } from "#core/judging/program.ts";
import { formatMessage } from "#core/messages/format.ts";
import type { Message } from "#core/messages/message.ts";
import type { ProblemSource } from "#core/problems/problem.ts";

const SHOWN_CHARS = 300;
const MESSAGE_CHARS = 1000;

export function mark(ok: boolean): string {
  return ok ? styleText("green", "✓") : styleText("red", "✗");
}

export function verdictText(verdict: string): string {
  return verdict.replaceAll("_", " ");
}

/** A program's own text, shortened, and without the codes by which it could drive a terminal. */
export function printable(text: string, most = SHOWN_CHARS): string {
  const short = text.length > most ? `${text.slice(0, most)}…` : text;
  return short.trimEnd().replace(/[^\P{Cc}\n\t]/gu, "\uFFFD");
}

/** A message may quote a problem's files, so it is made printable too. */
export function inWords(message: Message, content?: ProblemSource["content"]): string {
  return printable(formatMessage(message, "en", content), MESSAGE_CHARS);
}

/** What went wrong, in a sentence or two; empty where the verdict says it all. */
export function explanation(
  { message, error }: Pick<Grading, "message" | "error">,
  problem: ProblemSource,
): string {
  const parts = [
    error && errorText(error),
    message && formatMessage(message, "en", problem.content),
  ];
  return parts.filter(Boolean).join("\n");
}

/** For a common mistake. */
export function plainSentence(
  { error }: Pick<Grading, "error">,
  program: Program,
): string | undefined {
  const message = error && explainerFor(program)(error);
  return message && formatMessage(message, "en");
}

function errorText({ text, line }: ProgramError): string {
  return line === undefined ? text : `Line ${line}: ${text}`;
}
