const FIRST_WAIT_MS = 10_000;
const LONGEST_WAIT_MS = 15 * 60_000;

/** How long to wait after a failure, which followed so many others in a row. */
export function backOffMs(earlierFailures: number): number {
  return Math.min(FIRST_WAIT_MS * 2 ** earlierFailures, LONGEST_WAIT_MS);
}
