import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { openSite } from "#server/assembly/open-site.ts";
import { readSettings } from "#server/platform/process/settings.ts";
import type { Site } from "#server/platform/site/site.ts";

/** A new site in this process, which `cleanUp` stops and deletes. */
export async function openScratchSite(cleanUp: AsyncDisposableStack): Promise<Site> {
  const folder = await mkdtemp(path.join(tmpdir(), "mizan-bench-"));
  cleanUp.defer(() => rm(folder, { recursive: true }));
  return cleanUp.use(await openSite(readSettings({ MIZAN_DATA: folder }), () => undefined));
}
