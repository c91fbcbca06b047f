import type { Language } from "../language.ts";
import { explainGccCrash, locateGcc, withTerminalSetUp } from "./gcc.ts";
import { C_SYNTAX } from "./syntax.ts";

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
      locate: () => locateGcc("gcc", ["-std=gnu17"]),
      fileName: () => "solution.c",
      forTerminal: withTerminalSetUp,
      entry: /\bmain\s*\(/,
      selfTest: `#include <stdio.h>
      int main(void) { int a, b; scanf("%d %d", &a, &b); printf("%d\\n", a + b); }`,
      explain: explainGccCrash,
    },
  },
};
