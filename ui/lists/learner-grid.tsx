import type { ReactNode } from "react";

/** For the cells of the first column, which stays in view. */
export const NAME_COLUMN = "bg-surface sticky inset-s-0 border-e text-start";

interface LearnerGridProps {
  label: string;
  /** The rows of the head, which stays in view too. */
  headings: ReactNode;
  children: ReactNode;
}

/** A row for each learner, in a table that scrolls both ways. */
export function LearnerGrid({ label, headings, children }: LearnerGridProps): ReactNode {
  return (
    <div
      role="region"
      aria-label={label}
      tabIndex={0}
      className="relative max-h-[75dvh] overflow-auto -outline-offset-2"
    >
      <table className="w-full border-separate border-spacing-0 text-center text-sm [&_:is(td,th)]:border-b [&_:is(td,th)]:px-3 [&_:is(td,th)]:py-1.5">
        <thead className="bg-surface text-muted sticky top-0 z-10 text-xs [&_th]:font-medium">
          {headings}
        </thead>
        <tbody>{children}</tbody>
      </table>
    </div>
  );
}
