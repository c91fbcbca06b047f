import type { Actor } from "#core/accounts/account.ts";
import { Refusal } from "#core/messages/refusal.ts";
import { requireActor } from "../accounts/access.ts";
import { recordChange } from "../audit/record.ts";
import type { Transaction } from "../platform/database/database.ts";
import type { Caller } from "../platform/site/site.ts";
import { removeVersion } from "../platform/versions/remove-version.ts";
import { mayDelete, requireEditor } from "../problems/access.ts";
import { requireNoDependents } from "./dependents.ts";

/** With its versions, while nothing depends on it. Its files go later, with all that nothing uses. */
export async function deleteProblem(caller: Caller, slug: string): Promise<void> {
  const { db, problemLocks } = caller.site;
  const problem = await requireEditor(caller, slug);
  if (problem.bundledHash) throw new Refusal("conflict", { key: "errors.bundledStays" });
  if (!mayDelete(caller, problem)) throw new Refusal("forbidden", { key: "errors.ownerOnly" });
  const actor = requireActor(caller);
  await requireNoDependents(db, actor, slug);

  await problemLocks.run(slug, () => db.$transaction((tx) => remove(tx, actor, slug)));
}

async function remove(tx: Transaction, actor: Actor, slug: string): Promise<void> {
  await requireNoDependents(tx, actor, slug);
  const hashes = await versionsOf(tx, slug);
  await tx.problem.delete({ where: { slug } });
  // Those that wait for its return to a round would otherwise pass to a new problem of this name.
  await tx.override.deleteMany({ where: { problemSlug: slug } });
  for (const hash of hashes) await removeVersion(tx, hash);
  await recordChange(tx, actor, { key: "audit.problemDeleted" }, slug);
}

/** Oldest first. */
async function versionsOf(db: Transaction, slug: string): Promise<string[]> {
  const problem = await db.problem.findUnique({
    where: { slug },
    include: { publications: { orderBy: { number: "asc" }, select: { versionHash: true } } },
  });
  if (!problem) throw new Refusal("not_found", { key: "errors.notYourProblem", params: { slug } });
  return [...new Set([...problem.publications, problem].map(({ versionHash }) => versionHash))];
}
