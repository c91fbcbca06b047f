import { arrayOf } from "./nodes/array.ts";
import { BOOLEAN } from "./nodes/boolean.ts";
import { GRAPH_NODE } from "./nodes/graph.ts";
import { ANY_JSON, VOID } from "./nodes/json.ts";
import { LIST_NODE, RANDOM_NODE } from "./nodes/lists.ts";
import { mapOf } from "./nodes/map.ts";
import { FLOAT, INT, LONG } from "./nodes/numbers.ts";
import { optional } from "./nodes/optional.ts";
import { recordOf } from "./nodes/record.ts";
import { setOf } from "./nodes/set.ts";
import { CHAR, STRING } from "./nodes/string.ts";
import { TREE_NODE } from "./nodes/tree.ts";
import { tupleOf } from "./nodes/tuple.ts";
import { holds, NODES } from "./shape.ts";
import type { Type } from "./type.ts";

export const NAMED_TYPES = [
  BOOLEAN,
  INT,
  LONG,
  FLOAT,
  STRING,
  CHAR,
  LIST_NODE,
  TREE_NODE,
  GRAPH_NODE,
  RANDOM_NODE,
  ANY_JSON,
];

const NAME = /^[A-Za-z]\w*$/;
/** What languages can't tell apart by value, and so can't keep in a set. */
const NO_SET_ITEMS = ["json", ...Object.keys(NODES)];
const MAX_TUPLE_ITEMS = 8;
export const MAX_TYPE_LENGTH = 200;

/** Undefined for a text that is no type. `void` is one only by itself. */
export function parseType(text: string): Type | undefined {
  if (text === "void") return VOID;
  if (text.length > MAX_TYPE_LENGTH) return undefined;
  const tokens = text.match(/\w+|\[\s*\]|\S/g) ?? [];
  const take = (token: string): boolean =>
    tokens[0]?.replace(/\s/g, "") === token && tokens.shift() !== undefined;

  function type(): Type | undefined {
    let found = bare();
    while (found) {
      if (take("[]")) found = arrayOf(found);
      else if (found.shape.kind !== "optional" && take("?")) found = optional(found);
      else break;
    }
    return found;
  }

  function bare(): Type | undefined {
    if (take("(")) {
      const items = listOf(type, ")") ?? [];
      return items.length >= 2 && items.length <= MAX_TUPLE_ITEMS ? tupleOf(items) : undefined;
    }
    if (take("{")) {
      const fields = listOf(field, "}");
      const names = new Set(fields?.map(({ name }) => name.toLowerCase()));
      return fields?.length === names.size ? recordOf(fields) : undefined;
    }
    const word = tokens.shift();
    if (word !== "map" && word !== "set") return NAMED_TYPES.find((one) => one.text === word);
    const [first, second, third] = (take("<") ? listOf(type, ">") : undefined) ?? [];
    if (!first || third) return undefined;
    if (word === "set")
      return (second ?? holds(first.shape, ...NO_SET_ITEMS)) ? undefined : setOf(first);
    return second && [STRING, INT].includes(first) ? mapOf(first, second) : undefined;
  }

  function field(): { name: string; type: Type } | undefined {
    const name = tokens.shift() ?? "";
    const own = NAME.test(name) && take(":") ? type() : undefined;
    return own && { name, type: own };
  }

  function listOf<Item>(read: () => Item | undefined, closing: string): Item[] | undefined {
    const items: Item[] = [];
    for (let item = read(); item; item = read()) {
      items.push(item);
      if (!take(",")) return take(closing) ? items : undefined;
    }
    return undefined;
  }

  const whole = type();
  return tokens.length === 0 ? whole : undefined;
}

const parsed = new Map<string, Type>();
const MAX_KEPT = 1000;

/** For a text from a signature, which was checked when the signature was read. */
export function typeOf(text: string): Type {
  const type = parsed.get(text) ?? parseType(text);
  if (!type) throw new TypeError(`${text} is not a type.`);
  if (parsed.size < MAX_KEPT) parsed.set(text, type);
  return type;
}
