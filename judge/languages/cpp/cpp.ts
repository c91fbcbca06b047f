import { OUT_FOLDER, PROGRAM_FOLDER } from "../../exec/sandbox/box-protocol.ts";
import { CACHE_FOLDER, type Compiler, type Layout } from "../../exec/toolchains/toolchain.ts";
import { explainGccCrash, locateGcc, withTerminalSetUp } from "../c/gcc.ts";
import { gccSanitizer } from "../c/sanitizer.ts";
import { gccSnippets } from "../c/snippets.ts";
import { CPP_SYNTAX } from "../c/syntax.ts";
import { harnessFiles } from "../harness-file.ts";
import type { Language } from "../language.ts";
import { PRELUDE, RESERVED, starterCode } from "./declarations.ts";
import { FILE, harness } from "./wrap.ts";

/** The header beside it serves wherever the precompiled one can't, as when it is included again. */
const PRECOMPILE = `cd ${OUT_FOLDER} && mkdir bits && echo "#include_next <bits/stdc++.h>" > bits/stdc++.h &&
  "$@" -w -x c++-header bits/stdc++.h -o bits/stdc++.h.gch &&
  exec "$@" -I. -c ${PROGRAM_FOLDER}/runtime.cpp`;

function locate(flags: string[] = []): Compiler | undefined {
  const gcc = locateGcc("g++", ["-std=gnu++20", `-I${CACHE_FOLDER}`, ...flags]);
  const isWanted = ({ files }: Layout): boolean =>
    files.some(({ text }) => text.includes("bits/stdc++.h"));
  return (
    gcc && {
      ...gcc,
      preparation: {
        command: ["/bin/sh", "-c", PRECOMPILE, "sh", ...gcc.command],
        files: harnessFiles("cpp", "harness.hpp", "runtime.cpp"),
        isWanted,
      },
    }
  );
}

export const cpp: Language = {
  id: "cpp",
  name: "C++",
  extensions: [".cpp", ".cc", ".cxx", ".c++", ".C"],
  grammar: {
    load: async () => (await import("@lezer/cpp")).parser,
    emptyStatement: ";",
    syntax: CPP_SYNTAX,
  },
  reserved: RESERVED,
  functions: {
    backend: "harness",
    harness,
    starterCode,
    types: { notInSets: [] },
  },
  programs: {
    backend: "toolchain",
    starterCode: `${PRELUDE}
int main() {
    ios::sync_with_stdio(false);
    // Read with cin, and write with cout.
}
`,
    toolchain: {
      name: "GCC",
      command: "g++",
      package: "g++",
      locate: () => locate(),
      sanitizer: gccSanitizer(locate),
      fileName: () => FILE,
      forTerminal: withTerminalSetUp,
      withSnippets: gccSnippets(".cpp", PRELUDE),
      entry: /\bmain\s*\(/,
      selfTest: `#include <cstdio>
      int main() { int *a = new int, b; std::scanf("%d %d", a, &b); std::printf("%d\\n", *a + b); }`,
      explain: explainGccCrash,
    },
  },
};
