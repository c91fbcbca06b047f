import { decodeText } from "#core/values/text.ts";

/** The text of a file that an author chose, however it was saved. */
export async function readChosenText(
  file: File,
  maxKb: number,
): Promise<{ text: string } | { fault: "size" | "notText" }> {
  // UTF-16 takes twice the room.
  if (file.size > 2 * maxKb * 1024) return { fault: "size" };
  try {
    const text = decodeText(new Uint8Array(await file.arrayBuffer()), () => {
      throw new TypeError("Not Unicode");
    });
    return { text };
  } catch {
    return { fault: "notText" };
  }
}
