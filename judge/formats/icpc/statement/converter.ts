import type * as Latex from "@unified-latex/unified-latex-types";
import type { FootnoteDefinition } from "mdast";
import { displayedFormula, inlineFormula } from "./formulas.ts";
import { listOf, tableOf } from "./lists-and-tables.ts";
import { blocksOf, GAP, phraseOf, styled, text, textOf, type Piece } from "./markdown-tree.ts";
import * as vocabulary from "./vocabulary.ts";

export const MAX_DEPTH = 100;

/** From one statement's parsed LaTeX to pieces of Markdown. */
export class Converter {
  readonly footnotes: FootnoteDefinition[] = [];
  readonly omitted = new Set<string>();
  title?: string;
  private readonly latex: string;
  private readonly images: string[];
  private captions = 0;
  private depth = 0;

  constructor(latex: string, images: string[]) {
    this.latex = latex;
    this.images = images;
  }

  /** Each level goes over all that is inside it, so many would take minutes. */
  convert(nodes: Latex.Node[]): Piece[] {
    if (++this.depth > MAX_DEPTH) throw new RangeError("Too many levels.");
    const pieces = this.sequence(nodes);
    this.depth--;
    return pieces;
  }

  private sequence(nodes: Latex.Node[]): Piece[] {
    const pieces: Piece[] = [];
    for (let at = 0; at < nodes.length; at++) {
      const node = nodes[at] as Latex.Node;
      if (node.type !== "macro") {
        pieces.push(...this.node(node));
        continue;
      }
      // TeX swallows the space after a command that is a word.
      if (!node.args && /^[a-z]/i.test(node.content) && nodes[at + 1]?.type === "whitespace") at++;
      const style = vocabulary.SWITCHES.get(node.content);
      if (style) return [...pieces, ...styled(style, this.convert(nodes.slice(at + 1)))];
      const accent = vocabulary.ACCENTS.get(node.content);
      if (accent && node.escapeToken === undefined) {
        const word = textOf(
          this.convert(node.args ? argument(node, -1) : nodes.slice(++at, at + 1)),
        );
        pieces.push(
          text(word ? (word.charAt(0) + accent + word.slice(1)).normalize() : node.content),
        );
      } else pieces.push(...this.macro(node));
    }
    return pieces;
  }

  private node(node: Exclude<Latex.Node, Latex.Macro>): Piece[] {
    switch (node.type) {
      case "string":
        return [text(node.content)];
      case "whitespace":
        return [text(" ")];
      case "parbreak":
        return [GAP];
      case "comment":
        return [];
      case "root":
      case "group":
        return this.convert(node.content);
      case "verb":
        return [{ type: "inlineCode", value: node.content }];
      case "verbatim":
        return node.env === "comment"
          ? []
          : [{ type: "code", value: node.content.replace(/^.*\n|\n\s*$/g, "") }];
      case "inlinemath":
        return [inlineFormula(this.sourceOf(node).replace(/^(\$|\\\()|(\$|\\\))$/g, ""))];
      case "displaymath":
        return [displayedFormula(this.sourceOf(node).slice(2, -2))];
      case "mathenv":
        return [displayedFormula(this.sourceOf(node))];
      case "environment":
        return this.environment(node);
    }
  }

  private macro(node: Latex.Macro): Piece[] {
    const name = node.content;
    const last = (): Piece[] => this.convert(argument(node, -1));
    const plain = (index: number): string => textOf(this.convert(argument(node, index))).trim();
    const [symbol, style, depth] = [
      vocabulary.SYMBOLS.get(name),
      vocabulary.STYLES.get(name),
      vocabulary.HEADINGS.get(name),
    ];
    if (symbol !== undefined) return [text(symbol)];
    if (style) return styled(style, last());
    if (depth) return [{ type: "heading", depth, children: phraseOf(last()) }];
    if (vocabulary.LAYOUT.has(name) || name === "label") return [];
    switch (name) {
      case "\\":
      case "newline":
      case "linebreak":
        return [{ type: "break" }];
      case "par":
        return [GAP];
      case "problemname":
        this.title = textOf(phraseOf(last()));
        return [];
      case "enquote":
        return [text("“"), ...last(), text("”")];
      case "ensuremath":
        return [inlineFormula(this.sourceOf(...argument(node, -1)))];
      case "textsuperscript":
        return [inlineFormula(`{}^\\text{${plain(-1)}}`)];
      case "textsubscript":
        return [inlineFormula(`{}_\\text{${plain(-1)}}`)];
      case "url":
      case "href":
        return [{ type: "link", url: plain(0), children: phraseOf(last()) }];
      case "includegraphics":
        return this.image(plain(-1));
      case "illustration":
        return [GAP, ...this.image(plain(-2)), GAP, ...styled("emphasis", last()), GAP];
      case "caption":
        return [GAP, ...styled("emphasis", [text(`${++this.captions}. `), ...last()]), GAP];
      case "ref":
      case "autoref":
      case "cref":
        return [text(String(this.captionNumberOf(plain(-1))))];
      case "footnote": {
        const identifier = String(this.footnotes.length + 1);
        this.footnotes.push({ type: "footnoteDefinition", identifier, children: blocksOf(last()) });
        return [{ type: "footnoteReference", identifier }];
      }
    }
    if (!/^[a-z]/i.test(name)) return [text(name), ...last()];
    this.omitted.add(`\\${name}`);
    return last();
  }

  private environment(node: Latex.Environment): Piece[] {
    const { env, content } = node;
    const convert = (nodes: Latex.Node[]): Piece[] => this.convert(nodes);
    if (/^(tabular|longtable)/.test(env)) return [tableOf(content, convert)];
    if (/^(itemize|enumerate|description|compact)/.test(env)) return [listOf(node, convert)];
    if (/^(quote|quotation|verse)$/.test(env))
      return [{ type: "blockquote", children: blocksOf(this.convert(content)) }];
    if (/^(eqnarray|gather|alignat|math$)/.test(env))
      return [displayedFormula(this.sourceOf(node))];
    if (/picture$/.test(env)) {
      this.omitted.add(env);
      return [];
    }
    const heading: Piece = vocabulary.SECTIONS.has(env)
      ? { type: "heading", depth: 2, children: [{ type: "text", value: env }] }
      : GAP;
    return [heading, ...this.convert(content), GAP];
  }

  private image(named: string): Piece[] {
    const name = named.replace(/^\.\//, "");
    const candidates = this.images.filter(
      (one) => one === name || one.replace(/\.\w+$/, "") === name,
    );
    const url = candidates.find((one) => !/\.pdf$/i.test(one));
    if (url) return [{ type: "image", url, alt: "" }];
    // A browser can't show a PDF in the text, but can open it.
    if (candidates[0])
      return [
        { type: "link", url: candidates[0], children: [{ type: "text", value: candidates[0] }] },
      ];
    this.omitted.add(name);
    return [];
  }

  private captionNumberOf(label: string): number {
    const before = this.latex.slice(0, Math.max(0, this.latex.indexOf(`\\label{${label}}`)));
    return Math.max(1, before.split("\\caption").length - 1);
  }

  private sourceOf(...nodes: Latex.Node[]): string {
    return nodes
      .map(({ position }) =>
        this.latex.slice(position?.start.offset ?? 0, position?.end.offset ?? 0),
      )
      .join("");
  }
}

function argument({ args = [] }: Latex.Macro, index: number): Latex.Node[] {
  return args.at(index)?.content ?? [];
}
