/** From what a harness found to an answer as tests write it. Whether its types are right is seen later. */
import { z } from "zod";
import { isThrown } from "#core/problems/answer.ts";
import { THROWN } from "#core/problems/routines.ts";
import { takesCalls, type Signature } from "#core/problems/signature.ts";
import { typeNameOf } from "#core/types/conform.ts";
import { isNodeKind, type NodeKind, type Shape } from "#core/types/shape.ts";
import { parseJson, stringifyJson } from "#core/values/json.ts";
import { isFields } from "#core/values/value.ts";
import type { Ending } from "../../../exec/sandbox/protocol.ts";
import type { Step, StepPlan } from "../../../exec/sandbox/steps.ts";
import { bareName } from "../../../exec/toolchains/c-like-source.ts";
import { NoAnswer, readNodes, type Row } from "./read-nodes.ts";

const isRow = (row: unknown): boolean =>
  Array.isArray(row) && row.every((link, at) => at < 2 || Number.isInteger(link));
const resultsSchema = z.array(
  z.union([
    z.tuple([]),
    z.tuple([z.custom<Row[]>((rows) => Array.isArray(rows) && rows.every(isRow)), z.unknown()]),
  ]),
);

export interface Reading {
  signature: Signature;
  plan: StepPlan;
  /** Whether a text may come as characters, and a character as its code, as it does from a compiled program. */
  isCompiled: boolean;
  maxChars: number;
}

export function answerIn(json: string, steps: Step[], reading: Reading): Ending {
  const { signature, plan, maxChars } = reading;
  const results = resultsSchema.safeParse(parseJson(json)).data;
  if (!results) return { kind: "exited" };
  try {
    // Shared branches are written out each time, so all of a test's structures draw on one allowance.
    const allowance = { places: maxChars };
    const answers = results.map(([rows, value], index) => {
      const routine = plan.routines[steps[index]?.[0] ?? -1];
      if (!rows || !routine) return THROWN;
      if (signature.copies && rows.some(([, wasGiven]) => wasGiven)) {
        throw new NoAnswer({ kind: "malformed", fault: "Original" });
      }
      return unpacker(rows, reading, allowance)(value, routine.result);
    });
    const last = plan.routines[steps.at(-1)?.[0] ?? -1];
    const answer = takesCalls(signature) ? answers : soleAnswer(answers, last?.result);
    const text = stringifyJson(answer);
    return text.length > maxChars ? { kind: "output" } : { kind: "returned", json: text };
  } catch (error) {
    if (error instanceof NoAnswer) return error.ending;
    throw error;
  }
}

function soleAnswer(answers: unknown[], result?: Shape): unknown {
  if (answers.some(isThrown)) return THROWN;
  const answer = answers.at(-1) ?? null;
  const mayBeNull = ["void", "optional", "json"].includes(result?.kind ?? "");
  if (answer === null && !mayBeNull) throw new NoAnswer({ kind: "nothing" });
  return answer;
}

function unpacker(
  rows: Row[],
  { isCompiled }: Reading,
  allowance: { places: number },
): (value: unknown, shape: Shape) => unknown {
  function unpack(value: unknown, shape: Shape): unknown {
    switch (shape.kind) {
      case "void":
        return null;
      case "optional":
        return value === null ? null : unpack(value, shape.item);
      case "array":
      case "set": {
        const items =
          isCompiled && typeof value === "string" && shape.item.kind === "char"
            ? Array.from(value)
            : value;
        return Array.isArray(items) ? items.map((item) => unpack(item, shape.item)) : items;
      }
      case "tuple": {
        const items = isCompiled && isFields(value) ? Object.values(value) : value;
        return Array.isArray(items)
          ? items.map((item, at) => unpack(item, shape.items[at] ?? { kind: "json" }))
          : items;
      }
      case "record":
        if (isCompiled && Array.isArray(value) && value.length === shape.fields.length) {
          return unpack(
            Object.fromEntries(shape.fields.map(({ name }, at) => [name, value[at]])),
            shape,
          );
        }
        return isFields(value) ? unpackRecord(value, shape.fields) : value;
      case "map":
        return unpackMap(value, shape.key, shape.item);
      case "char":
      case "string":
        return isCompiled ? asText(value, shape.kind) : value;
      default:
        return isNodeKind(shape.kind) ? unpackNodes(value, shape.kind) : value;
    }
  }

  /** Keys are checked here, as JSON turns each into a text. */
  function unpackMap(value: unknown, keyShape: Shape, itemShape: Shape): unknown {
    if (value === "array") throw new NoAnswer({ kind: "foreign", what: value });
    if (!Array.isArray(value) || !value.every((pair) => Array.isArray(pair) && isKey(pair[0])))
      return value;
    const entries = (value as [string, unknown][]).map(([key, item]) => {
      if ((typeof key === "string") !== (keyShape.kind === "string"))
        throw new NoAnswer({ kind: "foreign", what: `map<${typeNameOf(key)}, …>` });
      return [key, unpack(item, itemShape)] as const;
    });
    return Object.fromEntries(entries);
  }

  /** Each compiled language writes a field's name in its own way. */
  function unpackRecord(
    given: Record<string, unknown>,
    fields: { name: string; shape: Shape }[],
  ): unknown {
    const bare = (name: string): string => (isCompiled ? bareName(name) : name);
    return Object.fromEntries(
      Object.entries(given).map(([key, item]) => {
        const field = fields.find(({ name }) => bare(name) === bare(key));
        return field ? [field.name, unpack(item, field.shape)] : [key, item];
      }),
    );
  }

  function unpackNodes(value: unknown, kind: NodeKind): unknown {
    if (value === null) return [];
    if (!isFields(value) || typeof value.node !== "number") {
      throw new NoAnswer({ kind: "foreign", what: typeNameOf(value) });
    }
    const written = readNodes(kind, rows, value.node, allowance.places);
    if ((allowance.places -= written.length) < 0) throw new NoAnswer({ kind: "output" });
    return written;
  }

  return unpack;
}

function isKey(key: unknown): boolean {
  return ["string", "number", "bigint"].includes(typeof key);
}

function asText(value: unknown, kind: "char" | "string"): unknown {
  const character = (item: unknown): unknown =>
    typeof item === "number" && Number.isInteger(item) && item >= 0 && item < 128
      ? String.fromCharCode(item)
      : item;
  if (kind === "char") return character(value);
  if (!Array.isArray(value)) return value;
  const characters = value.map(character);
  return characters.every((one) => typeof one === "string" && one.length <= 2)
    ? characters.join("")
    : value;
}
