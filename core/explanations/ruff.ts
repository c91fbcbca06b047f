/** Ruff's findings, in the sentences that the same mistakes get when the program is run. */
import { habitIn, undefinedName } from "./python.ts";
import type { Rule } from "./rule.ts";

/** Undefined names, and the syntax errors that Ruff's parser leaves to rules. None is about style. */
export const RUFF_CODES = ["F821", "F823", "F701", "F702", "F706"];

export const RUFF_RULES: Rule[] = [
  [/^Undefined name `(.+?)`/, ([name = ""], place) => undefinedName(name, place)],
  [/^Local variable `(?<name>.+?)` referenced before/, "unboundLocal"],
  [/^`(?<word>return)` statement outside/, "outsideFunction"],
  [/^`(?<word>break|continue)` (?:outside|not properly in) loop/, "outsideLoop"],
  [/^missing closing quote|unterminated (?:triple-quoted )?string/, "openString"],
  [/^Expected an indented block/, "indentMissing"],
  [/^Unexpected indentation/, "indentUnexpected"],
  [/^unindent does not match/, "indentUneven"],
  [/^/, (_, { line }) => habitIn(line)],
  [/^Got unexpected token (?<character>.+)/, "strayCharacter"],
  [/^Expected `:`, found newline/, "colonMissing"],
  [/^Expected `,`|^Expected `[)\]}]`/, "callUnclosed"],
  [/^unexpected EOF/, "endsEarly"],
  [/^Invalid assignment target/, "badTarget"],
  [/^Expected a statement/, "statementUnexpected"],
  [/^Simple statements must be separated/, "commaMissing"],
  [/^Expected an expression/, "valueMissing"],
];
