import { parseXml, XmlElement, XmlError } from "@rgrove/parse-xml";
import type { z } from "zod";
import { fitted } from "./fit-schema.ts";
import { mistakeIn } from "./text-files.ts";

/**
 * An element is its text, or an object of its attributes and children. One in `listed` is always in
 * an array, though it comes once. `unknown` has the paths of what the schema dropped.
 */
export function parseXmlFile<Data>(
  file: string,
  text: string,
  schema: z.ZodType<Data>,
  listed: string[],
): { data: Data; unknown: string[] } {
  const content = placingMistakes(file, text, (root) => dataOf(root, listed));
  const data = fitted(file, content, schema, asXPath);
  return { data, unknown: [...new Set(dropped(content, data))] };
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

function asXPath(path: PropertyKey[]): string {
  return path
    .map((step) => (typeof step === "number" ? `[${step + 1}]` : `/${String(step)}`))
    .join("")
    .slice(1);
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
