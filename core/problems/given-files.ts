/** Apart from the schemas, so that a form can know them without loading zod. */
export const GIVEN_FILE_LIMITS = { count: 32, kb: 1024 };

/** One that every system can store, and that is not hidden. */
export function isPlainFileName(name: string): boolean {
  return /^(?!__)[\p{L}\p{N}_][\p{L}\p{M}\p{N}_. -]{0,63}(?<![. ])$/u.test(name);
}

export function fitsGivenFileLimits(files: Record<string, string>): boolean {
  const texts = Object.values(files);
  const bytes = new TextEncoder().encode(texts.join("")).length;
  return texts.length <= GIVEN_FILE_LIMITS.count && bytes <= GIVEN_FILE_LIMITS.kb * 1024;
}
