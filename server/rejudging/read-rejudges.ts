import { pageOf, type Paged, type PageQuery } from "#core/api/common.ts";
import type { Rejudge, RejudgedSubmission, RejudgeList } from "#core/api/rejudges.ts";
import { requireEditor } from "../problems/access.ts";
import type { Caller } from "../platform/site/site.ts";
import { requireRejudger } from "./access.ts";
import { withCreditChanges } from "./credit-changes.ts";
import { describeRejudge, describeRejudges } from "./describe.ts";
import { staleUnder } from "./scope.ts";
import { changeOf } from "./verdict-history.ts";

/** Newest first, so one that is unfinished leads. */
export async function listRejudges(
  caller: Caller,
  slug: string,
  { cursor, limit }: PageQuery,
): Promise<RejudgeList> {
  const { versionHash } = await requireEditor(caller, slug);
  const ofProblem = { problemSlug: slug };
  const { db } = caller.site;
  const list = await db.$transaction(async (tx) => {
    const rows = await tx.rejudge.findMany({
      where: { ...ofProblem, id: { lt: cursor } },
      orderBy: { id: "desc" },
      take: limit + 1,
    });
    return {
      ...pageOf(await describeRejudges(tx, rows), limit, ({ id }) => id),
      submissions: await tx.submission.count({ where: ofProblem }),
      stale: await tx.submission.count({ where: { ...ofProblem, ...staleUnder(versionHash) } }),
    };
  });
  return { ...list, rows: await Promise.all(list.rows.map((row) => withCreditChanges(db, row))) };
}

export async function getRejudge(caller: Caller, id: string): Promise<Rejudge> {
  await requireRejudger(caller, id);
  const { db } = caller.site;
  return withCreditChanges(db, await db.$transaction((tx) => describeRejudge(tx, id)));
}

/** Whose verdict a rejudge would change, or did. Oldest submission first. */
export async function listRejudgeChanges(
  caller: Caller,
  id: string,
  { cursor, limit }: PageQuery,
): Promise<Paged<RejudgedSubmission>> {
  await requireRejudger(caller, id);
  const judgings = await caller.site.db.judging.findMany({
    where: { rejudgeId: id, change: { not: null }, submissionId: { gt: cursor } },
    orderBy: { submissionId: "asc" },
    take: limit + 1,
    select: {
      change: true,
      verdict: true,
      submission: {
        select: { id: true, receivedAt: true, user: { select: { id: true, name: true } } },
      },
    },
  });
  const rows = judgings.map(({ submission, ...judging }) => ({
    submission: submission.id,
    receivedAt: submission.receivedAt.toISOString(),
    user: submission.user,
    ...changeOf(judging),
  }));
  return pageOf(rows, limit, ({ submission }) => submission);
}
