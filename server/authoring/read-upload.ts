import { rename } from "node:fs/promises";
import { Refusal } from "#core/messages/refusal.ts";
import { FolderStore, readProblems, startOf, type ReadProblems } from "#judge";

/** They are copied to the site's thread in one piece. */
const MAX_COLLECTION_MB = 32;

/** For a thread, which can be handed the site's folder of files but not its store. */
export async function readUpload(
  file: string,
  fileCache: string,
  name: string,
): Promise<ReadProblems> {
  // A program that posts a file need not name it. Without its NULs, UTF-16 reads the same.
  const start = (await startOf(file, 256)).replaceAll("\0", "");
  const isXml = /\.xml$/i.test(name) || /^\W*<(\?xml|quiz)/.test(start);
  const location = `${file}.${isXml ? "xml" : "zip"}`;
  await rename(file, location);
  const found = await readProblems(location, new FolderStore(fileCache), name);
  if (found.isCollection && JSON.stringify(found).length > MAX_COLLECTION_MB * 2 ** 20) {
    const params = { limit: MAX_COLLECTION_MB };
    throw new Refusal("too_large", { key: "imports.tooMuchText", params });
  }
  return found;
}
