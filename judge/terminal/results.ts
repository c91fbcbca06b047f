/** What a run at a terminal means for a test. */
import type { TestResult } from "#core/judging/grading.ts";
import {
  answerIn,
  firstDifference,
  type Compared,
  type Difference,
} from "#core/judging/printed-answer.ts";
import { asTyped, linesIn, transcriptOf, type Transcript } from "#core/judging/transcript.ts";
import { markedIn } from "#core/kinds/console/pasted.ts";
import type { Message } from "#core/messages/message.ts";
import type { Limits } from "#core/problems/manifest.ts";
import type { Test } from "#core/problems/problem.ts";
import { shortened } from "#core/problems/test-list.ts";
import type { TerminalResult, TerminalRun } from "../exec/processes/terminal.ts";
import { gaveNothing } from "../grading/gave-nothing.ts";
import { failureOf } from "../grading/run-endings.ts";
import { snippetFailure } from "./snippet-failure.ts";

/** The same for every test, so that a reference which draws numbers gives the same answers. */
const SEED = 1_700_000_000;
/** Of a longer run only the answer is kept. */
const KEPT_TRANSCRIPT = { parts: 600, characters: 20_000 };
/** Enough of a wrong answer to show, after its first difference. */
const KEPT_ACTUAL_LINES = 200;
const QUOTED_CHARACTERS = 80;
const NOT_COMPARED = { key: "snippet.notCompared" };
export const INPUT_RAN_OUT = "terminal.inputRanOut";
const END_OF_INPUT = /EOFError|NoSuchElementException|\bEOF\b/;

/** With no reference, only marks tell which part of a written answer is a prompt. Else all of it counts. */
interface Written {
  echo?: boolean;
}

export function screenOf(transcript: Transcript, { echo }: Written): string {
  return transcript.map(({ role, text }) => (echo || role !== "input" ? text : "")).join("");
}

/** An input holds `stdin`, `code`, or both. With blank code, the program runs as it stands. */
export function runFor(input: string): TerminalRun {
  const { stdin = "", code } = JSON.parse(input) as Partial<TerminalRun>;
  return { stdin: asTyped(stdin), code: code?.trim() ? code : undefined, seed: SEED };
}

/** The text that is compared, and the transcript if it is short enough to keep. */
export function answerOf(
  ran: TerminalResult,
  { stdin }: TerminalRun,
  compared: Compared,
  written?: Written,
): { text: string; transcript?: Transcript } {
  const transcript = transcriptOf({ ...ran, printed: ran.printed.replaceAll("\0", "␀") }, stdin);
  const isKept =
    transcript.length <= KEPT_TRANSCRIPT.parts &&
    ran.printed.length + stdin.length <= KEPT_TRANSCRIPT.characters;
  const text = written ? screenOf(transcript, written) : answerIn(transcript, compared);
  return { text, transcript: isKept ? transcript : undefined };
}

export function resultOf(
  { name, visibility, input, expected }: Test,
  ran: TerminalResult,
  compared: Compared,
  limits: Limits,
  written?: Written,
): TestResult {
  const run = runFor(input);
  const given = JSON.parse(expected) as string | null;
  const marked = written && markedIn(given ?? "", run.stdin);
  const { text, transcript } = answerOf(ran, run, compared, marked ? undefined : written);
  const answer = marked ? answerIn(marked, compared) : given;
  const difference = answer === null ? undefined : firstDifference(text, answer, compared);
  const outcome = endingOf(ran, run, limits) ?? {
    verdict: difference ? "wrong_answer" : "accepted",
    message:
      answer === null
        ? NOT_COMPARED
        : difference &&
          (usualMistake(run, transcript, answer, difference, compared) ??
            describeDifference(difference)),
  };
  const kept = difference
    ? linesIn(text)
        .slice(0, difference.line + KEPT_ACTUAL_LINES)
        .join("")
    : text;
  const { cpuMs, memoryKb, log } = ran;
  return {
    name,
    visibility,
    cpuMs,
    memoryKb,
    output: log,
    actual: JSON.stringify(kept),
    transcript,
    ...outcome,
  };
}

/** Undefined for a program that ended well. */
export function endingOf(
  ran: TerminalResult,
  run: TerminalRun,
  limits: Limits,
): ReturnType<typeof failureOf> {
  const failure = failureOf(ran, limits);
  const ranOut =
    ran.asks.length > linesIn(run.stdin).length && END_OF_INPUT.test(ran.error?.text ?? "");
  const isEarly = run.code !== undefined && !ran.reachedSnippet;
  if (failure && ranOut)
    return { ...failure, message: { key: isEarly ? "snippet.asksFirst" : INPUT_RAN_OUT } };
  const message = snippetFailure(ran, run);
  return message ? { verdict: "runtime_error", message, error: ran.error } : failure;
}

/** Two that beginners make, and can't tell from the differing line alone. */
function usualMistake(
  { code }: TerminalRun,
  transcript: Transcript | undefined,
  answer: string,
  { found = "" }: Difference,
  compared: Compared,
): Message | undefined {
  const nothing = code === undefined ? undefined : gaveNothing(found);
  if (nothing || !transcript || compared.prompts) return nothing;
  const unasked = transcript.map(({ role, text }, index) => {
    const isBeforeInput = role === "output" && transcript[index + 1]?.role === "input";
    return { role, text: isBeforeInput ? linesIn(text).slice(0, -1).join("") : text };
  });
  if (found === "" || firstDifference(answerIn(unasked, compared), answer, compared))
    return undefined;
  return {
    key: "terminal.questionIsOutput",
    params: { found: shortened(found, QUOTED_CHARACTERS) },
  };
}

export function describeDifference({ found, expected, column }: Difference): Message {
  const start = Math.max(0, column - QUOTED_CHARACTERS / 2);
  const quote = (line = ""): string =>
    (start > 0 ? "…" : "") + shortened(Array.from(line).slice(start).join(""), QUOTED_CHARACTERS);
  const params = { found: quote(found), expected: quote(expected) };
  return { key: `terminal.${sortOfDifference(found, expected)}`, params };
}

function sortOfDifference(found?: string, expected?: string): string {
  const bare = (line: string): string => line.replace(/\s/g, "");
  if (found === "") return "emptyLine";
  if (expected === "") return "emptyLineMissing";
  if (found === undefined) return "endsEarly";
  if (expected === undefined) return "goesOn";
  if (bare(found) === bare(expected)) return "spacesDiffer";
  return found.toLowerCase() === expected.toLowerCase() ? "caseDiffers" : "lineDiffers";
}
