import type { Hints } from "#core/api/problems.ts";
import { Refusal } from "#core/messages/refusal.ts";
import type { ProblemVersion } from "#core/problems/problem.ts";
import { contentWith } from "../content/translation.ts";
import { findProblem } from "../problems/find-problem.ts";
import { countOpenedHints } from "../platform/database/statements/problems.ts";
import type { Caller } from "../platform/site/site.ts";
import { requireAid } from "../rounds/withheld.ts";

/** Even while a round withholds them. */
export async function openedHints(caller: Caller, problem: ProblemVersion): Promise<Hints> {
  return firstHints(caller, problem, await countOpened(caller, problem.slug));
}

/** Opens a hint, counted from 1, and with it those before. A visitor's aren't remembered. */
export async function openHint(caller: Caller, slug: string, number: number): Promise<Hints> {
  const { site, actor } = caller;
  const problem = await findProblem(caller, slug);
  await requireAid(caller, slug, "hints");
  if (number > (await contentWith("hints", problem, caller)).content.hints.length) {
    throw new Refusal("not_found", { key: "errors.noSuchHint", params: { number } });
  }
  const count = Math.max(number, await countOpened(caller, slug));
  if (actor) {
    const key = { userId: actor.id, problemSlug: slug };
    await site.db.hintsOpened.upsert({
      where: { userId_problemSlug: key },
      create: { ...key, count },
      update: { count },
    });
  }
  return firstHints(caller, problem, count);
}

async function countOpened({ site, actor }: Caller, problemSlug: string): Promise<number> {
  return actor ? countOpenedHints(site.db, actor.id, problemSlug) : 0;
}

async function firstHints(caller: Caller, problem: ProblemVersion, count: number): Promise<Hints> {
  const { content, locale } = await contentWith("hints", problem, caller);
  const opened = content.hints.slice(0, count);
  return { opened: opened.map((html) => ({ html, locale })) };
}
