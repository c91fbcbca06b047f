/** The shrinker of typed lines, for a generator that has none. */
import { linesIn } from "../../judging/transcript.ts";
import { shorter } from "../../types/nodes/parts.ts";

const MAX_NEIGHBOURS = 128;
const WHOLE_NUMBER = /^-?\d+$/;

/**
 * Smaller neighbours, boldest first. Lines stay lines, and words words. Nothing becomes zero or
 * empty, or changes its sign, as a statement often promises that it won't.
 */
export function shrinkTyped(stdin: string): string[] {
  const lines = linesIn(stdin);
  const neighbours = [fewerLines(lines), simplerLines(lines)].flatMap((some) => [
    ...some.take(MAX_NEIGHBOURS),
  ]);
  return neighbours.map((smaller) => smaller.join("")).filter(Boolean);
}

function* fewerLines(lines: string[]): Generator<string[]> {
  const [first = "", ...rest] = lines;
  // The first line may say how many follow.
  if (first.trim() === String(rest.length)) {
    for (const kept of shorter(rest)) if (kept.length > 0) yield [`${kept.length}\n`, ...kept];
  } else yield* shorter(lines);
}

function* simplerLines(lines: string[]): Generator<string[]> {
  for (const [index, line] of lines.entries()) {
    for (const { 0: word, index: at } of line.matchAll(/\S+/g)) {
      for (const simpler of simplerWords(word))
        yield lines.with(index, line.slice(0, at) + simpler + line.slice(at + word.length));
    }
  }
}

function simplerWords(word: string): string[] {
  if (WHOLE_NUMBER.test(word)) {
    const number = BigInt(word);
    const one = number < 0n ? -1n : 1n;
    const nearer = [one, number / 10n, number / 2n, number - one];
    return [...new Set(nearer)]
      .filter((near) => near * one > 0n && near * one < number * one)
      .map(String);
  }
  if (!/^\p{L}+$/u.test(word)) return [];
  return Array.from(shorter(Array.from(word)), (letters) => letters.join("")).filter(Boolean);
}
