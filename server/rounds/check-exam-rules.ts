import type { RoundSettings } from "#core/api/rounds.ts";
import { Refusal } from "#core/messages/refusal.ts";
import {
  comparableCode,
  EXAM_LIMITS,
  examRulesOf,
  NO_EXAM,
  type ExamRules,
} from "#core/rounds/exam.ts";
import type { Caller } from "../platform/site/site.ts";
import { editableBy } from "../problems/access.ts";
import { slugsOf, type StoredRound } from "./access.ts";

/** What a request leaves out stays as it was, so that an older program clears nothing. */
export async function checkExamRules(
  caller: Caller,
  settings: RoundSettings,
  before: StoredRound | undefined,
): Promise<ExamRules> {
  const rules = examRulesOf(settings, before ?? NO_EXAM);
  const limit = EXAM_LIMITS.shortestCode;
  if (rules.accessCode !== "" && comparableCode(rules.accessCode).length < limit) {
    const reason = { key: "errors.accessCodeTooShort", params: { limit } };
    throw new Refusal("invalid", reason, { field: "accessCode" });
  }
  const takesLateWork = settings.kind === "assignment" && settings.lateDays > 0;
  if (takesLateWork && (rules.timerMinutes > 0 || rules.closedBook)) {
    throw new Refusal("invalid", { key: "errors.examTakesNoLateWork" }, { field: "lateDays" });
  }
  if (rules.revealTests) await requireOwnTests(caller, settings, before);
  return rules;
}

/** Anyone may set a public problem, but its hidden tests are its editors' to give away. */
async function requireOwnTests(
  { site, actor }: Caller,
  { problems }: RoundSettings,
  before: StoredRound | undefined,
): Promise<void> {
  const slugs = problems.map(({ slug }) => slug);
  const own = await site.db.problem.findMany({
    where: { slug: { in: slugs }, ...editableBy(actor) },
    select: { slug: true },
  });
  const allowed = [...own.map(({ slug }) => slug), ...(before?.revealTests ? slugsOf(before) : [])];
  const slug = slugs.find((one) => !allowed.includes(one));
  if (slug === undefined) return;
  throw new Refusal("invalid", { key: "errors.testsNotYoursToReveal", params: { slug } });
}
