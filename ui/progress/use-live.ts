import { useEffect } from "react";
import type { PathTo } from "../api/routes.ts";
import { usePolled } from "../api/use-polled.ts";

const EVERY_MS = 4000;

/** What the page came with, and from then on what the API has. */
export function useLive<Data>(
  path: PathTo<NoInfer<Data>>,
  initial: Data,
): { data: Data; failure: unknown } {
  const { data = initial, error, mutate } = usePolled<Data>(path, initial, () => true, EVERY_MS);
  // An earlier visit's answer may still be kept for this path.
  useEffect(() => void mutate(initial), [mutate, initial]);
  return { data, failure: error };
}
