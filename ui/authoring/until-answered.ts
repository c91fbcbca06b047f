import { ApiError } from "../api/client.ts";

/** For SWR: a request that didn't reach the site is tried again, and one that was refused is not. */
export const UNTIL_ANSWERED = {
  shouldRetryOnError: (failure: unknown): boolean => !(failure instanceof ApiError),
  errorRetryInterval: 1000,
};
