import type { Actor } from "#core/accounts/account.ts";
import { isRefusal } from "#core/messages/refusal.ts";
import type { ReadProblem } from "#judge";
import type { AuthoringSite } from "../authoring-site.ts";
import {
  importProblem,
  type Imported,
  type ImportOptions,
  type Listing,
} from "../import-problem.ts";
import { placementOf } from "./placement.ts";

interface Terms extends Pick<ImportOptions, "store"> {
  /** Whose problems may be recognized and replaced. */
  editor: Actor;
  reserved: Set<string>;
  /** Whether one that has changed becomes the next version, or a new problem. */
  replace: boolean;
  /** For a new problem. */
  listing: Listing;
}

/** Imports one of many problems, whole or not at all. Doing it again changes nothing. */
export async function importOne(
  site: AuthoringSite,
  author: Actor,
  read: ReadProblem,
  terms: Terms,
): Promise<Imported & { slug: string }> {
  const { editor, reserved, replace, listing, store } = terms;
  const place = await placementOf(site, editor, read.source, reserved);
  if (place.status === "unchanged") return { ...place, isUnchanged: true, warnings: read.warnings };

  const isNew = place.status === "new" || !replace;
  const slug = place.status === "changed" && isNew ? place.freeSlug : place.slug;
  const placed = { ...read, source: { ...read.source, slug } };
  try {
    const options = { mustBeNew: isNew, store };
    return { slug, ...(await importProblem(site, author, placed, isNew ? listing : {}, options)) };
  } catch (error) {
    // Another import took the slug while this one was being verified.
    if (isRefusal(error) && error.reason.key === "errors.slugTaken")
      return importOne(site, author, read, terms);
    throw error;
  }
}
