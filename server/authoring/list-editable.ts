import type { EditableProblem } from "#core/api/authoring.ts";
import { pageOf, type Paged, type PageQuery } from "#core/api/common.ts";
import { titleOf } from "#core/problems/manifest.ts";
import { PROBLEM_FORMAT } from "#core/storage/formats.ts";
import { requireRole } from "../accounts/access.ts";
import { editableBy } from "../problems/access.ts";
import { manifestOf } from "../platform/versions/version-store.ts";
import type { Caller } from "../platform/site/site.ts";

/** By slug. */
export async function listEditable(
  caller: Caller,
  { cursor = "", limit, archived }: PageQuery & { archived?: boolean },
): Promise<Paged<EditableProblem>> {
  const { db } = caller.site;
  const problems = await db.problem.findMany({
    where: {
      archivedAt: archived ? { not: null } : null,
      AND: [editableBy(requireRole(caller, "instructor")), { slug: { gt: cursor } }],
    },
    orderBy: { slug: "asc" },
    take: limit + 1,
    include: {
      version: { select: { manifest: true } },
      owner: { select: { name: true } },
      pendingDraft: { select: { baseHash: true } },
      _count: { select: { publications: true } },
    },
  });
  // Until a problem is published, its title is its draft's.
  const unpublished = problems.filter(({ isPublished }) => !isPublished).map(({ slug }) => slug);
  const drafts = await db.problemDraft.findMany({ where: { problemSlug: { in: unpublished } } });
  const drafted = new Map(
    drafts.map((draft) => [draft.problemSlug, PROBLEM_FORMAT.decode(draft.document).manifest]),
  );

  const rows = problems.map(({ slug, version, owner, isPublic, pendingDraft, _count }) => ({
    slug,
    title: titleOf(slug, drafted.get(slug) ?? manifestOf(version), caller.locale),
    owner: owner?.name ?? null,
    isPublic,
    version: _count.publications,
    hasDraft: pendingDraft !== null,
  }));
  return pageOf(rows, limit, ({ slug }) => slug);
}
