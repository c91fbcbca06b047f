import { useEffect, useEffectEvent } from "react";

/** While something covers the page, the browser's Back takes it away and stays on the page. */
export function useBackButton(isCovered: boolean, uncover: () => void): void {
  const onBack = useEffectEvent(uncover);
  useEffect(() => {
    if (!isCovered) return;
    const page = location.pathname;
    let isWaiting = true;
    function hear(): void {
      isWaiting = false;
      onBack();
    }
    history.pushState({}, "");
    addEventListener("popstate", hear);
    return () => {
      removeEventListener("popstate", hear);
      // Taken away by other means, it must not leave a Back that does nothing.
      if (isWaiting && location.pathname === page) history.back();
    };
  }, [isCovered]);
}
