import path from "node:path";
import { bundledProblemFolders } from "#judge";
import type { AuthoringSite } from "#server/authoring/authoring-site.ts";
import { openDatabase } from "#server/platform/database/database.ts";
import { Scheduler } from "#server/platform/services/scheduler.ts";
import { ThreadPool } from "#server/platform/services/thread-pool.ts";
import { openFileStore } from "#server/platform/versions/file-store.ts";
import { loadBundledProblems } from "#server/authoring/load-bundled.ts";
import { VersionStore } from "#server/platform/versions/version-store.ts";
import type { Location } from "#server/platform/database/location.ts";
import { startOwnJudge } from "../judging/start-own-judge.ts";

/** The database and a judge, for work on these problems. It leaves a running site's queue alone. */
export async function openAuthoringSite(
  location: Location,
  slugs: string[],
  languages: string[],
): Promise<AuthoringSite & AsyncDisposable> {
  await using opened = new AsyncDisposableStack();
  const db = await openDatabase(location);
  opened.defer(() => db.$disconnect());
  const files = await openFileStore(db, location.dataFolder);
  const judge = opened.use(await startOwnJudge({ files, only: languages }));
  const site = {
    db,
    judge,
    scheduler: new Scheduler(1),
    versions: new VersionStore(db, files, opened.use(new ThreadPool())),
  };

  // The site may never have been started, and a bundled problem must begin as one.
  for (const folder of bundledProblemFolders()) {
    const slug = path.basename(folder);
    if (slugs.includes(slug) && (await db.problem.count({ where: { slug } })) === 0)
      await loadBundledProblems(site, console.error, [folder]);
  }
  const running = opened.move();
  return { ...site, [Symbol.asyncDispose]: () => running.disposeAsync() };
}
