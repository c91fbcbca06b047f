import type { SyntaxNode, Tree } from "@lezer/common";
import { setImmediate as nextTurn } from "node:timers/promises";
import type { Program } from "#core/judging/program.ts";
import type { Diff } from "#core/judging/strength.ts";
import type { Grammar } from "../languages/language.ts";
import { languageWithId } from "../languages/languages.ts";

/** A small slip: `text` in place of a stretch of the source. */
export interface Mutation {
  from: number;
  to: number;
  text: string;
}

const OPPOSITES = [
  ["==", "!="],
  ["===", "!=="],
  ["+", "-"],
  ["+=", "-="],
  ["++", "--"],
  ["<<", ">>"],
  ["&", "|"],
  ["&&", "||"],
  ["and", "or"],
  ["true", "false"],
  ["True", "False"],
  ["min", "max"],
  ["floor", "ceil"],
  ["some", "every"],
  ["any", "all"],
  ["break", "continue"],
] as const;

const REPLACEMENTS = new Map<string, string[]>([
  ...OPPOSITES.flatMap(([a, b]): [string, string[]][] => [
    [a, [b]],
    [b, [a]],
  ]),
  ["<", ["<=", ">="]],
  ["<=", ["<", ">"]],
  [">", [">=", "<="]],
  [">=", [">", "<"]],
  ["*", ["+"]],
  ["/", ["*", "%"]],
  ["//", ["*", "%"]],
  ["%", ["/"]],
  ["!", [""]],
  ["not", [""]],
]);

// Lezer's grammars name their nodes much alike.
const NUMBER = /^(Number|Integer|IntegerLiteral)$/;
const DROPPABLE = /^((Expression|Expr|Assign|Update|IncDec|If)Statement|Assignment)$/;
const LIST = /^((Array|Tuple)Expression|ArrayInitializer|InitializerList|LiteralValue)$/;
const NEVER_RUN =
  /^(Type(Annotation|Def|ArgList|ParamList)|(Union|Intersection)Type|Import|Template(Arg|Param)|Preproc)/;
const MAX_LIST_ITEMS = 8;
const DIFF_CHARS = 1000;
const STEPS_PER_SLICE = 2000;

/** In the order of the source. None for a language that has no grammar here. */
export async function mutationsOf({ language, source }: Program): Promise<Mutation[]> {
  const { grammar } = languageWithId(language);
  if (!grammar) return [];
  const mutations: Mutation[] = [];
  (await parse(grammar, source)).iterate({
    enter({ node, name, from, to }) {
      if (NEVER_RUN.test(name)) return false;
      if (LIST.test(name)) mutations.push(...droppedItems(node));
      if (DROPPABLE.test(name) && node.firstChild?.name !== "String") {
        const end = from + source.slice(from, to).trimEnd().length;
        mutations.push({ from, to: end, text: grammar.emptyStatement });
      }
      if (node.firstChild) return true;
      for (const text of replacementsFor(name, source.slice(from, to))) {
        mutations.push({ from, to, text });
      }
      return false;
    },
  });
  return mutations;
}

/** In pieces, so that a long source doesn't hold up the process. */
async function parse(grammar: Grammar, source: string): Promise<Tree> {
  const parsing = (await grammar.load()).startParse(source);
  for (let step = 1; ; step++) {
    const tree = parsing.advance();
    if (tree) return tree;
    if (step % STEPS_PER_SLICE === 0) await nextTurn();
  }
}

function replacementsFor(name: string, token: string): string[] {
  const digits = NUMBER.test(name) && /^(\d{1,18})([nL]?)$/.exec(token);
  if (!digits) return REPLACEMENTS.get(token) ?? [];
  const [, value = "", suffix = ""] = digits;
  return [1n, -1n].map((step) => `${BigInt(value) + step}${suffix}`);
}

function droppedItems(list: SyntaxNode): Mutation[] {
  const commas = list.getChildren(",");
  const last = commas.at(-1);
  if (!last || commas.length > MAX_LIST_ITEMS) return [];
  const dropped = commas.map(({ prevSibling, nextSibling, from, to }) => ({
    from: prevSibling?.from ?? from,
    to: nextSibling?.from ?? to,
    text: "",
  }));
  const final = last.nextSibling;
  return final?.nextSibling ? [...dropped, { from: last.from, to: final.to, text: "" }] : dropped;
}

export function mutate({ language, source }: Program, { from, to, text }: Mutation): Program {
  return { language, source: source.slice(0, from) + text + source.slice(to) };
}

export function diffOf({ source }: Program, { from, to, text }: Mutation): Diff {
  const linesBefore = source.slice(0, from).split("\n");
  const [restOfLine = ""] = source.slice(to).split("\n", 1);
  return {
    line: linesBefore.length,
    before: (linesBefore.at(-1) ?? "").slice(-DIFF_CHARS).trimStart(),
    removed: source.slice(from, to).slice(0, DIFF_CHARS),
    added: text,
    after: restOfLine.slice(0, DIFF_CHARS).trimEnd(),
  };
}
