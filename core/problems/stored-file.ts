/** For an uploaded zip, and again for all that it holds. */
export const MAX_IMPORT_MB = 1024;
/** In one folder or file. */
export const MAX_PROBLEMS = 1000;

/** A file of any size, known by its content. Its bytes are in a file store. */
export interface StoredFile {
  /** SHA-256, in hexadecimal. */
  sha256: string;
  bytes: number;
  /** One that was typed in carries its content, and no store need keep it. */
  text?: string;
}

/** Every file that a store must keep for a problem, or for any part of one. */
export function filesIn(part: unknown): StoredFile[] {
  if (typeof part !== "object" || part === null) return [];
  if (!isStoredFile(part)) return Object.values(part).flatMap(filesIn);
  return part.text === undefined ? [part] : [];
}

function isStoredFile(part: object): part is StoredFile {
  const { sha256, bytes } = part as Partial<Record<string, unknown>>;
  return typeof sha256 === "string" && typeof bytes === "number";
}
