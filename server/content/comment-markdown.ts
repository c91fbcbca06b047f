import type { Element, Root } from "hast";
import type { Html } from "mdast";
import rehypeHighlight from "rehype-highlight";
import rehypeSanitize from "rehype-sanitize";
import rehypeStringify from "rehype-stringify";
import remarkGfm from "remark-gfm";
import remarkParse from "remark-parse";
import remarkRehype from "remark-rehype";
import { unified } from "unified";
import { focusableScrollers } from "./focusable-scrollers.ts";

const BLOCKS = /^(p|ul|ol|h\d|blockquote|table)$/;

const processor = unified()
  .use(remarkParse)
  .use(remarkGfm)
  // People write `List<int>` without backticks, so HTML is kept as the text that it was.
  .use(remarkRehype, {
    handlers: { html: (_state, { value }: Html) => ({ type: "text", value }) },
  })
  .use(() => defuse)
  .use(rehypeSanitize)
  .use(() => direct)
  .use(rehypeHighlight)
  .use(focusableScrollers)
  .use(rehypeStringify);

/** HTML that runs nothing and fetches nothing, from anyone's Markdown. Too slow for the site's thread. */
export function renderCommentMarkdown(markdown: string): string {
  return String(processor.processSync(markdown));
}

/** An image would tell its host who has read the comment, so it becomes a link. */
function defuse(parent: Root | Element): void {
  for (const node of parent.children) {
    if (node.type !== "element") continue;
    if (node.tagName === "img") {
      const { src = "", alt = "" } = node.properties as { src?: string; alt?: string };
      node.tagName = "a";
      node.properties = { href: src };
      node.children = [{ type: "text", value: alt || src }];
    }
    defuse(node);
  }
}

/** Each paragraph runs in the direction of its own language. */
function direct({ children }: Root): void {
  for (const node of children) {
    if (node.type === "element" && BLOCKS.test(node.tagName)) node.properties.dir = "auto";
  }
}
