import type { Message } from "../messages/message.ts";

/** What a rule may look at besides the error's text. */
export interface Place {
  /** The line of the error, without its comment and the insides of its strings. */
  line: string;
  /** The names that the program uses, in the order that they first appear. */
  words: () => string[];
}

/** Reads the groups that its pattern found in an error's text. Without a message, later rules try. */
export type Rule = [
  pattern: RegExp,
  explain: string | ((found: string[], place: Place) => Message | undefined),
];

export function say(key: string, params?: Message["params"]): Message {
  return { key: `explain.${key}`, ...(params && { params }) };
}

/** A rule that is only a key gives its message the pattern's named groups. */
export function applyRules(rules: Rule[], text: string, place: Place): Message | undefined {
  for (const [pattern, explain] of rules) {
    const found = pattern.exec(text);
    if (!found) continue;
    const message =
      typeof explain === "string"
        ? say(explain, found.groups && { ...found.groups })
        : explain(found.slice(1).filter(Boolean), place);
    if (message) return message;
  }
  return undefined;
}

export function wordsIn(list: string): string[] {
  return list.trim().split(/\s+/);
}

/** Reads `null=None nil=None`. */
export function pairsIn(list: string): Map<string, string> {
  return new Map(wordsIn(list).map((pair) => pair.split("=") as [string, string]));
}
