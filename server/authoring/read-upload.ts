import { Refusal } from "#core/messages/refusal.ts";
import { FolderStore, readProblems, type ReadProblems } from "#judge";

/** They are copied to the site's thread in one piece. */
const MAX_COLLECTION_MB = 32;

/** For a thread, which can be handed the site's folder of files but not its store. */
export async function readUpload(
  file: string,
  fileCache: string,
  name: string,
): Promise<ReadProblems> {
  const found = await readProblems(file, new FolderStore(fileCache), name);
  if (found.isCollection && JSON.stringify(found).length > MAX_COLLECTION_MB * 2 ** 20) {
    const params = { limit: MAX_COLLECTION_MB };
    throw new Refusal("too_large", { key: "imports.tooMuchText", params });
  }
  return found;
}
