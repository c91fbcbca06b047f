import { ISOLATE_RUNTIMES } from "../../exec/runtimes/isolate/runtime.ts";
import { typescriptStarter } from "../javascript/declarations.ts";
import { javascript } from "../javascript/javascript.ts";
import { JAVASCRIPT_SYNTAX } from "../javascript/syntax.ts";
import type { Language } from "../language.ts";

export const typescript: Language = {
  id: "typescript",
  name: "TypeScript",
  extensions: [".ts", ".mts", ".cts"],
  grammar: {
    load: async () => (await import("@lezer/javascript")).parser.configure({ dialect: "ts" }),
    emptyStatement: ";",
    syntax: JAVASCRIPT_SYNTAX,
  },
  reserved: javascript.reserved,
  functions: {
    backend: "runtime",
    runtimes: ISOLATE_RUNTIMES,
    selfTest: "export function add(a: number, b: number): number { return a + b; }",
    starterCode: typescriptStarter,
  },
  isTraceable: true,
  unitTests: javascript.unitTests,
  programs: {
    backend: "isolate",
    starterCode: `import { readFileSync } from "fs";

const lines = readFileSync(0, "utf8").split("\\n");

// Write with console.log.
`,
    terminalStarterCode: '// Read a line with prompt("Name: "), and write with console.log.\n',
  },
};
