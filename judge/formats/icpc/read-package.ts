import path from "node:path";
import { MAX_SOURCE_BYTES } from "#core/judging/program.ts";
import type { StdioTask } from "#core/kinds/stdio/task.ts";
import { LOCALES } from "#core/locales.ts";
import { NO_EXTRAS, type Extras } from "#core/problems/extras.ts";
import type { Manifest } from "#core/problems/manifest.ts";
import type { ProblemSource } from "#core/problems/problem.ts";
import { tagsFrom, toSlug } from "#core/problems/slug.ts";
import { LANGUAGES } from "../../languages/languages.ts";
import { readIncluded } from "./included.ts";
import { readMetadata, type Metadata } from "./metadata.ts";
import type { PackageFiles } from "../package-files.ts";
import { languageOfCode, readValidators } from "./programs.ts";
import { readStatements } from "./statement/read-statements.ts";
import { readSubmissions } from "./submissions.ts";
import { readTestData } from "./test-data.ts";

/** The format knows of no difficulty or points. */
const DEFAULTS = { difficulty: "medium", points: 20 } as const;

/** Files that are no part of judging or of what learners see, or that have a warning of their own. */
const NEEDS_NO_WORD = [
  /^(generators|input_visualizer|statement|problem_statement)\//,
  /^input_(format_)?validators\/|^submissions\/[^/]+\//,
  /^solution\/(?!solution\.)/,
  /^data\/.*\.(desc|png|jpe?g|svg)$/,
  /(^|\/)(readme|licen[cs]e)(\.\w+)?$/i,
];

/** Reads a package in the legacy or the 2025-09 format. Runs nothing. */
export async function readIcpcPackage(files: PackageFiles, folder: string): Promise<ProblemSource> {
  const metadata = await readMetadata(files);
  const source = { files, metadata };
  const validators = await readValidators(source);
  const { titles, content, ...shown } = await readStatements(source);
  const { tests, groups, ...data } = await readTestData(source, validators);
  const { uuid, isInteractive, outputArgs, scoring, timing, credits } = metadata;
  const submissions = await readSubmissions(
    source,
    data.format,
    tests.map(({ name }) => name),
  );
  const attached = await readAttachments(files);
  const task: StdioTask = {
    kind: "stdio",
    uuid,
    isInteractive,
    outputArgs,
    timing,
    ...validators,
    ...data,
    ...submissions,
    ...(await readIncluded(source, submissions.submissions)),
    allowsFileWriting: metadata.allowsFileWriting,
    codeKb: metadata.codeKb,
    validationLimits: metadata.validationLimits,
  };
  for (const file of files.unread()) {
    if (!NEEDS_NO_WORD.some((pattern) => pattern.test(file)))
      files.warnOf(file, "filesIgnored", /^(data\/)?[^/]*/.exec(file)?.[0]);
  }
  const languages = metadata.languages?.map(languageOfCode);
  if (languages && !LANGUAGES.some(({ id }) => languages.includes(id)))
    throw files.mistake("problem.yaml", "unsupported", {
      feature: `languages: ${languages.join(", ")}`,
    });
  const extras = { groups, scoring, languages, credits, ...shown, ...attached };
  return { ...outlineOf(folder, titles, metadata), ...extras, task, content, tests };
}

/** Until a package is verified, it has no reference solution. */
export function outlineOf(
  folder: string,
  names: Record<string, string | undefined>,
  { keywords, limits }: Pick<Metadata, "keywords" | "limits">,
): Omit<ProblemSource, "task" | "content" | "tests"> {
  const name = path.basename(path.resolve(folder));
  const titles: Manifest["titles"] = {};
  for (const locale of LOCALES)
    if (names[locale]?.trim()) titles[locale] = names[locale].trim().slice(0, 120);
  if (Object.keys(titles).length === 0) titles.en = name.slice(0, 120);
  const tags = tagsFrom(keywords);
  return {
    ...NO_EXTRAS,
    slug: toSlug(name) || toSlug(titles.en ?? "") || "problem",
    manifest: { ...DEFAULTS, titles, tags, limits },
    reference: { language: "javascript", source: "" },
    solutions: [],
  };
}

async function readAttachments(
  files: PackageFiles,
): Promise<Pick<Extras, "attachments" | "starters">> {
  const attachments = [];
  for (const name of files.under("attachments"))
    attachments.push([name, await files.keep(`attachments/${name}`)] as const);
  const templates = [];
  for (const code of files.namesIn("attachments/templates")) {
    const [name, second] = files.under(`attachments/templates/${code}`);
    if (second !== undefined)
      files.warn("templateSeveral", { folder: `attachments/templates/${code}` });
    if (name === undefined || second !== undefined) continue;
    const text = await files.text(`attachments/templates/${code}/${name}`, MAX_SOURCE_BYTES / 1024);
    templates.push([languageOfCode(code), text] as const);
  }
  return { attachments: Object.fromEntries(attachments), starters: Object.fromEntries(templates) };
}
