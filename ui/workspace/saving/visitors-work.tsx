import { Suspense, useEffect, useEffectEvent, type ReactNode } from "react";
import type { Problem } from "#core/api/problems.ts";
import { adopt, type LocalDraft } from "#core/learning/local-draft.ts";
import { OWN_TESTS } from "#core/learning/own-tests.ts";
import { lazyPart } from "../../browser/lazy-part.tsx";
import { sendWork } from "./send-work.ts";
import { changeWork, useStoredWork, VISITOR } from "./stored-work.ts";
import type { Work } from "./use-work.ts";
import { noteVisit, readVisit } from "./visit.ts";

const VisitorsDrafts = lazyPart(() => import("./visitors-drafts.tsx"));

interface VisitorsWorkProps {
  problem: Problem;
  /** An account's. */
  work: Work;
  onTakeCode: (language: string) => void;
}

/**
 * What was written in this browser without an account. It is taken over unasked only in the tab
 * where it was written, and by an account with no work of its own on the problem.
 */
export function VisitorsWork({ problem, work, onTakeCode }: VisitorsWorkProps): ReactNode {
  const { slug, languages } = problem;
  const visitor = { owner: VISITOR, slug };
  const found = useStoredWork(visitor);

  function discard({ part }: LocalDraft): void {
    changeWork(visitor, (drafts) => drafts.filter((draft) => draft.part !== part));
  }
  function take(visitors: LocalDraft): void {
    work.change(visitors.part, (own) => adopt(own, visitors));
    discard(visitors);
    if (visitors.part !== OWN_TESTS) onTakeCode(visitors.part);
  }
  const takeIfSurelyTheirs = useEffectEvent(() => {
    if (work.drafts.length === 0 && readVisit(slug).hasWritten) {
      found.forEach(take);
      void sendWork(work.key.owner);
    }
    noteVisit(slug, { hasWritten: false });
  });
  const isFound = found.length > 0;
  useEffect(() => {
    if (isFound) takeIfSurelyTheirs();
  }, [isFound]);
  if (!isFound) return null;

  return (
    <Suspense>
      <VisitorsDrafts languages={languages} found={found} onTake={take} onDiscard={discard} />
    </Suspense>
  );
}
