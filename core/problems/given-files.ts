import { fitsLimits } from "./fits-limits.ts";

/** Apart from the schemas, so that a form can know them without loading zod. */
export const GIVEN_FILE_LIMITS = { count: 32, kb: 1024 };

/** One that every system can store, and that is not hidden. */
export function isPlainFileName(name: string): boolean {
  return /^(?!__)[\p{L}\p{N}_][\p{L}\p{M}\p{N}_. -]{0,63}(?<![. ])$/u.test(name);
}

export function fitsGivenFileLimits(files: Record<string, string>): boolean {
  return fitsLimits(Object.values(files), GIVEN_FILE_LIMITS);
}
