import type { Actor } from "#core/accounts/account.ts";
import { formatMessage } from "#core/messages/format.ts";
import type { Message } from "#core/messages/message.ts";
import { isRefusal } from "#core/messages/refusal.ts";
import { isToolFailure, type Collection, type LeftOut, type ReadProblem } from "#judge";
import type { AuthoringSite } from "#server/authoring/authoring-site.ts";
import { importOne } from "#server/authoring/batches/import-one.ts";
import { placementOf } from "#server/authoring/batches/placement.ts";
import type { Listing } from "#server/authoring/import-problem.ts";
import { isOutage } from "#server/platform/process/outage.ts";
import { showStatus } from "../judging/progress.ts";
import { mark, printable } from "../judging/text.ts";
import { COMMAND_LINE, reportImported } from "./report-import.ts";

const PLANS = { new: "new", changed: "the next version", unchanged: "unchanged" };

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
  return conclude(leftOut, total, `${published} published, ${unchanged} unchanged`);
}

/** Runs nothing, so a problem that it lists may yet fail to verify. */
export async function previewCollection(
  { db }: AuthoringSite,
  { problems, leftOut }: Collection,
  editor: Actor,
): Promise<boolean> {
  const reserved = new Set(problems.map(({ source }) => source.slug));
  for (const { source, warnings } of problems) {
    const { status, slug } = await placementOf(db, editor, source, reserved);
    const taken = slug === source.slug ? "" : `, as ${source.slug} is taken`;
    showPlan(`${slug}: ${PLANS[status]}${taken}`, warnings);
  }
  return conclude(leftOut, problems.length + leftOut.length, `${problems.length} read`);
}

/** In a format that holds one problem, its author chose the slug, and it stands. */
export async function previewProblem(
  { db }: AuthoringSite,
  { source: { slug }, warnings }: ReadProblem,
): Promise<void> {
  const exists = (await db.problem.count({ where: { slug } })) > 0;
  showPlan(`${slug}: ${exists ? `${PLANS.changed}, if it differs` : PLANS.new}`, warnings);
}

function showPlan(plan: string, warnings: Message[]): void {
  console.log([plan, ...warnings.map((warning) => `  - ${inWords(warning)}`)].join("\n"));
}

function conclude(leftOut: LeftOut[], total: number, counts: string): boolean {
  for (const { name, reason } of leftOut)
    console.error(`${mark(false)} ${printable(name)}: left out. ${inWords(reason)}`);
  if (total !== 1) console.log(`${counts}, ${leftOut.length} left out`);
  return leftOut.length === 0 && total > 0;
}

function inWords(message: Message): string {
  return printable(formatMessage(message, "en"), 1000);
}
