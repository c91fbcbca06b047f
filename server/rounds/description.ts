import { Refusal } from "#core/messages/refusal.ts";
import type { Transaction } from "../platform/database/database.ts";
import type { Caller } from "../platform/site/site.ts";
import { requireRound, seesProblems } from "./access.ts";

/** A formula's HTML is some hundred times as long as its source. */
const MAX_HTML_LENGTH = 500_000;

export interface Description {
  markdown: string;
  html: string;
}

/** Undefined for a request that names none, which leaves the stored one as it is. */
export async function renderDescription(
  { site }: Caller,
  markdown: string | undefined,
): Promise<Description | undefined> {
  if (markdown === undefined) return undefined;
  const html = markdown && (await site.threads.run("renderMarkdown", markdown));
  if (html.length > MAX_HTML_LENGTH) {
    throw new Refusal("invalid", { key: "errors.descriptionTooRich" }, { field: "description" });
  }
  return { markdown, html };
}

export async function storeDescription(
  tx: Transaction,
  id: string,
  description: Description | undefined,
): Promise<void> {
  if (!description) return;
  const { markdown, html } = description;
  const rendered = { upsert: { create: { html }, update: { html } } };
  await tx.round.update({ where: { id }, data: { description: markdown, rendered } });
}

/** Empty for whoever may not yet see the round's problems. */
export async function getDescription(caller: Caller, roundId: string): Promise<Description> {
  const round = await requireRound(caller, roundId);
  if (!seesProblems(round)) return { markdown: "", html: "" };
  const rendered = await caller.site.db.roundDescription.findUnique({ where: { roundId } });
  return { markdown: round.description, html: rendered?.html ?? "" };
}
