import { pageOf, type Paged, type PageQuery } from "#core/api/common.ts";
import type { ProblemSummary } from "#core/api/problems.ts";
import type { Locale } from "#core/locales.ts";
import { titleOf, type Manifest } from "#core/problems/manifest.ts";
import type { Prisma } from "#prisma/generated/client.ts";
import { readInSlices } from "../platform/process/slices.ts";
import type { Caller } from "../platform/site/site.ts";
import { visibleTo } from "./access.ts";
import { manifestOf } from "../platform/versions/version-store.ts";
import { closedExam } from "./closed-exam.ts";

/** By slug. Archived ones are left out, unless `among` chooses otherwise. */
export async function listProblems(
  caller: Caller,
  among: Prisma.ProblemWhereInput = { archivedAt: null },
): Promise<ProblemSummary[]> {
  const { site, actor, locale } = caller;
  const exam = await closedExam(caller);
  const problems = await readInSlices((last: { slug: string } | undefined, take) =>
    site.db.problem.findMany({
      where: {
        slug: exam && { in: exam.slugs },
        AND: [visibleTo(actor), among, { slug: last && { gt: last.slug } }],
      },
      orderBy: { slug: "asc" },
      take,
      select: { slug: true, version: { select: { manifest: true } } },
    }),
  );
  const solves = actor ? await site.db.solve.findMany({ where: { userId: actor.id } }) : [];
  const solved = new Set(solves.map(({ problemSlug }) => problemSlug));
  return problems
    .map(({ slug, version }) => summarize(slug, manifestOf(version), locale, solved.has(slug)))
    .sort((a, b) => (a.slug < b.slug ? -1 : 1));
}

export async function pageProblems(
  caller: Caller,
  { cursor = "", limit }: PageQuery,
): Promise<Paged<ProblemSummary>> {
  const following = (await listProblems(caller)).filter(({ slug }) => slug > cursor);
  return pageOf(following, limit, ({ slug }) => slug);
}

export function summarize(
  slug: string,
  { titles, difficulty, tags, points, path }: Manifest,
  locale: Locale,
  solved: boolean,
): ProblemSummary {
  const title = titleOf(slug, { titles }, locale);
  return { slug, title, titles, difficulty, tags, points, path, solved };
}
