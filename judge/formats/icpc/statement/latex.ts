import { getParser } from "@unified-latex/unified-latex-util-parse";
import { Converter, MAX_DEPTH } from "./converter.ts";
import { expandDefinitions } from "./definitions.ts";
import { toMarkdown } from "./markdown-tree.ts";
import * as vocabulary from "./vocabulary.ts";

const COMMENT =
  /(\\begin\{(verbatim|lstlisting)\}[^]*?\\end\{\2\}|\\verb(\S).*?\3|\\(?:url|href)\{[^}]*\}|\\.)|%.*(\n[ \t]*(?=\S))?/g;
const GROUP_MARK = /(\{|\\[[(]|\\begin\b)|(\}|\\[\])]|\\end\b)|\\./g;

interface Surroundings {
  /** The names of the image files beside it. */
  images: string[];
  constants: Map<string, string>;
}

interface Converted {
  markdown: string;
  title?: string;
  /** What has no counterpart in Markdown, such as a drawing. */
  omitted: string[];
}

export function latexToMarkdown(latex: string, surroundings: Surroundings): Converted {
  try {
    return convert(latex.replaceAll("\0", ""), surroundings);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    // It is nested too deeply. That is no reason to refuse the problem.
    return { markdown: toMarkdown([{ type: "code", value: latex }], []), omitted: ["{…}"] };
  }
}

function convert(latex: string, { images, constants }: Surroundings): Converted {
  const prepared = expandDefinitions(latex.replace(COMMENT, "$1"))
    .replace(
      /\\constant\{([\w.]+)\}/g,
      (whole, name: string) => constants.get(name.replace(/\.value$/, "")) ?? whole,
    )
    .replace(
      /(\\(?:url|href)\{)([^}]*)/g,
      (_, command: string, url: string) => command + url.replace(/\\?([%#&_])/g, "\\$1"),
    );
  checkNesting(prepared);
  const withSignatures = (all: Map<string, string>): Record<string, { signature: string }> =>
    Object.fromEntries([...all].map(([name, signature]) => [name, { signature }]));
  const parser = getParser({
    macros: withSignatures(vocabulary.SIGNATURES),
    environments: withSignatures(vocabulary.ENVIRONMENT_SIGNATURES),
  });
  const converter = new Converter(prepared, images);
  const markdown = toMarkdown(
    converter.convert(parser.parse(prepared).content),
    converter.footnotes,
  );
  const title = /^%+ *plainproblemname: *(.+)/m.exec(latex)?.[1] ?? converter.title;
  return { markdown, title, omitted: [...converter.omitted] };
}

/** For each group that is left open, the parser reads all that follows once more. */
function checkNesting(latex: string): void {
  let depth = 0;
  for (const [, opens, closes] of latex.matchAll(GROUP_MARK)) {
    depth = Math.max(0, depth + (opens ? 1 : closes ? -1 : 0));
    if (depth > MAX_DEPTH) throw new RangeError("Too many open groups.");
  }
}
