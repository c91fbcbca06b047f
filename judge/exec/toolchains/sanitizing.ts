import { AsyncLocalStorage } from "node:async_hooks";

const current = new AsyncLocalStorage<boolean>();

/** A submission that the work compiles is built with its compiler's sanitizer, whatever the kind. */
export function underSanitizer<T>(work: () => T): T {
  return current.run(true, work);
}

export function isUnderSanitizer(): boolean {
  return current.getStore() === true;
}
