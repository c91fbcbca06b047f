import { memo, Suspense, type ReactNode } from "react";
import type { CaseProps } from "../kinds/kind.ts";
import { viewOf } from "../kinds/kinds.ts";

// Memoized, because a result can be megabytes and the workspace renders on every key.
export const CaseView = memo(function CaseView(props: CaseProps): ReactNode {
  const { Case } = viewOf(props.problem);
  return (
    <Suspense>
      <Case {...props} />
    </Suspense>
  );
});
