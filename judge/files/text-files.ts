import { readdir, readFile, stat } from "node:fs/promises";
import type { Message } from "#core/messages/message.ts";
import { Refusal } from "#core/messages/refusal.ts";
import { decodeText } from "#core/values/text.ts";

/** A mistake in an author's file. */
export function mistakeIn(file: string, reason: Message, line?: number): Refusal {
  const place = line === undefined ? file : `${file}:${line}`;
  return new Refusal("invalid", { key: "judge.inFile", params: { place, reason } });
}

/** A file's text with plain line ends, however it was saved; undefined if there is no such file. */
export async function readOptionalText(file: string, maxKb: number): Promise<string | undefined> {
  const stats = await stat(file).catch(ignoreAbsence);
  if (!stats?.isFile()) return undefined;
  if (stats.size > maxKb * 1024) {
    throw new Refusal("too_large", { key: "judge.fileTooLarge", params: { file, limit: maxKb } });
  }
  return decodeText(await readFile(file), (line) => {
    throw mistakeIn(file, { key: "judge.notUnicode" }, line);
  });
}

export async function readText(file: string, maxKb: number): Promise<string> {
  const text = await readOptionalText(file, maxKb);
  if (text !== undefined) return text;
  throw new Refusal("not_found", { key: "judge.fileMissing", params: { file } });
}

/** In natural order (2 before 10), without the files that editors and systems leave about. */
export async function namesIn(folder: string): Promise<string[]> {
  const names = (await readdir(folder).catch(ignoreAbsence)) ?? [];
  return names
    .filter((name) => !/^(\.|__|Thumbs\.db$|desktop\.ini$)|~$/.test(name))
    .sort(new Intl.Collator("en", { numeric: true }).compare);
}

function ignoreAbsence(error: NodeJS.ErrnoException): undefined {
  if (["ENOENT", "ENOTDIR", "ENAMETOOLONG", "ELOOP"].includes(error.code ?? "")) return undefined;
  throw error;
}
