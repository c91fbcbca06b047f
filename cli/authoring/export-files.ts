import path from "node:path";
import { Refusal } from "#core/messages/refusal.ts";
import { exportFolderOf, type ExportFormat } from "#core/problems/export-formats.ts";
import { exportEntries, zipOf } from "#judge";
import type { Location } from "#server/platform/database/location.ts";
import { inWords, mark } from "../judging/text.ts";
import { openAuthoringSite } from "./open-authoring-site.ts";
import { writeFolder, writeNewFile } from "./write-folder.ts";

export async function exportFiles(
  location: Location,
  slug: string,
  given: string | undefined,
  format?: ExportFormat,
): Promise<void> {
  await using site = await openAuthoringSite(location, [slug], []);
  const stored = await site.db.problem.findFirst({ where: { slug, isPublished: true } });
  if (!stored) throw new Refusal("not_found", { key: "errors.noSuchProblem", params: { slug } });
  const problem = await site.versions.get(stored.versionHash);

  const { files } = site.judge;
  const name = exportFolderOf(slug, format);
  const target = given ?? name;
  const isZip = /[.]zip$/i.test(target);
  const entries = await exportEntries(problem, {
    format,
    folder: isZip ? name : path.basename(path.resolve(target)),
    warn: (warning) => console.error(inWords(warning)),
  });
  if (isZip) await writeNewFile(target, await zipOf(name, entries, files));
  else await writeFolder(target, entries, files);
  console.log(`${mark(true)} ${slug} (${problem.hash.slice(0, 12)}) is in ${target}`);
}
