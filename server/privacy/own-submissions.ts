import { countingJudging } from "../platform/database/statements/judgings.ts";
import { paced, readInSlices } from "../platform/process/slices.ts";
import type { Caller } from "../platform/site/site.ts";
import { isResultHidden } from "../rounds/hidden-results.ts";
import { describeSubmission } from "../submissions/get-submission.ts";

/** Oldest first, each as its page shows it to its author. */
export async function* ownSubmissions(caller: Caller, userId: string): AsyncGenerator<object> {
  const { db } = caller.site;
  const sent = await readInSlices((last: { id: string } | undefined, take) =>
    db.submission.findMany({
      where: { userId, id: last && { gt: last.id } },
      orderBy: { id: "asc" },
      take,
      select: { id: true, handIn: true },
    }),
  );
  for await (const { id, handIn } of paced(sent)) {
    const judging = await countingJudging(db, id);
    if (!judging) continue;
    const { problemSlug: problem, language, receivedAt, source } = judging.submission;
    const shown = (await isResultHidden(db, judging.submission))
      ? { id, problem, language, receivedAt, source }
      : await describeSubmission(caller, judging);
    yield { ...shown, handedIn: handIn !== null };
  }
}
