/** From what the framework reports to the lines of the test and of the solution. */
import type { TestFailure } from "../../../sandbox/unit-tests.ts";
import { placeError } from "../source.ts";
import { TAMPERED, type Failed } from "./plan.ts";

const FRAME = /^\s+at (?:async )?(?:[^(]{1,200} \()?(.{1,300}?):(\d+):\d+\)?$/;
const NOT_CALLABLE =
  /^TypeError: (?:([\w$]+)\.)?([\p{ID_Continue}$]+) is not a (?:function|constructor)/u;
/** How sucrase names an import: `_solution.add`, or `_solution2.default`. */
const IMPORTED = /(?<![\w$.])_[\w$]+\.(?=[\p{ID_Start}$_])/gu;
const NAME = /[\p{ID_Start}$_][\p{ID_Continue}$]*/gu;
/** A function or a class, a variable of the top level, or a method. */
const DEFINITION =
  /^(?:\s{0,40}(?:export |default |async ){0,3}(?:function[\s*]+|class )|(?:export )?(?:const|let|var) |(?:module\.)?exports\.|\s{1,40}(?:(?:static|async|get|public) ){0,3}\*?(?!(?:if|for|while|switch|catch|constructor)\b)(?=[^\s(]{1,80}\(.{0,200}\{\s*$))([\p{ID_Continue}$]+)/u;
const PLAIN_INEQUALITY =
  /^.*\.to(?:Be|Equal|StrictEqual)\(.*\n\nExpected: .*(?:\nReceived: (?!serializes).*)?$/;
const TEST_START = /^\s*(?:[fx]?(?:test|it|describe))\b/;
const MAX_LINES = 30;

export interface Texts {
  solution: string;
  /** The test files, by name. */
  files: Record<string, string>;
}

/** The innermost frame that is in a test file. */
export function placeIn(
  stack: string,
  files: Texts["files"],
): Required<TestFailure>["place"] | undefined {
  for (const row of stack.split("\n")) {
    const [, file = "", line] = FRAME.exec(row) ?? [];
    if (Object.hasOwn(files, file)) return { file, line: Number(line) };
  }
  return undefined;
}

export function failureOf({ stack, ...failed }: Failed, { solution, files }: Texts): TestFailure {
  const place = placeIn(stack, files);
  const [, changed] = failed.text.split(TAMPERED);
  if (changed) return { kind: "tampered", text: changed, line: undefined, place };
  // Its words would only repeat the two values.
  if (failed.expected && PLAIN_INEQUALITY.test(failed.text)) failed.text = "";
  const { line, trace } = placeError(failed.text, stack.replaceAll(" at Object.", " at "));
  const lines = (place && files[place.file]?.split(/\r?\n/)) ?? [];
  const [start, end] = statementAt(lines, (place?.line ?? 1) - 1);
  const margin = indentOf(lines[start]);
  const assertion = lines
    .slice(start, end)
    .map((row) => row.slice(Math.min(margin, indentOf(row))));
  const found = { ...failed, place, assertion: assertion.join("\n").trim() || undefined, trace };
  if (line) return { ...found, line };

  const definitions = definitionsIn(solution);
  if (failed.kind === "assertion")
    return { ...found, line: calledLine(lines.slice(0, end), end - start, definitions) };
  const plain = failed.text.replace(/\(0 , ([^\s)]+)\)/, "$1");
  const [, owner = "", name = ""] = NOT_CALLABLE.exec(plain) ?? [];
  const isImport = place && owner.startsWith("_") && !/^_(globals|vitest)\d*$/.test(owner);
  if (!isImport) return { ...found, text: plain.replace(IMPORTED, "") };
  if (name === "default") return { ...found, text: "TypeError: there is no default export" };
  if (!definitions.has(name)) return { ...found, kind: "missing", text: name };
  const text = `${plain.replace(IMPORTED, "")}. Is it exported?`;
  return { ...found, text, line: definitions.get(name) };
}

function indentOf(line = ""): number {
  return line.length - line.trimStart().length;
}

const codeIn = (text: string): string =>
  text.replace(/(["'`])(?:\\.|(?!\1)[^\\\n])*\1|\/\/.*/g, "");

/** The lines of the statement around one, as its brackets and its chain of calls show them. */
function statementAt(lines: string[], at: number): [start: number, end: number] {
  let [start, end] = [at, at + 1];
  const isChained = (line = ""): boolean => line.trimStart().startsWith(".");
  while (end - start < MAX_LINES) {
    let [open, unopened] = [0, 0];
    for (const [bracket] of codeIn(lines.slice(start, end).join("\n")).matchAll(/[()[\]{}]/g)) {
      if ("([{".includes(bracket)) open++;
      else if (open > 0) open--;
      else unopened++;
    }
    if (start > 0 && (unopened > 0 || isChained(lines[start]))) start--;
    else if (end < lines.length && (open > 0 || isChained(lines[end]))) end++;
    else return [start, end];
  }
  return [at, at + 1];
}

function definitionsIn(solution: string): Map<string, number> {
  const definitions = new Map<string, number>();
  for (const [at, row] of solution.split("\n").entries()) {
    const name = DEFINITION.exec(row)?.[1];
    if (name && !definitions.has(name)) definitions.set(name, at + 1);
  }
  return definitions;
}

/** Where the solution defines what the last `count` lines use, or else the test's earlier ones. */
function calledLine(
  lines: string[],
  count: number,
  definitions: Map<string, number>,
): number | undefined {
  const received = lines
    .slice(-count)
    .join("\n")
    .split(/\)\s*\.(?:not|resolves|rejects|to(?!String)[A-Z])/, 1);
  for (const text of [...received, ...lines.slice(-count - MAX_LINES, -count).reverse()]) {
    const name = codeIn(text)
      .match(NAME)
      ?.findLast((one) => definitions.has(one));
    if (name) return definitions.get(name);
    if (TEST_START.test(text)) break;
  }
  return undefined;
}
