import type { ReactNode } from "react";
import { Card } from "../controls/page.tsx";

interface AccountCardProps {
  title: string;
  lead: string;
  /** Other ways on. */
  below?: ReactNode;
  children: ReactNode;
}

/** The frame of a page that leads to signing in. */
export function AccountCard({ title, lead, below, children }: AccountCardProps): ReactNode {
  return (
    <div className="mx-auto grid w-full max-w-md grid-cols-1 gap-5 px-4 py-10 sm:py-16">
      <Card className="p-6 sm:p-8">
        <h1 className="text-2xl font-semibold">{title}</h1>
        <p className="text-muted mt-2 mb-6 text-sm leading-6 wrap-anywhere">{lead}</p>
        {children}
      </Card>
      <div className="text-muted grid gap-2 text-center text-sm">{below}</div>
    </div>
  );
}
