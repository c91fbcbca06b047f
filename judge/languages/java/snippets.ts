import { MARKS } from "../../exec/sandbox/terminal-marks.ts";
import { blanked } from "../../exec/toolchains/c-like-source.ts";
import type { Layout } from "../../exec/toolchains/toolchain.ts";
import { withoutPackage } from "./classes.ts";
import { IMPORTS } from "./wrap.ts";

const CLASS = "Snippets";
const HEADER = /^(?:\s*(?:import\s[\w\s.*$]{1,300})?;)*(?:\s*\n)?/;
const TYPE = /\b(?:class|interface|enum|record)\s+[\p{L}\w$]/u;

/** Each snippet is a method of one class. Bare methods and fields of the learner's join it. */
export function withSnippets({ files, ...layout }: Layout, snippets: string[]): Layout {
  const [own = layout.entry, ...others] = files;
  const source = withoutPackage(own.text);
  const wrapped = { ...layout, entryPoint: `${CLASS}$MizanStart` };
  const members = `${snippets.map(methodFor).join("")}${startFor(snippets)}`;
  if (!hasBareMembers(source)) {
    const harness = { name: `${CLASS}.java`, text: `${IMPORTS}class ${CLASS} {\n${members}}\n` };
    return { ...wrapped, files: [{ ...own, text: IMPORTS + source }, harness, ...others] };
  }
  const at = HEADER.exec(blanked(source))?.[0].length ?? 0;
  const text = `${IMPORTS}${source.slice(0, at)}class ${CLASS} { ${source.slice(at)}\n${members}}\n`;
  return { ...wrapped, files: [{ ...own, text }, ...others] };
}

/** The last semicolon may be left out, though one too many after a `throw` is an error. */
function methodFor(code: string, at: number): string {
  const ending = /[;}]$/.test(blanked(code).trimEnd()) ? "" : ";";
  return `void mizanSnippet${at}(String[] args) throws Throwable {\n${code}\n${ending}}\n`;
}

function startFor(snippets: string[]): string {
  const cases = snippets.map(
    (_, at) => `case "${at}": mizan.mizanSnippet${at}(new java.lang.String[0]); break;`,
  );
  return `static class MizanStart { public static void main(java.lang.String[] args) throws Throwable {
  ${CLASS} mizan = new ${CLASS}(); java.lang.System.out.print("${MARKS.snippet}");
  switch (args[0]) { ${cases.join(" ")} } } }\n`;
}

/** Whether anything at the top level is neither an import nor a type. */
function hasBareMembers(source: string): boolean {
  const code = blanked(source).replace(HEADER, "");
  let [depth, start] = [0, 0];
  for (const { 0: mark, index } of code.matchAll(/[{};]/g)) {
    const head = code.slice(start, index);
    if (depth === 0 && mark !== "}" && head.trim() !== "" && !TYPE.test(head)) return true;
    depth += Number(mark === "{") - Number(mark === "}");
    start = index + 1;
  }
  return false;
}
