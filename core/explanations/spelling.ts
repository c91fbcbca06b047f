import type { Message } from "../messages/message.ts";
import { say } from "./rule.ts";

const LONGEST_NAME = 40;

/** The candidate that `name` is most likely a slip for. Of equals, the first. */
export function closestTo(name: string, candidates: string[]): string | undefined {
  if (name.length > LONGEST_NAME) return undefined;
  const typed = plain(name);
  // Any short name is one slip from many others.
  let allowed = typed.length < 3 ? 0 : typed.length < 7 ? 1 : 2;
  let closest: string | undefined;
  for (const candidate of candidates) {
    const meant = plain(candidate);
    if (candidate === name || Math.abs(meant.length - typed.length) > allowed) continue;
    const slips = slipsBetween(typed, meant);
    if (slips <= allowed) [closest, allowed] = [candidate, slips - 1];
  }
  return closest;
}

export function withSuggestion(reason: Message, meant: string | undefined): Message {
  return meant === undefined ? reason : say("didYouMean", { reason, meant });
}

/** So that `maxValue` is `max_value`. */
function plain(name: string): string {
  return name.toLowerCase().replace(/(?<=[^_])_(?=[^_])/g, "");
}

/** A slip adds, drops or changes a letter, or swaps two. */
function slipsBetween(a: string, b: string): number {
  let earlier: number[] = [];
  let last = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      const isSwap = a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      row[j] = Math.min(
        (last[j] ?? Infinity) + 1,
        (row[j - 1] ?? Infinity) + 1,
        (last[j - 1] ?? Infinity) + Number(a[i - 1] !== b[j - 1]),
        isSwap ? (earlier[j - 2] ?? Infinity) + 1 : Infinity,
      );
    }
    [earlier, last] = [last, row];
  }
  return last[b.length] ?? 0;
}
