import { useEffect } from "react";
import useSWR from "swr";
import { read } from "../api/client.ts";
import type { PathTo } from "../api/routes.ts";

const EVERY_MS = 4000;

interface Live<Data> {
  data: Data;
  failure: unknown;
  refresh: () => void;
}

/**
 * What the page came with, and from then on what the API has. `everyMs` must not be made anew at
 * each render, as that starts SWR's timer again.
 */
export function useLive<Data>(
  path: PathTo<NoInfer<Data>>,
  initial: Data,
  everyMs: number | ((data?: Data) => number) = EVERY_MS,
): Live<Data> {
  const live = useSWR<Data, unknown>(path, () => read<Data>(path), {
    fallbackData: initial,
    refreshInterval: everyMs,
    // So that it fails, and the page says that it is no longer up to date.
    refreshWhenOffline: true,
  });
  const { data = initial, error, mutate } = live;
  // An earlier visit's answer may still be kept for this path.
  useEffect(() => void mutate(initial), [mutate, initial]);
  return { data, failure: error, refresh: () => void mutate() };
}
