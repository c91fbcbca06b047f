import { routinesOf } from "#core/problems/routines.ts";
import { takesCalls, type Parameter, type Signature } from "#core/problems/signature.ts";
import type { Tool, ToolLanguage } from "#core/problems/tools.ts";
import { mayAnswerByThrowing, writtenAnswerType } from "#core/problems/written-answer.ts";
import { bindTypes } from "#core/types/binding.ts";
import { parseType } from "#core/types/parse.ts";
import { isNodeKind, type NodeKind, type Shape } from "#core/types/shape.ts";

/** Of an object or its type, as code. */
interface Member {
  name: string;
  text: string;
}

/** Tools get nodes as they are written. `single` is a structure of one node, whose value is 1. */
const WRITTEN_NODES: Record<NodeKind, { type: string; single: string }> = {
  ListNode: { type: "number[]", single: "[1]" },
  TreeNode: { type: "(number | null)[]", single: "[1]" },
  GraphNode: { type: "number[][]", single: "[[]]" },
  RandomNode: { type: "[number, number | null][]", single: "[[1, null]]" },
};

const EMPTY_SHRINK: Record<ToolLanguage, string> = {
  typescript: "\nexport function shrink(input: Input): Input[] {\n  return [];\n}\n",
  python: "\n\ndef shrink(input: dict) -> list[dict]:\n    return []\n",
};

const PYTHON_WORDS: Record<string, string> = { false: "False", null: "None", "0n": "0" };

const spell = bindTypes<string>({
  boolean: "boolean",
  int: "number",
  long: "bigint",
  float: "number",
  string: "string",
  char: "string",
  json: "unknown",
  void: "null",
  node: (_, kind) => WRITTEN_NODES[kind].type,
  array: listOf,
  set: listOf,
  optional: (item) => `${item} | null`,
  map: (_, item) => `Record<string, ${item}>`,
  tuple: (items) => `[${items.join(", ")}]`,
  record: (fields) =>
    objectOf(
      fields.map(({ name, type }) => ({ name, text: type })),
      "; ",
    ),
});
const zeroOf = bindTypes<string>({
  boolean: "false",
  int: "0",
  long: "0n",
  float: "0",
  string: '""',
  char: '"a"',
  json: "null",
  void: "null",
  node: () => "[]",
  array: () => "[]",
  set: () => "[]",
  optional: () => "null",
  map: () => "{}",
  tuple: (items) => `[${items.join(", ")}]`,
  record: (fields) =>
    objectOf(
      fields.map(({ name, type }) => ({ name, text: type })),
      ", ",
    ),
});

/** What a new validator, generator or checker begins as. An empty `shrink` turns Mizan's own off. */
export function toolTemplate(
  tool: Tool,
  signature: Signature,
  language: ToolLanguage = "typescript",
  hasShrink = true,
): string {
  const text = (language === "python" ? pythonTemplate : typescriptTemplate)(tool, signature);
  return tool === "generator" && hasShrink ? text + EMPTY_SHRINK[language] : text;
}

function pythonTemplate(tool: Tool, signature: Signature): string {
  const first = firstInput(signature).replaceAll(/\w+:?/g, (word) =>
    word.endsWith(":") ? `"${word.slice(0, -1)}":` : word,
  );
  const inPython = first.replaceAll(
    /(?<!")\b(?:false|null|0n)\b/g,
    (word) => PYTHON_WORDS[word] ?? word,
  );
  const templates = {
    validator: `def validate(input: dict) -> str | None:
    return None`,
    generator: `def generate(random, size: float) -> dict:
    # random is seeded: use random(), random.randint(1, 9), random.choice("abc") and so on.
    return ${inPython.replaceAll(/\n( +)/g, "\n$1$1")}`,
    checker: `def check(input: dict, expected, actual) -> str | None:
    return None if actual == expected else "This is not a right answer."`,
  };
  return `${templates[tool]}\n`;
}

function typescriptTemplate(tool: Tool, signature: Signature): string {
  const fields = signature.parameters.map(({ name, type }) => ({
    name,
    text: spell(shapeOf(type)),
  }));
  const thrown = mayAnswerByThrowing(signature) ? " | { throws: true }" : "";
  const templates = {
    validator: `export function validate(input: Input): string | undefined {
  return undefined;
}`,
    generator: `export function generate(random: () => number, size: number): Input {
  return ${firstInput(signature)};
}`,
    checker: `type Answer = ${spell(shapeOf(writtenAnswerType(signature)))}${thrown};

export function check(input: Input, expected: Answer, actual: Answer): string | undefined {
  return areEqual(expected, actual) ? undefined : "This is not a right answer.";
}

function areEqual(a: unknown, b: unknown): boolean {
  if (typeof a !== "object" || typeof b !== "object" || !a || !b) return a === b;
  const [ours, theirs] = [new Map(Object.entries(a)), new Map(Object.entries(b))];
  if (Array.isArray(a) !== Array.isArray(b) || ours.size !== theirs.size) return false;
  return [...ours].every(([key, value]) => areEqual(value, theirs.get(key)));
}`,
  };
  return `type Input = ${objectOf(fields, "; ")};\n\n${templates[tool]}\n`;
}

/** For a class, one call of each method. */
function firstInput(signature: Signature): string {
  if (!takesCalls(signature)) return objectOf(firstArguments(signature.parameters), ", ");
  const routines = routinesOf(signature);
  const calls = routines.map(({ name }) => `"${name}"`);
  const lists = routines.map(({ parameters }) =>
    firstArguments(parameters).map(({ text }) => text),
  );
  return `{
    calls: [${calls.join(", ")}],
    arguments: [${lists.map((list) => `[${list.join(", ")}]`).join(", ")}],
  }`;
}

function firstArguments(parameters: Parameter[]): Member[] {
  function valueOf({ name, type, nodeOf, cycleOf }: Parameter): string {
    if (nodeOf) return "1";
    if (cycleOf) return "-1";
    const needsNode = parameters.some((other) => other.nodeOf === name);
    return needsNode && isNodeKind(type) ? WRITTEN_NODES[type].single : zeroOf(shapeOf(type));
  }
  return parameters.map((parameter) => ({ name: parameter.name, text: valueOf(parameter) }));
}

/** The editor may hold a type that is only half typed. */
function shapeOf(type: string): Shape {
  return parseType(type)?.shape ?? { kind: "json" };
}

function listOf(item: string): string {
  return item.endsWith(" | null") ? `(${item})[]` : `${item}[]`;
}

function objectOf(members: Member[], separator: string): string {
  const written = members.map(({ name, text }) => `${name}: ${text}`).join(separator);
  return written ? `{ ${written} }` : "{}";
}
