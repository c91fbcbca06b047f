import type { ReactNode } from "react";

/** The end of a dialog that may be taller than the screen. It stays in view. */
export function DialogFoot({ children }: { children: ReactNode }): ReactNode {
  return <div className="bg-surface sticky -bottom-4 -my-4 grid gap-3 py-4">{children}</div>;
}
