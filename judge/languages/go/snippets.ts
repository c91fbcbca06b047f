import { MARKS } from "../../exec/sandbox/terminal-marks.ts";
import { withoutCommentsAndStrings } from "../../exec/toolchains/c-like-source.ts";
import type { Layout } from "../../exec/toolchains/toolchain.ts";
import { withImports } from "./imports.ts";
import { MAIN } from "./wrap.ts";

/** Each snippet is the body of a function, with the usual packages imported. */
export function withSnippets({ files, ...layout }: Layout, snippets: string[]): Layout {
  const [own = layout.entry, ...others] = files;
  const bodies = snippets.map((code) => `func() {\n${code}\n},\n`).join("");
  // In the last init, so that a main of the learner's own never runs.
  const text = `import (mizanOs "os"; mizanNumbers "strconv")
func init() {
	mizanNumber, _ := mizanNumbers.Atoi(mizanOs.Args[1])
	mizanOs.Stdout.WriteString(${JSON.stringify(MARKS.snippet)})
	mizanSnippets[mizanNumber]()
	mizanOs.Exit(0)
}
${MAIN.test(withoutCommentsAndStrings(own.text)) ? "" : "func main() {}"}
`;
  return {
    ...layout,
    files: [
      { ...own, text: withImports(own.text, "function") },
      ...others,
      {
        name: "wrapper.go",
        text: withImports(`var mizanSnippets = []func(){\n${bodies}}\n`, "function"),
      },
      { name: "wrapper_mizan.go", text: `package main\n${text}` },
    ],
  };
}
