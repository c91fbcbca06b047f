/** What an instructor's problems may take up: the versions that they stored, their drafts and uploads. */
import { Refusal } from "#core/messages/refusal.ts";
import type { ProblemSource, ProblemVersion } from "#core/problems/problem.ts";
import { requireActor } from "../accounts/access.ts";
import { bytesOfProblems } from "../platform/database/stored-bytes.ts";
import type { Caller } from "../platform/site/site.ts";
import { bytesAddedBy } from "../platform/versions/version-store.ts";

/** Of the quota for an account's own work. One package may be a gigabyte. */
const TIMES_THE_QUOTA = 20;

export async function requireRoomForProblems(caller: Caller, bytes: number): Promise<void> {
  const { db, settings } = caller.site;
  const limit = TIMES_THE_QUOTA * settings.quotaMb;
  if ((await bytesOfProblems(db, requireActor(caller).id)) + bytes <= limit * 2 ** 20) return;
  throw new Refusal("too_large", { key: "errors.problemQuota", params: { limit } });
}

/** What it shares with the problem's `previous` version is stored once, and counts once. */
export async function storeVersion(
  caller: Caller,
  version: ProblemVersion,
  previous?: ProblemVersion,
): Promise<void> {
  const { versions } = caller.site;
  if (await versions.has(version.hash)) return;
  const bytes = bytesAddedBy(version, previous);
  await requireRoomForProblems(caller, bytes);
  await versions.put(version);
  await charge(caller, version.hash, bytes);
}

/** For the images of a problem that may never become a version. */
export async function storeFiles(caller: Caller, source: ProblemSource): Promise<void> {
  const { versions } = caller.site;
  const files = await versions.unkeptFilesOf(source);
  const bytes = files.reduce((sum, file) => sum + file.bytes, 0);
  if (bytes > 0) await requireRoomForProblems(caller, bytes);
  await versions.keepFilesOf(source);
  for (const file of files) await charge(caller, file.sha256, file.bytes);
}

async function charge(caller: Caller, hash: string, bytes: number): Promise<void> {
  const create = { hash, userId: requireActor(caller).id, kilobytes: Math.ceil(bytes / 1024) };
  await caller.site.db.charge.upsert({ where: { hash }, create, update: { hash } });
}
