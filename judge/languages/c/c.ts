import type { Compiler } from "../../exec/toolchains/toolchain.ts";
import type { Language } from "../language.ts";
import { explainGccCrash, locateGcc, withTerminalSetUp } from "./gcc.ts";
import { gccSanitizer } from "./sanitizer.ts";
import { gccSnippets } from "./snippets.ts";
import { C_SYNTAX } from "./syntax.ts";

const USUAL_HEADERS = ["ctype", "math", "stdbool", "stdio", "stdlib", "string"]
  .map((name) => `#include <${name}.h>\n`)
  .join("");
/** Or a misspelt function would be missed only by the linker, which can't say where. */
const DECLARED_ONLY = '#pragma GCC diagnostic error "-Wimplicit-function-declaration"';

function locate(flags: string[] = []): Compiler | undefined {
  return locateGcc("gcc", ["-std=gnu17", ...flags]);
}

export const c: Language = {
  id: "c",
  name: "C",
  extensions: [".c"],
  grammar: {
    load: async () => (await import("@lezer/cpp")).parser,
    emptyStatement: ";",
    syntax: C_SYNTAX,
  },
  programs: {
    backend: "toolchain",
    starterCode: `#include <stdio.h>

int main(void) {
    // Read with scanf, and write with printf.
    return 0;
}
`,
    toolchain: {
      name: "GCC",
      command: "gcc",
      package: "gcc",
      locate: () => locate(),
      sanitizer: gccSanitizer(locate),
      fileName: () => "solution.c",
      forTerminal: withTerminalSetUp,
      withSnippets: gccSnippets(".c", USUAL_HEADERS, DECLARED_ONLY),
      entry: /\bmain\s*\(/,
      selfTest: `#include <stdio.h>
      int main(void) { int a, b; scanf("%d %d", &a, &b); printf("%d\\n", a + b); }`,
      explain: explainGccCrash,
    },
  },
};
