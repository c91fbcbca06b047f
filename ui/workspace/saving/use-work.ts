import { useEffect, useMemo, useState } from "react";
import type { AccountWork } from "#core/api/my-work.ts";
import type { Problem } from "#core/api/problems.ts";
import { blankDraft, type LocalDraft } from "#core/learning/local-draft.ts";
import { combine, draftOf, withEdited, type LocalWork } from "#core/learning/local-work.ts";
import { markPageStale } from "../../api/stale-page.ts";
import { randomId } from "../../browser/random-id.ts";
import { useViewer } from "../../shell/viewer.tsx";
import { changeWork, useStoredWork, VISITOR, type WorkKey } from "./stored-work.ts";
import { noteVisit } from "./visit.ts";

export interface Work {
  key: WorkKey;
  drafts: LocalWork;
  /** The page has been read again without the account whose work it goes on showing. */
  hasSessionEnded: boolean;
  change: (part: string, change: (draft: LocalDraft) => LocalDraft) => void;
}

/** A person's code and own tests for a problem: the browser's and the account's together. */
export function useWork({ slug, closedExamId }: Problem, onPage: AccountWork | undefined): Work {
  const [lastSeen, setLastSeen] = useState(onPage);
  const account = onPage ?? lastSeen;
  if (account !== lastSeen) setLastSeen(account);
  // When their session ends, the page is read again as a visitor's, who sits no exam.
  const [lastExamId, setLastExamId] = useState(closedExamId);
  if (onPage && closedExamId !== lastExamId) setLastExamId(closedExamId);

  // Following a link reads the page but not the layout, whose viewer is the one whose work is sent.
  const isLayoutStale = useViewer()?.id !== onPage?.userId;
  useEffect(() => {
    if (isLayoutStale) markPageStale();
  }, [isLayoutStale]);

  const key = {
    owner: account?.userId ?? VISITOR,
    slug,
    closedExamId: onPage ? closedExamId : lastExamId,
  };
  const local = useStoredWork(key);
  return {
    key,
    drafts: useMemo(() => combine(local, account?.drafts ?? [], ""), [local, account]),
    hasSessionEnded: account !== undefined && onPage === undefined,
    change(part, change) {
      if (!account) noteVisit(slug, { hasWritten: true });
      changeWork(key, (stored) => {
        const writer = randomId();
        const work = combine(stored, account?.drafts ?? [], writer);
        return withEdited(work, change(draftOf(work, part) ?? blankDraft(part, writer)));
      });
    },
  };
}
