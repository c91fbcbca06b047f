import { useSearchParams } from "next/navigation";
import { useEffect } from "react";
import { useHydrated } from "../browser/use-hydrated.ts";

/** The language that a link asks for. It leaves the address, so a reload or Back opens the newest code. */
export function useAskedLanguage(): string | undefined {
  const language = useSearchParams().get("language") ?? undefined;
  const isHydrated = useHydrated();
  useEffect(() => {
    // Any sooner, Next.js would miss the change, and Back could not return to this page.
    if (language && isHydrated) history.replaceState(null, "", location.pathname);
  }, [language, isHydrated]);
  return language;
}
