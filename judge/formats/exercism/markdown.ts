/** Turns Exercism's Markdown into ours, where `$` begins a formula and no image comes from elsewhere. */
import type { BlockContent, Code, Definition, Link, Nodes, Root, RootContent } from "mdast";
import remarkGfm from "remark-gfm";
import remarkMath from "remark-math";
import remarkParse from "remark-parse";
import remarkStringify from "remark-stringify";
import { unified } from "unified";
import { textOf } from "../icpc/statement/markdown-tree.ts";

const EXERCISM = "https://exercism.org";
const parser = unified().use(remarkParse).use(remarkGfm);
const writer = unified()
  .use(remarkStringify, { bullet: "-" })
  .use(remarkGfm, { tablePipeAlign: false })
  .use(remarkMath);

/**
 * A file's blocks, without its title. Each link gets its address in place, as files are joined and
 * split, and two of them may use one label.
 */
export function blocksOf(markdown: string): RootContent[] {
  const blocks = converted(markdown, []);
  const [first] = blocks;
  return first?.type === "heading" && first.depth === 1 ? blocks.slice(1) : blocks;
}

/** A page styles two levels below its own: 3 and 4. */
export function toMarkdown(blocks: RootContent[]): string {
  const top = Math.min(...blocks.flatMap((one) => (one.type === "heading" ? one.depth : [])));
  const children = blocks.map((one): RootContent =>
    one.type === "heading" ? { ...one, depth: one.depth === top ? 3 : 4 } : one,
  );
  return writer.stringify({ type: "root", children }).trim();
}

function converted(markdown: string, outer: Definition[], isInNote = false): RootContent[] {
  const known = writer.stringify({ type: "root", children: outer });
  const root: Root = parser.parse(`${markdown}\n\n${known}`);
  const definitions = definitionsIn(root);
  return root.children.flatMap((node) => convert(node, definitions, isInNote));
}

function definitionsIn(node: Nodes): Definition[] {
  if (node.type === "definition") return [node];
  return "children" in node ? node.children.flatMap(definitionsIn) : [];
}

function convert(node: RootContent, definitions: Definition[], isInNote: boolean): RootContent[] {
  if ("children" in node) {
    const children = node.children.flatMap((child) => convert(child, definitions, isInNote));
    Object.assign(node, { children });
  }
  const addressOf = ({ identifier }: { identifier: string }): string =>
    definitions.find((one) => one.identifier === identifier)?.url ?? "";
  switch (node.type) {
    case "definition":
      return [];
    case "link":
      return linkTo(node.url, node.children);
    case "linkReference":
      return linkTo(addressOf(node), node.children);
    case "image":
    case "imageReference": {
      const url = node.type === "image" ? node.url : addressOf(node);
      return linkTo(url, [{ type: "text", value: `Picture: ${node.alt || url}` }]);
    }
    case "html":
      // Our pages drop HTML, and would join the words on the two sides of a `<br>`.
      return /^<br\s*\/?>$/i.test(node.value) ? [{ type: "html", value: " " }] : [];
    case "code":
      return [node.lang?.startsWith("exercism/") && !isInNote ? noteOf(node, definitions) : node];
    default:
      return [node];
  }
}

/** `[concept:python/bools]()` names a page of Exercism's. A link to a neighbouring file is only its text. */
function linkTo(url: string, children: Link["children"]): RootContent[] {
  const [, type = "", track = "", slug = ""] =
    /^(concept|exercise):([\w-]+)\/([\w-]+)$/.exec(textOf(children)) ?? [];
  if (!url && type)
    return linkTo(`/tracks/${track}/${type}s/${slug}`, [{ type: "text", value: slug }]);
  const address = /^\/(?!\/)/.test(url) ? EXERCISM + url : url;
  return /^https?:/i.test(address) ? [{ type: "link", url: address, children }] : children;
}

/** A fence such as `exercism/note` or `exercism/caution` holds more Markdown. */
function noteOf({ lang, value }: Code, definitions: Definition[]): RootContent {
  const word = String(lang).slice("exercism/".length);
  const label = { type: "text", value: word.charAt(0).toUpperCase() + word.slice(1) } as const;
  const heading: BlockContent = {
    type: "paragraph",
    children: [{ type: "strong", children: [label] }],
  };
  const blocks = converted(value, definitions, true) as BlockContent[];
  return { type: "blockquote", children: [heading, ...blocks] };
}
