import { removeUnused } from "../operations/remove-unused.ts";
import type { Site } from "../platform/site/site.ts";

const FIRST_AFTER_MS = 30 * 60_000;
const EVERY_MS = 6 * 3_600_000;

/** Looks for what nothing uses: a while after the start, which it would slow, and then now and again. */
export function scheduleCleanUp(site: Site): Disposable {
  const look = (): void => {
    timer = setTimeout(look, EVERY_MS);
    removeUnused(site).catch((error: unknown) => {
      site.log.error({ err: error }, "Removing unused files failed");
    });
  };
  let timer = setTimeout(look, FIRST_AFTER_MS);
  return { [Symbol.dispose]: () => clearTimeout(timer) };
}
