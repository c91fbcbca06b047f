import type { Submission } from "#core/api/submissions.ts";
import type { Graded } from "#core/judging/grading.ts";
import { failAlike } from "#core/mistakes/symptoms.ts";
import { SYMPTOMS_FORMAT } from "#core/storage/formats.ts";
import { symptomsOf } from "../judging/symptoms.ts";
import type { FullJudging } from "../platform/database/statements/judgings.ts";
import { answersKeptBefore } from "../platform/database/statements/kept-answers.ts";
import type { Caller } from "../platform/site/site.ts";
import { isWithheld } from "../rounds/withheld.ts";

/** What the problem's editors wrote for this mistake. A round withholds it as it does hints. */
export async function findKeptAnswer(
  caller: Caller,
  { submission, search }: FullJudging,
  graded: Graded,
): Promise<Submission["keptAnswer"]> {
  if (graded.grading.verdict === "accepted") return undefined;
  const { db } = caller.site;
  const answers = await answersKeptBefore(db, submission);
  if (answers.length === 0) return undefined;

  const own = symptomsOf(graded);
  const found = answers.find(({ symptoms, isMatched }) => {
    const known = SYMPTOMS_FORMAT.decode(symptoms);
    if (isMatched) return failAlike(known, { ...own, inputs: known.inputs });
    // Inputs are tried along with the search for a small one.
    const awaitsTrial = search !== null && Object.keys(known.inputs).length > 0;
    return !awaitsTrial && failAlike(known, own);
  });
  if (!found || (await isWithheld(caller, submission.problemSlug, "hints"))) return undefined;
  const select = { text: true, html: true } as const;
  return (await db.keptAnswer.findUnique({ where: { id: found.id }, select })) ?? undefined;
}
