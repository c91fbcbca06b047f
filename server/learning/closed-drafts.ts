/** While a learner sits a closed-book exam, what they saved before it is there but out of sight. */
import { OWN_TESTS } from "#core/learning/own-tests.ts";
import { isClosed, type ClosedExam } from "#core/rounds/exam.ts";
import type { Draft } from "#prisma/generated/client.ts";

/** Own tests have no earlier versions, so new ones must not take the place of closed ones. */
const EXAM_TESTS = "exam-tests";

/** Of one problem's stored drafts, those that its author may see. */
export function openDrafts<Row extends Draft>(drafts: Row[], exam: ClosedExam | undefined): Row[] {
  return drafts.flatMap((draft) => {
    if (isClosed(exam, draft.problemSlug, draft.editedAt)) return [];
    if (draft.language !== EXAM_TESTS) return draft;
    return exam ? { ...draft, language: OWN_TESTS } : [];
  });
}

/** Where a part is stored. */
export function placeOf(part: string, drafts: Draft[], exam: ClosedExam | undefined): string {
  const tests = drafts.find(({ language }) => language === OWN_TESTS);
  const isTaken = part === OWN_TESTS && tests && isClosed(exam, tests.problemSlug, tests.editedAt);
  return isTaken ? EXAM_TESTS : part;
}
