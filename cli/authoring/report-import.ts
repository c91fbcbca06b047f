import type { Actor } from "#core/accounts/account.ts";
import type { ProblemSource } from "#core/problems/problem.ts";
import type { LeftOut } from "#judge";
import type { Imported } from "#server/authoring/import-problem.ts";
import { inWords, mark, printable } from "../judging/text.ts";

/** Whoever can run the command holds the database, and so may do all that an admin may. */
export const COMMAND_LINE: Actor = { id: "", name: "mizan import", role: "admin" };

/** `lead` begins each warning. */
export function reportImported(
  { slug, content }: ProblemSource,
  { version, hash, isUnchanged, warnings }: Imported,
  lead = "",
): void {
  for (const warning of warnings) console.error(`Warning: ${lead}${inWords(warning, content)}`);
  if (version === 0) {
    console.log(`${mark(true)} ${slug}: not published yet. Write its statement at /teach/${slug}`);
    return;
  }
  const outcome = isUnchanged ? "unchanged, at version" : "published as version";
  console.log(`${mark(true)} ${slug}: ${outcome} ${version} (${hash.slice(0, 12)})`);
}

/** Lists what was left out, and says whether something came in and nothing was. */
export function reportTotals(leftOut: LeftOut[], total: number, counts: string): boolean {
  for (const { name, reason } of leftOut)
    console.error(`${mark(false)} ${printable(name)}: left out. ${inWords(reason)}`);
  if (total !== 1) console.log(`${counts}, ${leftOut.length} left out`);
  return leftOut.length === 0 && total > 0;
}
