/** From the source that a learner wrote to a script, and from its errors back to their lines. */
import type { Isolate, Script } from "isolated-vm";
import type { ProgramError } from "#core/judging/grading.ts";
import type { CallSpec } from "../../sandbox/protocol.ts";
import { KEYWORDS } from "./keywords.ts";
import { suppliesFor } from "./supplies.ts";

const FILE = "solution";
const PLACE = / [[(](?:solution:)?(\d+):(\d+)[\])]$/;
const FRAME = /^\s+at (?:(.+) \()?solution:(\d+):(\d+)\)?$/;
const DEFINITION =
  /\b(?:function[\s*]+([\p{ID_Continue}$]+)|(?:const|let|var)\s+([\p{ID_Continue}$]+)\s*=\s*(?:async\s*)?(?:function\b|\([^()]{0,200}\)[^=;\n]{0,80}=>|\w+\s*=>))/gu;

/** One function around the source, so that running it in a context runs nothing of the program. */
export function compile(
  isolate: Isolate,
  code: string,
  { functionName, steps, givenFiles }: CallSpec,
): Script[] {
  const names = [
    functionName,
    "Solution",
    ...Object.values(steps?.nodes ?? {}).map(({ className }) => className),
    ...(steps?.routines ?? []).map(({ name }) => name).filter((name) => !KEYWORDS.includes(name)),
  ];
  const lookUp = (name: string): string => `${name}: typeof ${name} === "function" && ${name}`;
  const ending = `;return { __proto__: null, ${names.map(lookUp).join(", ")} }`;
  // Alone first: inside the wrapper a stray brace would be blamed on our text, or close it.
  isolate.compileScriptSync(code, { filename: FILE }).release();
  const script = isolate.compileScriptSync(
    `globalThis.$topLevel = function () {\n${code}\n${ending}}; 0`,
    {
      filename: FILE,
      lineOffset: -1,
    },
  );
  const supplies = suppliesFor(code, givenFiles);
  return supplies
    ? [isolate.compileScriptSync(supplies, { filename: "harness" }), script]
    : [script];
}

/** V8 and sucrase both end a syntax error's message with its place. */
export function syntaxErrorOf(error: unknown): ProgramError {
  const text = String(error);
  const place = PLACE.exec(text);
  if (!place) return { text };
  return { text: text.slice(0, place.index), line: Number(place[1]), column: Number(place[2]) };
}

export function placeError(text: string, stack: string): ProgramError {
  const frames = stack.split("\n").flatMap((row) => {
    const [, name, line, column] = FRAME.exec(row) ?? [];
    return line ? [{ name, line: Number(line), column: Number(column) }] : [];
  });
  const rows = frames.map(({ name, line, column }) => {
    const place = `line ${line}:${column}`;
    return name && !/\$(?:topLevel|modules)/.test(name) ? `at ${name} (${place})` : `at ${place}`;
  });
  const [first] = frames;
  return first
    ? { text, line: first.line, column: first.column, trace: rows.join("\n") }
    : { text };
}

export function functionsIn(code: string): string[] {
  const names = [...code.matchAll(DEFINITION)].map((match) => match[1] ?? match[2] ?? "");
  return [...new Set(names)].slice(0, 8);
}
