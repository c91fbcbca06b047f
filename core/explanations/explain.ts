/** A plain sentence for an error. It is worked out when a result is read, and is never stored. */
import type { ProgramError } from "../judging/grading.ts";
import { syntaxOf, type Program } from "../judging/program.ts";
import type { Message } from "../messages/message.ts";
import { C_RULES } from "./c.ts";
import { JAVASCRIPT_RULES } from "./javascript.ts";
import { placesIn } from "./place.ts";
import { PYTHON_RULES } from "./python.ts";
import { applyRules, type Place, type Rule } from "./rule.ts";

const LONGEST_TEXT = 300;
const MOST_ERRORS = 10;
const SYNTAXES = new Map<string, { rules: Rule[]; commentMark?: string }>([
  ["python", { rules: PYTHON_RULES, commentMark: "#" }],
  ["javascript", { rules: JAVASCRIPT_RULES }],
  ["typescript", { rules: JAVASCRIPT_RULES }],
  ["c", { rules: C_RULES }],
  ["cpp", { rules: C_RULES }],
]);

/** For one program's errors. It explains the first few that differ, and then only their repeats. */
export function explainerFor(program: Program): (error: ProgramError) => Message | undefined {
  const { rules = [], commentMark = "//" } = SYNTAXES.get(syntaxOf(program.language)) ?? {};
  const known = new Map<string, Message | undefined>();
  let placeAt: ((line?: number) => Place) | undefined;
  return ({ text, line }) => {
    const [start = ""] = text.slice(0, LONGEST_TEXT).split("\n");
    const key = JSON.stringify([start, line]);
    if (!known.has(key) && known.size < MOST_ERRORS) {
      placeAt ??= placesIn(program.source, commentMark);
      known.set(key, applyRules(rules, start, placeAt(line)));
    }
    return known.get(key);
  };
}
