import { MARKS } from "../../exec/sandbox/terminal-marks.ts";
import type { WithSnippets } from "../../exec/toolchains/toolchain.ts";
import { HARNESS_MAIN } from "./gcc.ts";

/** Apart from the learner's code, as its headers take names such as `read` and `link`. */
const START = `#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
int mizan_snippet(int number);
#ifdef __cplusplus
extern "C"
#endif
int ${HARNESS_MAIN}(int argc, char **argv) {
  fflush(stdout);
  if (write(1, "${MARKS.snippet}", ${Buffer.byteLength(MARKS.snippet)}) < 0) return 1;
  return mizan_snippet(atoi(argv[1]));
}
`;

/** Each snippet is the body of a `main`, after the `prelude` and the learner's code. */
export function gccSnippets(extension: string, prelude: string, strictness = ""): WithSnippets {
  return ({ files: [, ...setUp], flags = [], ...layout }, snippets) => {
    const head = `${prelude}\n#include "${layout.entry.name}"\n`;
    const name = `mizan_snippets${extension}`;
    const wrapped = { ...layout, entryPoint: HARNESS_MAIN };
    if (snippets.length === 0)
      return { ...wrapped, files: [{ name, text: head }], flags: ["-fsyntax-only"] };
    const bodies = snippets.map(
      (code, at) => `static int mizan_snippet_${at}(void) {\n${code}\n; return 0; }\n`,
    );
    const text = `${head}${strictness}
${bodies.join("")}#undef int
int mizan_snippet(int mizan_number) {
  switch (mizan_number) { ${snippets.map((_, at) => `case ${at}: return mizan_snippet_${at}();`).join(" ")} }
  return 1;
}\n`;
    const start = { name: `mizan_start${extension}`, text: START };
    return { ...wrapped, files: [{ name, text }, start, ...setUp], flags };
  };
}
