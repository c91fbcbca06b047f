import type { Actor } from "#core/accounts/account.ts";
import type { ImportProgress } from "#core/api/imports.ts";
import { carryOver } from "#core/kinds/stdio/carry-over.ts";
import { isStdio } from "#core/kinds/stdio/task.ts";
import type { Message } from "#core/messages/message.ts";
import { Refusal } from "#core/messages/refusal.ts";
import { isSame } from "#core/problems/merging/same.ts";
import { hasStatement, type ProblemVersion } from "#core/problems/problem.ts";
import { checkTestList } from "#core/problems/test-list.ts";
import type { ReadProblem } from "#judge";
import { recordChange } from "../audit/record.ts";
import type { Transaction } from "../platform/database/database.ts";
import { publishVersion } from "../problems/publish-version.ts";
import type { AuthoringSite } from "./authoring-site.ts";
import { changedMeanwhile } from "./draft/working-copy.ts";
import { turnsOf, type Watch } from "./turns.ts";
import { verifyPackage } from "./verify-package.ts";
import { verifyVersion } from "./verify-version.ts";

export interface Imported {
  /** 0 for a problem that has no statement yet, and so was not published. */
  version: number;
  hash: string;
  isUnchanged: boolean;
  warnings: Message[];
}

export interface Listing {
  ownerId?: string;
  isPublic?: boolean;
}

export interface ImportOptions {
  mustBeNew?: boolean;
  onProgress?: (progress: ImportProgress) => void;
  /** In place of storing it with no regard to a quota. */
  store?: (version: ProblemVersion, previous?: ProblemVersion) => Promise<void>;
}

/**
 * Verifies a problem and publishes it, as a new one or as the next version of the one with its
 * slug, of which it keeps what the files can't hold. The caller has authorized that.
 * `settings` change only what they give.
 */
export async function importProblem(
  site: AuthoringSite,
  author: Actor,
  { source: imported, warnings: noted, extent }: ReadProblem,
  settings: Listing,
  { mustBeNew, onProgress, store }: ImportOptions = {},
): Promise<Imported> {
  const { db, judge, versions } = site;
  const { slug } = imported;
  const row = await db.problem.findUnique({ where: { slug } });
  const stored = row ? await versions.get(row.versionHash) : undefined;
  const source = stored && extent ? carryOver(stored, imported, extent) : imported;
  checkTestList(source.tests);
  const watch: Watch = {
    onProgress: inWholeSteps((done, total) => onProgress?.({ step: "submissions", done, total })),
  };
  const built = await turnsOf(site, author.id)(() => judge.build(source));
  const {
    version,
    faults: [cause],
    warnings,
  } = isStdio(built)
    ? await verifyPackage(site, author.id, built, onProgress)
    : { version: built, ...(await verifyVersion(site, author.id, built, watch)) };
  if (cause) {
    throw new Refusal(
      "invalid",
      { key: "errors.notVerified", params: { cause } },
      { problemMessages: source.content },
    );
  }

  if (stored && extent) warnings.push(...(await missesOfKept(site, author, stored, version)));

  onProgress?.({ step: "storing", done: 0, total: 1 });
  await (store ? store(version, stored) : versions.put(version));
  const { hash } = version;
  return db.$transaction(async (tx) => {
    const before = await tx.problem.findUnique({ where: { slug } });
    if (before && mustBeNew)
      throw new Refusal("conflict", { key: "errors.slugTaken", params: { slug } });
    if (before && before.versionHash !== stored?.hash && before.versionHash !== hash)
      throw changedMeanwhile({});
    // Deleting a problem removes its versions.
    if ((stored && !before) || !(await tx.problemVersion.count({ where: { hash } })))
      throw changedMeanwhile({});
    const isComplete = !extent || hasStatement(version);
    if (!isComplete && before?.isPublished)
      throw new Refusal("invalid", { key: "errors.noStatement" });
    const origin = { author, reason: { key: "audit.problemImported" } } as const;
    const number = await (isComplete
      ? publishVersion(tx, version, hash, origin)
      : keepUnpublished(tx, author, version));
    await tx.problem.update({ where: { slug }, data: settings });
    return {
      version: number,
      hash,
      isUnchanged: before?.versionHash === hash,
      warnings: [...warnings, ...noted],
    };
  });
}

function inWholeSteps(report: (done: number, total: number) => void): Watch["onProgress"] {
  let reported = -1;
  return (done, total) => {
    if (Math.floor(done) <= reported) return;
    reported = Math.floor(done);
    report(reported, total);
  };
}

/** The programs that stayed were written for the old tests. */
async function missesOfKept(
  site: AuthoringSite,
  author: Actor,
  stored: ProblemVersion,
  version: ProblemVersion,
): Promise<Message[]> {
  const keptReference = version.reference.source && isSame(version.reference, stored.reference);
  if (!keptReference && version.solutions.length === 0) return [];
  const { faults, warnings } = await verifyVersion(site, author.id, version);
  return [...faults, ...warnings];
}

async function keepUnpublished(
  tx: Transaction,
  author: Actor,
  { slug, hash, manifest }: ProblemVersion,
): Promise<number> {
  const outline = { versionHash: hash, points: manifest.points, isPublished: false };
  await tx.problem.upsert({ where: { slug }, create: { slug, ...outline }, update: outline });
  await recordChange(tx, author, { key: "audit.problemCreated" }, slug);
  return 0;
}
