import type { Review } from "#core/api/review.ts";
import type { TestReport } from "#core/api/submissions.ts";
import type { TestResult } from "#core/judging/grading.ts";
import { Refusal } from "#core/messages/refusal.ts";
import { GRADING_FORMAT } from "#core/storage/formats.ts";
import { requireActor } from "../accounts/access.ts";
import { editableBy, requireInstructorOutsideExam } from "../problems/access.ts";
import type { Caller } from "../platform/site/site.ts";
import { disclosureOf } from "../submissions/disclosure.ts";
import { reportTest } from "../submissions/report.ts";

/** Who sent a submission, and its verdict on every test, the hidden ones too. */
export async function reviewSubmission(caller: Caller, id: string): Promise<Review> {
  const { author, results } = await findForReview(caller, id);
  return {
    author,
    tests: results.map(({ name, visibility, verdict }) => ({ name, visibility, verdict })),
  };
}

/** All that is known of one test, counted from 1. */
export async function reviewTest(caller: Caller, id: string, number: number): Promise<TestReport> {
  const { results, versionHash, isEditor } = await findForReview(caller, id);
  const problem = await caller.site.versions.get(versionHash);
  const result = results[number - 1];
  const test = problem.tests.find(({ name }) => name === result?.name);
  if (!result || !test)
    throw new Refusal("not_found", { key: "errors.testNotRun", params: { number } });
  const staffNote = isEditor ? result.staffNote : undefined;
  return { ...reportTest(test, result, problem, caller.locale), staffNote };
}

/** For the problem's editors, and for its author once an exam has revealed its tests. */
async function findForReview(
  caller: Caller,
  id: string,
): Promise<{
  author: Review["author"];
  versionHash: string;
  results: TestResult[];
  isEditor: boolean;
}> {
  const own = await caller.site.db.submission.findFirst({
    where: { id, userId: requireActor(caller).id },
  });
  const isEditor = !own || (await disclosureOf(caller, own)) !== "everyTest";
  const problem = isEditor ? editableBy(await requireInstructorOutsideExam(caller)) : undefined;
  const judging = await caller.site.db.judging.findFirst({
    where: { submissionId: id, counts: true, submission: { problem } },
    include: { submission: { select: { user: { select: { id: true, name: true } } } } },
  });
  if (!judging) throw new Refusal("not_found", { key: "errors.noSuchSubmission" });
  const results = judging.grading ? GRADING_FORMAT.decode(judging.grading).tests : [];
  return { author: judging.submission.user, versionHash: judging.versionHash, results, isEditor };
}
