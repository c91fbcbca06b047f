import { MARKS } from "../../exec/sandbox/terminal-marks.ts";
import type { Layout } from "../../exec/toolchains/toolchain.ts";

/** Each snippet is the body of a function. With no_main, the learner's `main` is an ordinary one. */
export function withSnippets(layout: Layout, snippets: string[]): Layout {
  const { name, text: source } = layout.entry;
  const head = `#![no_main] ${source}`;
  if (snippets.length === 0)
    return { ...layout, files: [{ name, text: head }], flags: ["--emit=metadata"] };
  const arms = snippets.map((_, at) => `Some("${at}") => mizan_snippet_${at}(),`);
  const text = `${head}
${snippets.map((code, at) => `fn mizan_snippet_${at}() {\n${code}\n;}\n`).join("")}#[export_name = "main"]
extern "C" fn mizan_main() -> i32 {
    use std::option::Option::Some;
    std::print!("${MARKS.snippet}");
    let _ = std::io::Write::flush(&mut std::io::stdout());
    match std::env::args().nth(1).as_deref() { ${arms.join(" ")} _ => {} }
    std::process::exit(0)
}\n`;
  return { ...layout, files: [{ name, text }] };
}
