import type { AccountWork, Draft, DraftHistory } from "#core/api/my-work.ts";
import type { Draft as DraftRow } from "#prisma/generated/client.ts";
import { requireActor } from "../accounts/access.ts";
import { closedExam } from "../problems/closed-exam.ts";
import { findProblemInExam } from "../problems/find-problem.ts";
import { draftsOf } from "../platform/database/statements/drafts.ts";
import type { Caller } from "../platform/site/site.ts";
import { openDrafts } from "./closed-drafts.ts";

/** Names its account, so that a page can't take it for another's. A visitor has none. */
export async function getAccountWork(
  caller: Caller,
  slug: string,
): Promise<AccountWork | undefined> {
  return caller.actor && { userId: caller.actor.id, drafts: await listDrafts(caller, slug) };
}

/** The newest comes last. */
export async function listDrafts(caller: Caller, problemSlug: string): Promise<Draft[]> {
  const { site, actor } = caller;
  const drafts = actor ? await draftsOf(site.db, actor.id, problemSlug) : [];
  return drafts.length === 0 ? [] : openDrafts(drafts, await closedExam(caller)).map(describeDraft);
}

export async function getDraftHistory(
  caller: Caller,
  slug: string,
  part: string,
): Promise<DraftHistory> {
  const userId = requireActor(caller).id;
  const { db } = caller.site;
  const { exam } = await findProblemInExam(caller, slug);
  const drafts = openDrafts(await draftsOf(db, userId, slug), exam);
  const row = drafts.find(({ language }) => language === part);
  if (!row) return { earlier: [] };
  const earlier = await db.earlierDraft.findMany({
    where: { userId, problemSlug: slug, language: part, keptAt: { gte: exam?.since } },
    orderBy: { number: "desc" },
  });
  return {
    draft: describeDraft(row),
    earlier: earlier.map(({ source, keptAt }) => ({ source, keptAt: keptAt.toISOString() })),
  };
}

export function describeDraft({ language, source, revision, writer, edits }: DraftRow): Draft {
  return { part: language, source, revision, writer, edits };
}
