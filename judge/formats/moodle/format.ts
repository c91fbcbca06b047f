import { open, stat } from "node:fs/promises";
import path from "node:path";
import { Refusal } from "#core/messages/refusal.ts";
import { encodingOf } from "#core/values/text.ts";
import type { FileStore } from "../../files/file-store.ts";
import { namesIn, readText } from "../../files/text-files.ts";
import { collect, type Collection, type CollectionFormat } from "../collection.ts";
import { entriesIn, type Entry } from "./quiz.ts";

/** For all the files that are read at once. Images lie inside them. */
const MAX_XML_KB = 64 * 1024;
const START_BYTES = 4096;

/** A Moodle XML file with CodeRunner questions, or a folder of such files. */
export const MOODLE: CollectionFormat = {
  holds: async (location) => (await exportsAt(location)).length > 0,
  read,
};

async function read(location: string, store: FileStore): Promise<Collection> {
  const files = await exportsAt(location);
  const sizes = await Promise.all(files.map(async (file) => (await stat(file)).size));
  if (sizes.reduce((sum, size) => sum + size, 0) > MAX_XML_KB * 1024) {
    const params = { file: location, limit: MAX_XML_KB };
    throw new Refusal("too_large", { key: "judge.fileTooLarge", params });
  }
  const entries: Entry[][] = [];
  for (const file of files) entries.push(entriesIn(file, await readText(file, MAX_XML_KB)));
  // Its HTML libraries are of no use to any other command.
  const { readQuestion } = await import("./read-question.ts");
  return collect(entries.flat(), (entry) => readQuestion(entry, store));
}

/** Any XML that comes alone is taken for one, so that it is told what is wrong with it. */
async function exportsAt(location: string): Promise<string[]> {
  const isXml = (file: string): boolean => /\.xml$/i.test(file);
  if ((await stat(location)).isFile())
    return isXml(location) || /^\s*</.test(await startOf(location)) ? [location] : [];
  const found: string[] = [];
  for (const name of (await namesIn(location)).filter(isXml)) {
    const file = path.join(location, name);
    if ((await stat(file)).isFile() && /<quiz[\s>]/.test(await startOf(file))) found.push(file);
  }
  return found;
}

async function startOf(location: string): Promise<string> {
  await using file = await open(location);
  const { buffer, bytesRead } = await file.read(Buffer.alloc(START_BYTES));
  return new TextDecoder(encodingOf(buffer)).decode(buffer.subarray(0, bytesRead));
}
