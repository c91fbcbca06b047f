import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import { z } from "zod";
import { kindOf, WRITABLE_KINDS } from "#core/kinds/kinds.ts";
import { NO_EXTRAS } from "#core/problems/extras.ts";
import {
  manifestSchema,
  slugSchema,
  withSettings,
  type Manifest,
} from "#core/problems/manifest.ts";
import type { ProblemSource, Task } from "#core/problems/problem.ts";
import { mistakeIn, readText } from "../../files/text-files.ts";
import { YamlFile } from "../../files/yaml-file.ts";
import { packagePath } from "../../root.ts";
import { readContent } from "./content.ts";
import { EXTRA_SETTINGS, readGivenFiles, readStarters } from "./extras.ts";
import { readSolutions } from "./solutions.ts";
import { readTestFiles } from "./test-files.ts";
import { readTests } from "./tests.ts";
import { readTools } from "./tools.ts";

const MAX_MANIFEST_KB = 64;
const kindSchema = z.object({
  kind: z.enum(WRITABLE_KINDS).default("function"),
});
/** Each takes one of a few words, which other sites write as `Easy`. */
const CHOICES = ["kind", "difficulty", "comparison"];

/** The keys of `problem.yaml` that are neither the manifest's nor the task's. */
type Named = { slug?: string } & Pick<ProblemSource, "languages" | "credits">;

/** Throws a Refusal that names the file, key and line of the first mistake. Runs nothing. */
export async function readProblemFolder(folder: string): Promise<ProblemSource> {
  const at = (name: string): string => path.join(folder, name);
  const manifestText = await readText(at("problem.yaml"), MAX_MANIFEST_KB);
  const { manifest, task, languages, credits, ...named } = readManifest(
    new YamlFile(at("problem.yaml"), manifestText).inLowerCase(CHOICES),
  );
  const slug = named.slug ?? path.basename(path.resolve(folder));
  if (!slugSchema.safeParse(slug).success) throw mistakeIn(folder, { key: "judge.folderNotSlug" });
  const { findsTests } = kindOf(task);

  return {
    ...NO_EXTRAS,
    slug,
    manifest,
    task: findsTests ? { ...task, ...{ testFiles: await readTestFiles(at("tests")) } } : task,
    languages,
    credits,
    starters: await readStarters(at("starter")),
    givenFiles: await readGivenFiles(at("files")),
    content: await readContent(at("content")),
    tests: findsTests ? [] : await readTests(at("tests"), task),
    ...(await readTools(folder)),
    ...(await readSolutions(at("solutions"))),
  };
}

/** The kind says which other keys there are, and those are its task. */
function readManifest(file: YamlFile): Named & { manifest: Manifest; task: Task } {
  const { settings = {} } = kindOf(file.parse(kindSchema));
  const keys = withSettings(manifestSchema.shape, { ...kindSchema.shape, ...settings });
  const { slug, languages, credits, ...given } = file.parse(
    z.strictObject({ ...keys, ...EXTRA_SETTINGS, slug: slugSchema.optional() }),
  ) as Named;
  const part = (isCommon: boolean): object =>
    Object.fromEntries(
      Object.entries(given).filter(([key]) => key in manifestSchema.shape === isCommon),
    );
  return { slug, languages, credits, manifest: part(true) as Manifest, task: part(false) as Task };
}

export function bundledProblemFolders(): string[] {
  return readdirSync(packagePath("problems"))
    .sort()
    .map((name) => packagePath("problems", name))
    .filter((folder) => existsSync(path.join(folder, "problem.yaml")));
}
