/** Turns the HTML of Moodle's editors into Markdown. */
import type { Element, ElementContent, Nodes } from "hast";
import { fromHtml } from "hast-util-from-html";
import { defaultHandlers, toMdast, type Handle, type State } from "hast-util-to-mdast";
import type { PhrasingContent, Root, RootContent } from "mdast";
import { toMarkdown } from "../exercism/markdown.ts";
import { textOf } from "../icpc/statement/markdown-tree.ts";
import { unfit } from "./quiz.ts";

/** The name under which a file of the question is kept, if the address is of one. */
type Locate = (address: string) => string | undefined;

/** What Moodle hands to MathJax. */
const FORMULA = /(\\\([^]{1,2000}?\\\)|\\\[[^]{1,2000}?\\\]|\$\$[^]{1,2000}?\$\$)/;
const WEB_ADDRESS = /^(https?:|mailto:)/i;
const UNSHOWN = ["audio", "embed", "iframe", "math", "object", "script", "svg", "video"];
/** A cell of a Markdown table holds one line. */
const SEVERAL_LINES = ["br", "ol", "pre", "table", "ul"];
const MAX_DEPTH = 250;
const MAX_GRID_PLACES = 250_000;

/** `dropped` names what Markdown has no place for. */
export function htmlToMarkdown(
  html: string,
  locate: Locate,
): { markdown: string; dropped: string[] } {
  const dropped = new Set<string>();
  const drop: Handle = (_, { tagName }) => void dropped.add(`<${tagName}>`);
  const handlers: Record<string, Handle> = {
    ...Object.fromEntries(UNSHOWN.map((name) => [name, drop])),
    sup: script("^"),
    sub: script("_"),
    table,
    a(state, node) {
      const link = defaultHandlers.a(state, node);
      const url = locate(link.url) ?? (WEB_ADDRESS.test(link.url) ? link.url : undefined);
      if (!url && link.url) dropped.add(link.url.slice(0, 100));
      return url ? { ...link, url } : link.children;
    },
    img(state, node) {
      const image = defaultHandlers.img(state, node);
      const url = locate(image.url);
      if (url) return { ...image, url };
      // Our pages load no image from elsewhere.
      dropped.add(image.url.slice(0, 100));
      const label = { type: "text", value: image.alt || image.url } as const;
      return WEB_ADDRESS.test(image.url) ? { type: "link", url: image.url, children: [label] } : [];
    },
  };
  // Editors put a no-break space after every change of style. Several together are indentation.
  const spaced = html.replaceAll("&nbsp;", "\u00A0").replace(/(?<=\S)\u00A0(?=\S)/g, " ");
  const tree = fromHtml(spaced, { fragment: true });
  if (isDeeperThan(MAX_DEPTH, tree)) throw unfit("textTooLong");
  const root = toMdast(tree, { handlers }) as Root;
  return { markdown: toMarkdown(root.children.flatMap(tidied)), dropped: [...dropped] };
}

function isDeeperThan(levels: number, node: Nodes): boolean {
  if (!("children" in node)) return false;
  return levels === 0 || node.children.some((child) => isDeeperThan(levels - 1, child));
}

/** As plain text, ten to the ninth would read as 109. */
function script(mark: string): Handle {
  return (state, node) => {
    const text = textOf(state.all(node)).trim();
    const escaped = text.replace(/[\\^~]/g, " ").replace(/[{}$%#&_]/g, "\\$&");
    return text ? { type: "inlineMath", value: `{}${mark}{\\text{${escaped}}}` } : [];
  };
}

/** A table of examples often has several lines in a cell. Then each cell goes under its heading. */
function table(state: State, node: Element): ReturnType<Handle> {
  const rows = below(node, ["tr"]).map((row) => below(row, ["td", "th"]));
  if (below(node, SEVERAL_LINES).length === 0 && fitsGrid(rows))
    return defaultHandlers.table(state, node);
  const hasHeadings = rows.length > 1 && rows[0]?.every(({ tagName }) => tagName === "th");
  const headings = ((hasHeadings && rows.shift()) || []).map((cell) => textOf(state.all(cell)));
  return rows.flatMap((cells) =>
    cells.flatMap((cell, column): RootContent[] => {
      const value = headings[column]?.trim() ?? "";
      const label: PhrasingContent = { type: "strong", children: [{ type: "text", value }] };
      return [{ type: "paragraph", children: [label] }, ...state.toFlow(state.all(cell))];
    }),
  );
}

/** A cell is written out for each place that it spans, and any row may be as long as all together. */
function fitsGrid(rows: Element[][]): boolean {
  const span = (given: unknown): number => Math.abs(Number.parseInt(String(given))) || 1;
  const places = rows
    .flat()
    .map(({ properties }) => span(properties.rowSpan) * span(properties.colSpan));
  return places.reduce((sum, count) => sum + count, 0) * rows.length <= MAX_GRID_PLACES;
}

/** The outermost elements with one of those names. */
function below(parent: Element, names: string[]): Element[] {
  return parent.children.flatMap((child: ElementContent) => {
    if (child.type !== "element") return [];
    return names.includes(child.tagName) ? [child] : below(child, names);
  });
}

function tidied(node: RootContent): RootContent[] {
  if ("children" in node) Object.assign(node, { children: node.children.flatMap(tidied) });
  switch (node.type) {
    case "html":
      return [];
    case "text":
      return node.value.split(FORMULA).flatMap((piece, index): PhrasingContent[] => {
        if (index % 2 === 0) return piece ? [{ type: "text", value: piece }] : [];
        return [{ type: "inlineMath", value: piece.slice(2, -2).trim() }];
      });
    case "code":
      // So that it runs when it is copied.
      return node.value.trim() ? [{ ...node, value: node.value.replaceAll("\u00A0", " ") }] : [];
    case "inlineCode": {
      const value = node.value.replaceAll("\u00A0", " ");
      const [before, words, after] = trimmed([{ type: "text", value }]);
      return words.length > 0 ? [...before, { ...node, value: value.trim() }, ...after] : after;
    }
    case "emphasis":
    case "strong":
    case "delete": {
      // Markdown's marks must touch the words.
      const [before, children, after] = trimmed(node.children);
      return [...before, ...(children.length > 0 ? [{ ...node, children }] : []), ...after];
    }
    case "paragraph":
    case "heading": {
      const [, children] = trimmed(node.children);
      return children.length > 0 ? [{ ...node, children }] : [];
    }
    default:
      return [node];
  }
}

/** The blanks and breaks at the start, what lies between, and those at the end. */
function trimmed(
  line: PhrasingContent[],
): [PhrasingContent[], PhrasingContent[], PhrasingContent[]] {
  const pieces = line.flatMap((node): PhrasingContent[] => {
    if (node.type !== "text") return [node];
    const words = node.value.trim();
    const start = node.value.indexOf(words);
    return [node.value.slice(0, start), words, node.value.slice(start + words.length)]
      .filter(Boolean)
      .map((value) => ({ type: "text", value }));
  });
  const isSolid = (node: PhrasingContent): boolean =>
    node.type !== "break" && (node.type !== "text" || node.value.trim() !== "");
  const end = pieces.findLastIndex(isSolid) + 1;
  const start = Math.max(0, pieces.findIndex(isSolid));
  return [pieces.slice(0, start), pieces.slice(start, end), pieces.slice(end)];
}
