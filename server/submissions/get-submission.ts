import type { Submission } from "#core/api/submissions.ts";
import { Refusal } from "#core/messages/refusal.ts";
import type { Aid } from "#core/rounds/rules.ts";
import { COUNTEREXAMPLE_FORMAT, GRADING_FORMAT } from "#core/storage/formats.ts";
import { requireActor } from "../accounts/access.ts";
import { verdictHistory } from "../rejudging/verdict-history.ts";
import { countingJudging, type FullJudging } from "../platform/database/statements/judgings.ts";
import type { Caller } from "../platform/site/site.ts";
import { isWithheld } from "../rounds/withheld.ts";
import { mayRead } from "./access.ts";
import { disclosureOf, type Disclosure } from "./disclosure.ts";
import { explainErrors } from "./explain-errors.ts";
import { findKeptAnswer } from "./kept-answer.ts";
import {
  failedHiddenTest,
  reportFeedback,
  reportGrading,
  reportScore,
  reportTest,
} from "./report.ts";
import { summarizeSubmission, withoutResult } from "./summary.ts";

/** As its author sees it. One that the caller may not read is refused as if it did not exist. */
export async function getSubmission(caller: Caller, id: string): Promise<Submission> {
  return describeSubmission(caller, await findReadable(caller, id));
}

export async function findReadable(caller: Caller, id: string): Promise<FullJudging> {
  requireActor(caller);
  const judging = await countingJudging(caller.site.db, id);
  if (!judging || !(await mayRead(caller, judging.submission))) {
    throw new Refusal("not_found", { key: "errors.noSuchSubmission" });
  }
  return judging;
}

/** For a caller who may read it. */
export async function describeSubmission(
  caller: Caller,
  judging: FullJudging,
  disclosure?: Disclosure,
): Promise<Submission> {
  disclosure ??= await disclosureOf(caller, judging.submission);
  if (disclosure === "noResult") return describeWithoutResult(caller, judging);
  const { site, locale } = caller;
  const withheld =
    judging.search !== null &&
    (await isWithheld(caller, judging.submission.problemSlug, "counterexamples"));
  const known = {
    ...summarizeSubmission(caller, judging.submission, judging),
    source: judging.submission.source,
    search: withheld ? null : judging.search,
  };
  if (judging.grading === null) return { ...known, tests: [] };

  const problem = await site.versions.get(judging.versionHash);
  const grading = GRADING_FORMAT.decode(judging.grading);
  const found = judging.counterexample
    ? COUNTEREXAMPLE_FORMAT.decode(judging.counterexample)
    : null;
  const { failedTest, hint } = reportFeedback(grading, problem, locale);
  const allows = async (aid: Aid): Promise<boolean> =>
    !(await isWithheld(caller, judging.submission.problemSlug, aid));
  const report = {
    ...known,
    ...reportGrading(grading, problem, locale),
    ...(judging.rejudgeId !== null && (await verdictHistory(site.db, judging.submissionId))),
    ...(disclosure === "everyTest" && { testsRevealed: true }),
    score: reportScore(grading, problem),
    failedHiddenTest: failedHiddenTest(grading),
    failedTest: failedTest && (await allows("counterexamples")) ? failedTest : undefined,
    hint: hint && (await allows("hints")) ? hint : undefined,
    keptAnswer: await findKeptAnswer(caller, judging, { problem, grading }),
    counterexample:
      found && !withheld ? reportTest(found, found.result, problem, locale) : undefined,
  };
  return explainErrors(report, judging.submission, locale);
}

/** Built up from nothing, so that no field that is added later can tell. */
async function describeWithoutResult(caller: Caller, judging: FullJudging): Promise<Submission> {
  const { submission, verdict, grading, versionHash } = judging;
  const summary = withoutResult(summarizeSubmission(caller, submission, judging));
  const known = { ...summary, source: submission.source, search: null, tests: [] };
  if (verdict !== "compile_error" || grading === null) return known;
  const problem = await caller.site.versions.get(versionHash);
  const { message, error } = reportGrading(GRADING_FORMAT.decode(grading), problem, caller.locale);
  return explainErrors({ ...known, message, error }, submission, caller.locale);
}
