import { KEYWORDS } from "../../exec/runtimes/isolate/keywords.ts";
import { ISOLATE_RUNTIMES } from "../../exec/runtimes/isolate/runtime.ts";
import type { Language } from "../language.ts";
import { anyOf } from "../spelling.ts";
import { javascriptStarter } from "./declarations.ts";
import { JEST } from "./jest.ts";
import { JAVASCRIPT_SYNTAX } from "./syntax.ts";

export const javascript = {
  id: "javascript",
  name: "JavaScript",
  extensions: [".js", ".mjs", ".cjs"],
  grammar: {
    load: async () => (await import("@lezer/javascript")).parser,
    emptyStatement: ";",
    syntax: JAVASCRIPT_SYNTAX,
  },
  reserved: {
    keywords: anyOf(KEYWORDS.join(" ")),
    freeMethods: true,
    taken: anyOf(`arguments await eval implements interface let package private protected public
      static yield`),
  },
  functions: {
    backend: "runtime",
    runtimes: ISOLATE_RUNTIMES,
    selfTest: "function add(a, b) { return a + b; }",
    starterCode: javascriptStarter,
  },
  isTraceable: true,
  unitTests: JEST,
  programs: {
    backend: "isolate",
    starterCode: `const lines = require("fs").readFileSync(0, "utf8").split("\\n");

// Write with console.log.
`,
    terminalStarterCode: '// Read a line with prompt("Name: "), and write with console.log.\n',
  },
} satisfies Language;
