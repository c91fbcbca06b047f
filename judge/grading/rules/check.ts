/** Holds a program to a problem's rules for code. */
import type { ProgramError } from "#core/judging/grading.ts";
import type { Program } from "#core/judging/program.ts";
import type { Message } from "#core/messages/message.ts";
import { Refusal } from "#core/messages/refusal.ts";
import type { CodeRules } from "#core/problems/code-rules.ts";
import { bareName } from "../../exec/toolchains/c-like-source.ts";
import type { Grammar } from "../../languages/language.ts";
import { languageWithId } from "../../languages/languages.ts";
import { meaningOf } from "./meanings.ts";
import { Outline } from "./outline.ts";
import { Pace, TooIntricate } from "./pace.ts";
import { recursiveCall, type Call } from "./recursion.ts";

export interface Breach {
  message: Message;
  /** The line that breaks the rule, where one does. */
  error?: ProgramError;
}

const SHOWN_CHARS = 200;

/** Why a language can't be used under these rules. */
export function objectionToRules(id: string, rules: CodeRules = {}): Message | undefined {
  const { mustUse = [], mayNotImport = [] } = rules;
  if (isEmpty(rules)) return undefined;
  const { name: language, grammar } = languageWithId(id);
  if (!grammar || (mayNotImport.length > 0 && !grammar.syntax.importsOf))
    return { key: "rules.uncheckable", params: { language } };
  const construct = mustUse.find((one) => one !== "recursion" && !grammar.syntax.constructs[one]);
  return construct && { key: "rules.lacking", params: { language, construct } };
}

/** The first that it breaks. `entry` is the function that tests call, if there is just one. */
export async function brokenRule(
  program: Program,
  rules: CodeRules = {},
  entry?: string,
): Promise<Breach | undefined> {
  const { grammar } = languageWithId(program.language);
  const objection = objectionToRules(program.language, rules);
  if (objection) throw new Refusal("invalid", objection);
  if (!grammar || isEmpty(rules)) return undefined;
  try {
    return await check(program.source.replaceAll(/\r\n?/g, "\n"), grammar, rules, entry);
  } catch (error) {
    if (error instanceof TooIntricate) return { message: { key: "rules.tooIntricate" } };
    throw error;
  }
}

function isEmpty(rules: CodeRules): boolean {
  return Object.values(rules).flat().length === 0;
}

async function check(
  source: string,
  { load, syntax }: Grammar,
  { mustUse = [], mayNotUse = [], mayNotCall = [], mayNotImport = [] }: CodeRules,
  entry?: string,
): Promise<Breach | undefined> {
  const parsing = (await load()).startParse(source);
  const pace = new Pace();
  let tree;
  while (!(tree = parsing.advance())) if (pace.isDue) await pace.rest();
  const outline = new Outline(source, syntax);
  await outline.read(tree, pace);

  for (const { name, at } of outline.imports) {
    const module = mayNotImport.find(
      (one) => name.startsWith(one) && !/^[\w-]/.test(name.slice(one.length)),
    );
    if (module) return breachAt(source, at, "rules.imported", { name: module });
  }
  const calls: (Call & { isCertain?: boolean })[] = [];
  for (const use of outline.uses) {
    if (pace.isDue) await pace.rest();
    const { name, at, scope } = use;
    const { isOwn, routine, isCertain } = meaningOf(use, outline, syntax);
    if (!isOwn && mayNotCall.includes(name)) return breachAt(source, at, "rules.called", { name });
    if (routine) calls.push({ from: scope.owner, to: routine, at, isCertain });
  }

  // A doubt goes to the learner, either way.
  const certain = calls.filter(({ isCertain }) => isCertain);
  for (const construct of mayNotUse) {
    const at =
      construct === "recursion"
        ? recursiveCall(
            certain,
            certain.map(({ from }) => from),
          )?.at
        : outline.constructs.get(construct);
    if (at !== undefined) return breachAt(source, at, "rules.used", { construct });
  }
  const construct = mustUse.find((one) =>
    one === "recursion"
      ? !recursiveCall(calls, startsOf(calls, outline, entry))
      : !outline.constructs.has(one),
  );
  return construct && { message: { key: "rules.unused", params: { construct } } };
}

/** Methods too, as operators and libraries call them without a name. */
function startsOf(calls: Call[], { top, methods }: Outline, entry = ""): Call["from"][] {
  const outermost = [...top.bindings.values()].flatMap(({ routine }) => routine ?? []);
  const routines = [...outermost, ...methods.values()];
  const entries = routines.filter(({ name }) => bareName(name) === bareName(entry));
  if (entries.length === 0) return calls.map(({ from }) => from);
  return [undefined, ...entries, ...routines.filter(({ isMethod }) => isMethod)];
}

function breachAt(source: string, at: number, key: string, params: Message["params"]): Breach {
  const line = source.slice(0, at).split("\n").length;
  const text = source.split("\n", line).at(-1)?.trim().slice(0, SHOWN_CHARS).toWellFormed() ?? "";
  return { message: { key, params: { ...params, line } }, error: { text, line } };
}
