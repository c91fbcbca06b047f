import { createReadStream } from "node:fs";
import { lstat } from "node:fs/promises";
import path from "node:path";
import type { ProblemSource } from "#core/problems/problem.ts";
import type { FileStore } from "../../files/file-store.ts";
import { namesIn } from "../../files/text-files.ts";
import type { Entries } from "../../files/write-zip.ts";

const FOLDER = "images";

/** Only those that a text shows, as each becomes public. */
export async function withImages(
  source: ProblemSource,
  folder: string,
  store: FileStore,
): Promise<ProblemSource> {
  const texts = JSON.stringify(source.content);
  const images = { ...source.images };
  for (const name of await namesIn(path.join(folder, FOLDER))) {
    const file = path.join(folder, FOLDER, name);
    if (texts.includes(`](${name}`) && (await lstat(file)).isFile())
      images[name] = await store.add(createReadStream(file));
  }
  return { ...source, images };
}

export function imageEntries({ images }: ProblemSource): Entries {
  return Object.fromEntries(
    Object.entries(images).map(([name, file]) => [`${FOLDER}/${name}`, file]),
  );
}
