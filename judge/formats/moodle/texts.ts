/** A question's texts as Markdown, with the files that they show. */
import { createHash } from "node:crypto";
import rehypeStringify from "rehype-stringify";
import remarkGfm from "remark-gfm";
import remarkParse from "remark-parse";
import remarkRehype from "remark-rehype";
import { unified } from "unified";
import type { Locale } from "#core/locales.ts";
import type { Message } from "#core/messages/message.ts";
import { markdownSchema } from "#core/problems/definition.ts";
import type { Extras } from "#core/problems/extras.ts";
import type { FileStore } from "../../files/file-store.ts";
import { htmlToMarkdown } from "./html.ts";
import { unfit, type RichText } from "./quiz.ts";

const MAX_HTML_KB = 256;
const EMBEDDED = "@@PLUGINFILE@@/";
/** An image that was pasted into the editor. */
const PASTED = /data:image\/(png|jpeg|gif|webp|svg)(?:\+xml)?;base64,([\w+/=\s]+)/g;

const markdownToHtml = unified()
  .use(remarkParse)
  .use(remarkGfm)
  .use(remarkRehype, { allowDangerousHtml: true })
  .use(rehypeStringify, { allowDangerousHtml: true });

export class Texts {
  readonly images: Extras["images"] = {};
  private readonly store: FileStore;
  private readonly warnings: Message[];

  constructor(store: FileStore, warnings: Message[]) {
    this.store = store;
    this.warnings = warnings;
  }

  async markdownOf({ format, text, files }: RichText): Promise<string> {
    const contents = new Map(files.map(({ name, bytes }) => [name, bytes]));
    const written = text.replace(PASTED, (_, type: string, base64: string) => {
      const name = `pasted-${contents.size}.${type}`;
      contents.set(name, Buffer.from(base64, "base64"));
      return EMBEDDED + name;
    });
    if (written.length > MAX_HTML_KB * 1024) throw unfit("textTooLong");

    // Only those that it shows: Moodle also exports the ones that were deleted from the text.
    const shown = new Map<string, Buffer>();
    const { markdown, dropped } = htmlToMarkdown(htmlOf(written, format), (address) => {
      if (!address.startsWith(EMBEDDED)) return undefined;
      const name = nameIn(address);
      const bytes = contents.get(name);
      if (!bytes) return undefined;
      const kept = keptName(name, bytes);
      shown.set(kept, bytes);
      return kept;
    });
    if (!markdownSchema.safeParse(markdown).success) throw unfit("textTooLong");
    for (const [name, bytes] of shown) this.images[name] = await this.store.add([bytes]);
    if (dropped.length > 0) {
      const what = dropped.map((one) => one.replace(EMBEDDED, "")).join(", ");
      this.warnings.push({ key: "moodle.textDropped", params: { what: what.slice(0, 300) } });
    }
    return markdown;
  }
}

/** Moodle doesn't say what language a text is in. Its script at least gives its direction. */
export function localeOf(markdown: string): Locale {
  const prose = markdown.replace(/```[^]*?```|`[^`]*`|\]\([^)]*\)/g, "");
  const count = (letters: RegExp): number => prose.match(letters)?.length ?? 0;
  if (count(/\p{Script=Arabic}/gu) * 2 <= count(/\p{Script=Latin}/gu)) return "en";
  return count(/[پچژگکی]/g) > count(/[ةيك]/g) ? "fa" : "ar";
}

function htmlOf(text: string, format: string): string {
  if (format === "markdown") return String(markdownToHtml.processSync(text));
  if (format === "plain_text")
    return withBreaks(text.replace(/[&<>]/g, (mark) => `&#${mark.charCodeAt(0)};`));
  return format === "moodle_auto_format" ? withBreaks(text) : text;
}

/** A line end beside a tag is only the layout of the HTML. */
function withBreaks(text: string): string {
  return text.trim().replace(/(?<!>)\n(?!<)/g, "<br>");
}

function nameIn(address: string): string {
  const [name = ""] = address.slice(EMBEDDED.length).split(/[?#]/);
  return new URLSearchParams(`name=${name.replace(/[+&]/g, encodeURIComponent)}`).get("name") ?? "";
}

/** Plain enough for any folder. Two texts may have different files under one name. */
function keptName(name: string, bytes: Buffer): string {
  const mark = createHash("sha256").update(bytes).digest("hex").slice(0, 8);
  return `${mark}-${name.replace(/[^\w.-]+/g, "-").slice(-48)}`;
}
