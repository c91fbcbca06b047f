import type { z } from "zod";
import { fitted } from "./fit-schema.ts";
import { mistakeIn } from "./text-files.ts";

/** Refuses a text that isn't JSON with its line, and one that doesn't fit the schema with the key. */
export function parseJsonFile<Data>(file: string, text: string, schema: z.ZodType<Data>): Data {
  return fitted(file, contentOf(file, text), schema, (path) => path.map(String).join("."));
}

function contentOf(file: string, text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const { message } = error as SyntaxError;
    const line = /\(line (\d+)/.exec(message)?.[1];
    const params = { detail: message.replace(/ in JSON at position .*/, "") };
    throw mistakeIn(file, { key: "imports.notJson", params }, line ? Number(line) : undefined);
  }
}
