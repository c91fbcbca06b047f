/** Apart from the schemas, so that a form can know them without loading zod. */
import type { UnitTask } from "./task.ts";
import { fitsLimits } from "../../problems/fits-limits.ts";

export const TEST_FILE_LIMITS = { count: 32, kb: 512 };

export type TestFileTexts = UnitTask["testFiles"];

/** One that every system can store, and that other test files can import. */
export function isTestFileName(name: string): boolean {
  return /^(?!__)[\p{L}\p{N}_][\p{L}\p{M}\p{N}_.-]{0,90}\.\w{1,8}$/u.test(name);
}

/** Some file systems take two names that differ only in case for one. */
export function hasDistinctNames({ visible, hidden }: TestFileTexts): boolean {
  const names = [visible, hidden].flatMap(Object.keys).map((name) => name.toLowerCase());
  return new Set(names).size === names.length;
}

export function fitsTestFileLimits({ visible, hidden }: TestFileTexts): boolean {
  return fitsLimits([...Object.values(visible), ...Object.values(hidden)], TEST_FILE_LIMITS);
}

/** The order in which their tests run. */
export function inNameOrder(names: string[]): string[] {
  return names.toSorted(new Intl.Collator("en", { numeric: true }).compare);
}
