/** The problems of which rounds and study paths are made. */
import type { Actor } from "#core/accounts/account.ts";
import type { ProblemChoice } from "#core/api/problems.ts";
import { Refusal } from "#core/messages/refusal.ts";
import { titleOf } from "#core/problems/manifest.ts";
import type { Transaction } from "../platform/database/database.ts";
import { readInSlices } from "../platform/process/slices.ts";
import type { Caller } from "../platform/site/site.ts";
import { manifestOf } from "../platform/versions/version-store.ts";
import { assignableBy, visibleTo } from "./access.ts";

/** By slug. */
export function listAssignable({ site, actor, locale }: Caller): Promise<ProblemChoice[]> {
  return readInSlices(async (last: { slug: string } | undefined, take) => {
    const problems = await site.db.problem.findMany({
      where: { AND: [assignableBy(actor), { slug: last && { gt: last.slug } }] },
      orderBy: { slug: "asc" },
      take,
      select: { slug: true, isPublic: true, version: { select: { manifest: true } } },
    });
    return problems.map(({ slug, isPublic, version }) => {
      const { titles, tags } = manifestOf(version);
      const title = titleOf(slug, { titles }, locale);
      const otherTitles = Object.values(titles).filter((other) => other !== title);
      return { slug, title, otherTitles, tags, isPublic };
    });
  });
}

/** A problem that a colleague put there may be `kept`, even if it isn't the actor's to set. */
export async function requireAssignable(
  db: Transaction,
  actor: Actor | undefined,
  slugs: string[],
  kept: string[] = [],
): Promise<void> {
  const found = await db.problem.findMany({
    where: { slug: { in: slugs }, ...assignableBy(actor) },
    select: { slug: true },
  });
  const allowed = new Set([...found.map(({ slug }) => slug), ...kept]);
  for (const [position, slug] of slugs.entries()) {
    const params = { slug };
    if (!allowed.has(slug)) {
      const isArchived = await db.problem.count({
        where: { slug, archivedAt: { not: null }, ...visibleTo(actor) },
      });
      const key = isArchived ? "errors.problemArchived" : "errors.noSuchProblem";
      throw new Refusal("invalid", { key, params });
    }
    if (slugs.indexOf(slug) < position) {
      throw new Refusal("invalid", { key: "errors.problemTwice", params });
    }
  }
}
