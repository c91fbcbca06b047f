/** A text file that an author adds to a problem: a given file, or one of tests. */
import { decodeText } from "#core/values/text.ts";
import { fitsLimits, type FileLimits } from "#core/problems/fits-limits.ts";

export interface AddedFile {
  name: string;
  text: string;
}

export type FileFault = "name" | "taken" | "size" | "notText";

export interface FileRules {
  isName: (name: string) => boolean;
  limits: FileLimits;
}

export function faultOfAdding(
  file: AddedFile,
  others: AddedFile[],
  { isName, limits }: FileRules,
): FileFault | undefined {
  if (!isName(file.name)) return "name";
  if (others.some(({ name }) => name.toLowerCase() === file.name.toLowerCase())) return "taken";
  if (file.text.includes("\0")) return "notText";
  const texts = [...others, file].map(({ text }) => text);
  return fitsLimits(texts, limits) ? undefined : "size";
}

/** However it was saved. */
export async function readChosenFile(
  file: File,
  { limits }: FileRules,
): Promise<AddedFile | { name: string; fault: FileFault }> {
  const { name } = file;
  // UTF-16 takes twice the room.
  if (file.size > 2 * limits.kb * 1024) return { name, fault: "size" };
  try {
    const text = decodeText(new Uint8Array(await file.arrayBuffer()), () => {
      throw new TypeError("Not Unicode");
    });
    return { name, text };
  } catch {
    return { name, fault: "notText" };
  }
}
