import { isSaved } from "#core/learning/local-draft.ts";
import type { LocalWork } from "#core/learning/local-work.ts";
import {
  isOnlyInMemory,
  readStored,
  storedNames,
  useStored,
  writeStored,
} from "../../browser/use-stored.ts";

export const VISITOR = "visitor";
const NO_WORK: LocalWork = [];

export interface WorkKey {
  /** An account's id, or VISITOR. */
  owner: string;
  slug: string;
  /** Work in a closed-book exam is kept apart, so that what came before stays out of sight. */
  closedExamId?: string;
}

export function nameOf({ owner, slug, closedExamId }: WorkKey): string {
  return `work:${owner}:${slug}${closedExamId ? `:${closedExamId}` : ""}`;
}

export function useStoredWork(key: WorkKey): LocalWork {
  return (useStored(nameOf(key)) ?? NO_WORK) as LocalWork;
}

export function readWork(key: WorkKey): LocalWork {
  return (readStored(nameOf(key)) ?? NO_WORK) as LocalWork;
}

/** Reads afresh, as another tab may have written since this one last drew. */
export function changeWork(key: WorkKey, change: (work: LocalWork) => LocalWork): void {
  const work = change(readWork(key));
  writeStored(nameOf(key), work.length > 0 ? work : undefined);
}

export function isStoredForGood(key: WorkKey): boolean {
  return !isOnlyInMemory(nameOf(key));
}

export function storedWorkKeys(): WorkKey[] {
  return storedNames().flatMap((name) => {
    const [kind, owner = "", slug = "", closedExamId] = name.split(":");
    return kind === "work" ? [{ owner, slug, closedExamId }] : [];
  });
}

/** Clears a shared computer of what other accounts have safely saved. */
export function forgetSavedWork(exceptOwner: string): void {
  forgetSaved(({ owner }) => owner !== exceptOwner);
}

/** For a closed-book exam. The account has it all, and gives it back afterwards. */
export function forgetWorkBeforeExam(): void {
  forgetSaved(({ closedExamId }) => !closedExamId);
}

function forgetSaved(isChosen: (key: WorkKey) => boolean): void {
  for (const key of storedWorkKeys().filter(isChosen)) {
    changeWork(key, (work) => work.filter((draft) => !isSaved(draft)));
  }
}
