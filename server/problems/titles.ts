import { titleOf } from "#core/problems/manifest.ts";
import type { Prisma } from "#prisma/generated/client.ts";
import type { Caller } from "../platform/site/site.ts";
import { manifestOf } from "../platform/versions/version-store.ts";

/** Gives the title of any of these problems, in the caller's language. It authorizes nothing. */
export async function titlesOf(
  { site, locale }: Caller,
  where: Prisma.ProblemWhereInput,
): Promise<(slug: string) => string> {
  const problems = await site.db.problem.findMany({
    where,
    select: { slug: true, version: { select: { manifest: true } } },
  });
  const titles = new Map(
    problems.map(({ slug, version }) => [slug, titleOf(slug, manifestOf(version), locale)]),
  );
  return (slug) => titles.get(slug) ?? slug;
}
