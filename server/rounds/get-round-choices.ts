import type { RoundChoices } from "#core/api/rounds.ts";
import { titleOf } from "#core/problems/manifest.ts";
import { requireMember, unarchived } from "../classes/access.ts";
import { assignableBy } from "../problems/access.ts";
import { manifestOf } from "../platform/versions/version-store.ts";
import type { Caller } from "../platform/site/site.ts";

/** What the caller can make a round of. */
export async function getRoundChoices(caller: Caller, classId: string): Promise<RoundChoices> {
  const { site, actor, locale } = caller;
  unarchived(await requireMember(caller, classId, "instructor"));
  const problems = await site.db.problem.findMany({
    where: assignableBy(actor),
    orderBy: { slug: "asc" },
    select: { slug: true, isPublic: true, version: { select: { manifest: true } } },
  });
  return {
    problems: problems.map(({ slug, isPublic, version }) => ({
      slug,
      title: titleOf(slug, manifestOf(version), locale),
      isPublic,
    })),
    languages: site.judge.languages.map(({ id, name }) => ({ id, name })),
  };
}
