/** From the solution, the test files and the given files to scripts that define them as modules. */
import type { Isolate, Script } from "isolated-vm";
import { KEYWORDS } from "../keywords.ts";
import { syntaxErrorOf } from "../source.ts";
import { MODULE_PARAMETERS, moduleCodeOf, SCRIPT_FILE } from "../transpile.ts";
import { SOLUTION, TEST_GLOBALS } from "./plan.ts";

const DECLARATION =
  /\b(?:function[\s*]+|(?:class|const|let|var)\s+)([\p{ID_Start}$_][\p{ID_Continue}$]*)/gu;
const RESERVED = new Set([
  ...KEYWORDS,
  ..."__proto__ implements interface let package private protected public static yield".split(" "),
]);
/** How sucrase calls an import. `Function.prototype.call` would be handed `expect` itself. */
const CALL_OF_IMPORT = /(?<![\w$.])(_[\p{ID_Continue}$]+\.[\p{ID_Continue}$]+)\.call\(void 0, /gu;

/** Running the script adds the module to `$modules`, and runs nothing of it. */
function define(isolate: Isolate, name: string, globals: string[], body: string): Script {
  const target = `(globalThis.$modules ??= { __proto__: null })[${JSON.stringify(name)}]`;
  const source = `${target} = ({ ${globals.join(", ")} }) => function (${MODULE_PARAMETERS}) {\n${body}\n}; 0`;
  return isolate.compileScriptSync(source, { filename: name, lineOffset: -1 });
}

/** Alone first: inside the wrapper a stray brace would be blamed on our text, or close it. */
function checkSyntax(isolate: Isolate, code: string): void {
  isolate.compileScriptSync(code, { filename: SOLUTION }).release();
}

/** Its function returns what its top level declares. Throws its syntax error. */
export function compileSolution(isolate: Isolate, code: string): Script {
  // As under Jest, and in Node, an ES module is strict.
  const strict = code.includes('"__esModule"') ? `"use strict";${code}` : code;
  checkSyntax(isolate, strict);
  const names = new Set([...code.matchAll(DECLARATION)].map(([, name = ""]) => name));
  const fields = [...names.difference(RESERVED)].map(
    (name) => `...(typeof ${name} !== "undefined" && { ${name} })`,
  );
  return define(isolate, SOLUTION, [], `${strict}\n;return { ${fields.join(", ")} }`);
}

/** A file with a syntax error becomes a module that throws it, so only its importers fail. */
export function compileFile(isolate: Isolate, name: string, source: string): Script {
  try {
    // Strict, so that the solution can't reach a test's arguments through `caller`.
    const code = `"use strict";${codeOf(name, source)}`;
    checkSyntax(isolate, code);
    return define(isolate, name, TEST_GLOBALS, code);
  } catch (error) {
    const { text, line = 1 } = syntaxErrorOf(error);
    const message = JSON.stringify(text.replace(/^\w*Error: /, ""));
    return define(isolate, name, [], `${"\n".repeat(line - 1)}throw new SyntaxError(${message});`);
  }
}

function codeOf(name: string, source: string): string {
  const code = moduleCodeOf(name, source);
  return SCRIPT_FILE.test(name) ? code.replace(CALL_OF_IMPORT, "$1(") : code;
}
