import type { Actor } from "#core/accounts/account.ts";
import type { ProblemSource } from "#core/problems/problem.ts";
import { numberedSlug } from "#core/problems/slug.ts";
import { hashOf } from "#judge";
import { editableBy } from "../../problems/access.ts";
import type { Origin } from "../../problems/publish-version.ts";
import type { AuthoringSite } from "../authoring-site.ts";

/** Where one of many problems would go. Nobody chose its slug, so a taken one gets a number. */
export type Placement =
  | { status: "unchanged"; slug: string; version: number; hash: string }
  /** The same editor's earlier import from the same source has the slug, and differs. */
  | { status: "changed"; slug: string; freeSlug: string }
  | { status: "new"; slug: string };

/** `reserved` are the slugs that other problems will ask for. */
export async function placementOf(
  { db, versions }: AuthoringSite,
  editor: Actor,
  source: ProblemSource,
  reserved: Set<string>,
): Promise<Placement> {
  let changed: string | undefined;
  for (let number = 1; ; number++) {
    const slug = numberedSlug(source.slug, number);
    if (number > 1 && reserved.has(slug)) continue;
    if ((await db.problem.count({ where: { slug } })) === 0)
      return changed
        ? { status: "changed", slug: changed, freeSlug: slug }
        : { status: "new", slug };

    const history = await db.publication.findMany({
      where: { problem: { slug, ...editableBy(editor) } },
      orderBy: { number: "asc" },
    });
    const [first, last] = [history.at(0), history.at(-1)];
    if (!first || !last || !isImport(first)) continue;
    const hash = hashOf({ ...source, slug });
    // Importing the same files again must not undo what was edited since.
    const compared = isImport(last) ? [last] : history;
    if (compared.some(({ versionHash }) => versionHash === hash))
      return { status: "unchanged", slug, version: last.number, hash: last.versionHash };
    // Every Moodle category may have its own "Question 1".
    const { credits } = await versions.get(first.versionHash);
    if (credits.sources[0]?.name === source.credits.sources[0]?.name) changed ??= slug;
  }
}

function isImport({ origin }: { origin: string }): boolean {
  return (JSON.parse(origin) as Pick<Origin, "reason">).reason.key === "audit.problemImported";
}
