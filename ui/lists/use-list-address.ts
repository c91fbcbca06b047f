import { usePathname, useRouter, useSearchParams } from "next/navigation";
import { useEffect, useEffectEvent, useOptimistic, useState, useTransition } from "react";
import { isSiteUp } from "../api/is-site-up.ts";

const RETRY_MS = 1000;

interface Move {
  query: string;
  how: "push" | "replace";
}

export interface ListAddress {
  /** With the change that is on its way. */
  query: URLSearchParams;
  /** Also goes back to the first page. An empty value is left out. */
  choose: (name: string, value: string, how: Move["how"]) => void;
  isBusy: boolean;
  /** The site could not be reached. The change is tried again until it can. */
  isCutOff: boolean;
}

/** A list's search and filters are kept in the address, so that Back and a shared link show the same. */
export function useListAddress(): ListAddress {
  const router = useRouter();
  const path = usePathname();
  const [expected, expect] = useOptimistic(useSearchParams().toString());
  const [isBusy, startTransition] = useTransition();
  const [failed, setFailed] = useState<Move>();
  const query = failed?.query ?? expected;

  function go(move: Move): void {
    startTransition(async () => {
      expect(move.query);
      const isUp = await isSiteUp();
      setFailed(isUp ? undefined : move);
      if (!isUp || location.pathname !== path) return;
      startTransition(() => router[move.how](`${path}?${move.query}`, { scroll: false }));
    });
  }
  const goAgain = useEffectEvent(go);
  useEffect(() => {
    if (!failed || isBusy) return;
    const timer = setTimeout(() => goAgain(failed), RETRY_MS);
    return () => clearTimeout(timer);
  }, [failed, isBusy]);

  function choose(name: string, value: string, how: Move["how"]): void {
    const next = new URLSearchParams(query);
    next.delete("page");
    if (value) next.set(name, value);
    else next.delete(name);
    go({ query: next.toString(), how });
  }
  return { query: new URLSearchParams(query), choose, isBusy, isCutOff: failed !== undefined };
}
