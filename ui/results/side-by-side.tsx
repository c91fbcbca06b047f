import type { ReactNode } from "react";

export function SideBySide({ children }: { children: ReactNode }): ReactNode {
  return <div className="flex flex-wrap items-start gap-2.5 *:flex-1 *:basis-44">{children}</div>;
}
