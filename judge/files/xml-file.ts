import { parseXml, XmlElement, XmlError } from "@rgrove/parse-xml";
import type { z } from "zod";
import { mistakeIn } from "./text-files.ts";

/** An XML file as plain data: an element is its text, or an object of its attributes and children. */
export class XmlFile {
  private readonly file: string;
  private readonly content: unknown;

  /** An element in `listed` is always in an array, though it comes once. */
  constructor(file: string, text: string, listed: string[]) {
    this.file = file;
    this.content = placingMistakes(file, text, (root) => dataOf(root, listed));
  }

  /** `unknown` has the paths of what the schema dropped. */
  parse<Data>(schema: z.ZodType<Data>): { data: Data; unknown: string[] } {
    const { success, data, error } = schema.safeParse(this.content, { reportInput: true });
    if (success) return { data, unknown: [...new Set(dropped(this.content, data))] };
    const [{ path, message, input }] = error.issues as [z.core.$ZodIssue];
    const key = path
      .map((step) => (typeof step === "number" ? `[${step + 1}]` : `/${String(step)}`))
      .join("")
      .slice(1);
    const reason =
      input === undefined
        ? { key: "judge.keyMissing" }
        : { key: "judge.verbatim", params: { text: message } };
    throw mistakeIn(this.file, key ? { key: "judge.atKey", params: { key, reason } } : reason);
  }
}

/** For a format in which an element has both attributes and text, or in which blank text counts. */
export function rootOf(file: string, text: string): XmlElement {
  return placingMistakes(file, text, (root) => root);
}

function placingMistakes<Data>(file: string, text: string, read: (root: XmlElement) => Data): Data {
  const trimmed = text.trimStart();
  try {
    return read(parseXml(trimmed).root as XmlElement);
  } catch (error) {
    // A RangeError is for elements that go deeper than the stack.
    if (!(error instanceof XmlError || error instanceof RangeError)) throw error;
    const detail = error.message.replace(/ \(line [^]*/, "");
    const skipped = text.slice(0, text.length - trimmed.length).split("\n").length - 1;
    const line = error instanceof XmlError ? error.line + skipped : undefined;
    throw mistakeIn(file, { key: "judge.notXml", params: { detail } }, line);
  }
}

function dataOf(element: XmlElement, listed: string[]): unknown {
  const children = element.children.filter((child) => child instanceof XmlElement);
  if (children.length === 0 && element.text.trim()) return element.text;
  const named = [...Map.groupBy(children, ({ name }) => name)].map(([name, all]) => {
    const values = all.map((child) => dataOf(child, listed));
    return [name, listed.includes(name) || values.length > 1 ? values : values[0]] as const;
  });
  return { ...element.attributes, ...Object.fromEntries(named) };
}

function dropped(given: unknown, kept: unknown): string[] {
  if (given === kept || !isObject(given) || !isObject(kept)) return [];
  return Object.entries(given).flatMap(([key, value]) => {
    if (!Object.hasOwn(kept, key)) return key;
    return dropped(value, kept[key]).map((path) =>
      Array.isArray(given) ? path : `${key}/${path}`,
    );
  });
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}
