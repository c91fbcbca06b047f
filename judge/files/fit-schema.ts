import type { z } from "zod";
import type { Message } from "#core/messages/message.ts";
import { mistakeIn } from "./text-files.ts";

/** Refuses a file's content that doesn't fit, at the first such key as `spell` writes it. */
export function fitted<Data>(
  file: string,
  content: unknown,
  schema: z.ZodType<Data>,
  spell: (path: PropertyKey[]) => string,
): Data {
  const { success, data, error } = schema.safeParse(content, { reportInput: true });
  if (success) return data;
  const [{ path, message, input }] = error.issues as [z.core.$ZodIssue];
  throw mistakeIn(file, atKey(spell(path), misfit(input === undefined, message)));
}

export function misfit(isMissing: boolean, text: string): Message {
  return isMissing ? { key: "judge.keyMissing" } : { key: "judge.verbatim", params: { text } };
}

/** An empty key stands for the whole file. */
export function atKey(key: string, reason: Message): Message {
  return key ? { key: "judge.atKey", params: { key: key.slice(0, 200), reason } } : reason;
}
