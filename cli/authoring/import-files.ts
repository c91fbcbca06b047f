import type { Actor } from "#core/accounts/account.ts";
import { languagesIn } from "#core/kinds/kinds.ts";
import { FolderStore, onlyProblemOf, readProblems } from "#judge";
import { findInstructor } from "#server/accounts/find-user.ts";
import { importProblem } from "#server/authoring/import-problem.ts";
import type { Location } from "#server/platform/database/location.ts";
import { fileCacheIn } from "#server/platform/versions/file-store.ts";
import { showProgress } from "../judging/progress.ts";
import { importCollection } from "./import-collection.ts";
import { openAuthoringSite } from "./open-authoring-site.ts";
import { previewCollection, previewProblem } from "./preview-import.ts";
import { COMMAND_LINE, reportImported } from "./report-import.ts";

export interface ImportFlags {
  owner?: string;
  private?: boolean;
  preview?: boolean;
}

/** Says whether nothing was left out. */
export async function importFiles(
  database: Location,
  location: string,
  flags: ImportFlags,
): Promise<boolean> {
  const found = await readProblems(location, new FolderStore(fileCacheIn(database.dataFolder)));
  const sources = found.problems.map(({ source }) => source);
  await using site = await openAuthoringSite(
    database,
    sources.map(({ slug }) => slug),
    [...new Set(sources.flatMap((source) => languagesIn(source)))],
  );
  const owner = flags.owner === undefined ? undefined : await findInstructor(site.db, flags.owner);
  const listing = { ownerId: owner?.id, isPublic: flags.private ? false : undefined };
  if (found.isCollection) {
    // Not as an admin, who would replace any instructor's problem of the same name.
    const editor: Actor = { ...(owner ?? COMMAND_LINE), role: "instructor" };
    return flags.preview
      ? await previewCollection(site, found, editor)
      : await importCollection(site, found, editor, listing);
  }

  const read = onlyProblemOf(found, location);
  if (flags.preview) await previewProblem(site, read);
  else {
    const options = { onProgress: showProgress };
    reportImported(read.source, await importProblem(site, COMMAND_LINE, read, listing, options));
  }
  return true;
}
