import type { Actor } from "#core/accounts/account.ts";
import type { Message } from "#core/messages/message.ts";
import type { Collection, ReadProblem } from "#judge";
import type { AuthoringSite } from "#server/authoring/authoring-site.ts";
import { placementOf } from "#server/authoring/batches/placement.ts";
import { inWords } from "../judging/text.ts";
import { reportTotals } from "./report-import.ts";

const PLANS = { new: "new", changed: "the next version", unchanged: "unchanged" };

/** Runs nothing, so a problem that it lists may yet fail to verify. */
export async function previewCollection(
  site: AuthoringSite,
  { problems, leftOut }: Collection,
  editor: Actor,
): Promise<boolean> {
  const reserved = new Set(problems.map(({ source }) => source.slug));
  for (const { source, warnings } of problems) {
    const { status, slug } = await placementOf(site, editor, source, reserved);
    const taken = slug === source.slug ? "" : `, as ${source.slug} is taken`;
    showPlan(`${slug}: ${PLANS[status]}${taken}`, warnings);
  }
  return reportTotals(leftOut, problems.length + leftOut.length, `${problems.length} read`);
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
