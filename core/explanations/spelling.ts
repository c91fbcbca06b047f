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
    if (candidate === name) continue;
    const slips = slipsBetween(typed, plain(candidate), allowed);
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

/** A slip adds, drops or changes a letter, or swaps two. It counts no further than one past `most`. */
function slipsBetween(a: string, b: string, most: number): number {
  if (a === b) return 0;
  if (most < 1 || Math.abs(a.length - b.length) > most) return most + 1;
  let at = 0;
  while (a[at] === b[at]) at++;
  const rest = (fromA: number, fromB: number): number =>
    slipsBetween(a.slice(at + fromA), b.slice(at + fromB), most - 1);
  const isSwap = a[at] === b[at + 1] && a[at + 1] === b[at];
  return 1 + Math.min(rest(1, 1), rest(1, 0), rest(0, 1), isSwap ? rest(2, 2) : most);
}
