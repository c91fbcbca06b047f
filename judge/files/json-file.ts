import type { z } from "zod";
import { mistakeIn } from "./text-files.ts";

/** Refuses a text that isn't JSON with its line, and one that doesn't fit the schema with the key. */
export function parseJsonFile<Data>(file: string, text: string, schema: z.ZodType<Data>): Data {
  const { success, data, error } = schema.safeParse(contentOf(file, text), { reportInput: true });
  if (success) return data;
  const [{ path, message, input }] = error.issues as [z.core.$ZodIssue];
  const key = path.map(String).join(".");
  const reason =
    input === undefined
      ? { key: "judge.keyMissing" }
      : { key: "judge.verbatim", params: { text: message } };
  throw mistakeIn(file, key ? { key: "judge.atKey", params: { key, reason } } : reason);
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
