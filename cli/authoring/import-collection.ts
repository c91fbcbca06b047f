import type { Actor } from "#core/accounts/account.ts";
import { isRefusal } from "#core/messages/refusal.ts";
import { isToolFailure, type Collection } from "#judge";
import type { AuthoringSite } from "#server/authoring/authoring-site.ts";
import { importOne } from "#server/authoring/batches/import-one.ts";
import type { Listing } from "#server/authoring/import-problem.ts";
import { isOutage } from "#server/platform/process/outage.ts";
import { showStatus } from "../judging/progress.ts";
import { COMMAND_LINE, reportImported, reportTotals } from "./report-import.ts";

/** Imports each problem that verifies, lists the others, and says whether there were none. */
export async function importCollection(
  site: AuthoringSite,
  { problems, leftOut: unread }: Collection,
  editor: Actor,
  listing: Listing,
): Promise<boolean> {
  const reserved = new Set(problems.map(({ source }) => source.slug));
  const leftOut = [...unread];
  let unchanged = 0;
  for (const [index, read] of problems.entries()) {
    showStatus(`Importing ${read.source.slug}: ${index + 1} of ${problems.length}`);
    try {
      const terms = { editor, reserved, replace: true, listing };
      const imported = await importOne(site, COMMAND_LINE, read, terms);
      await site.db.problem.update({ where: { slug: imported.slug }, data: listing });
      unchanged += Number(imported.isUnchanged);
      showStatus("");
      reportImported({ ...read.source, slug: imported.slug }, imported, `${imported.slug}: `);
    } catch (error) {
      if (isOutage(error) || (!isRefusal(error) && !isToolFailure(error))) throw error;
      leftOut.push({ name: read.source.slug, reason: error.reason });
    }
  }
  showStatus("");
  const total = problems.length + unread.length;
  const published = total - leftOut.length - unchanged;
  return reportTotals(leftOut, total, `${published} published, ${unchanged} unchanged`);
}
