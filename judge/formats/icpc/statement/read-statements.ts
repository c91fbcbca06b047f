import path from "node:path";
import { isLocale, type Localized } from "#core/locales.ts";
import { isRefusal } from "#core/messages/refusal.ts";
import type { Extras } from "#core/problems/extras.ts";
import { UNWRITTEN, type Content } from "#core/problems/problem.ts";
import { withConstants } from "../metadata.ts";
import type { PackageFiles } from "../../package-files.ts";
import type { Source } from "../programs.ts";
import { latexToMarkdown } from "./latex.ts";

const FOLDERS = ["statement", "problem_statement"];
const STATEMENT = /^problem(?:\.([a-z]{2,3})(?:-\w+)?)?\.(tex|md|pdf)$/;
const OTHER_STATEMENT = /^(problem|statement)\b.*\.(tex|md|pdf|html?|txt|docx?)$/i;
const SOLUTION = /^solution(?:\.([a-z]{2,3})(?:-\w+)?)?\.(tex|md)$/;
const NEXT_SAMPLE = /\{\{nextsample\}\}|\\nextsample\b/;
const SAMPLE_MARKS = /\{\{(nextsample|remainingsamples)\}\}/g;
const IMAGE = /\.(png|jpe?g|gif|webp|svg|pdf)$/i;
export const MAX_TEXT_KB = 56;
const MAX_INPUT_DEPTH = 3;

export type Statements = Pick<Extras, "images" | "pdfs" | "foreignLanguage"> & {
  titles: Record<string, string | undefined>;
  content: Localized<Content>;
};

/** Keeps those in Mizan's languages. If there is none, the first stands in for the English one. */
export async function readStatements(source: Source): Promise<Statements> {
  const { files, metadata } = source;
  const found = FOLDERS.flatMap((folder) =>
    files.namesIn(folder).flatMap((name) => {
      const [, language = "en", form] = STATEMENT.exec(name) ?? [];
      const file = `${folder}/${name}`;
      if (!form && OTHER_STATEMENT.test(name)) files.warnOf(file, "filesIgnored", "statements");
      return form ? { file, language, form } : [];
    }),
  );
  if (files.has("problem.pdf")) found.unshift({ file: "problem.pdf", language: "en", form: "pdf" });
  const foreignLanguage = found.some(({ language }) => isLocale(language))
    ? undefined
    : found[0]?.language;

  const statements: Statements = {
    titles: { ...metadata.names },
    content: {},
    images: {},
    pdfs: {},
    foreignLanguage,
  };
  // Of two texts in one language, the last is kept.
  const texts = new Map(
    found.flatMap(({ file, language, form }) => (form === "pdf" ? [] : [[language, file]])),
  );
  for (const { file, language, form } of found) {
    const locale = language === foreignLanguage ? "en" : language;
    if (!isLocale(locale)) files.warn("statementSkipped", { file });
    else if (form === "pdf") statements.pdfs[locale] = await files.keep(file);
    else if (texts.get(language) !== file) files.warnOf(file, "filesIgnored", "statements");
    else {
      const { markdown, title } = await readText(source, statements, file, [
        path.posix.dirname(file),
      ]);
      statements.content[locale] = contentOf(markdown);
      statements.titles[locale] ??= title;
    }
  }
  await addEditorials(source, statements);
  if (foreignLanguage)
    statements.titles.en = metadata.names[foreignLanguage] ?? statements.titles.en;
  return statements;
}

export function contentOf(statement: string): Content {
  return { ...UNWRITTEN, statement: statement.trim() };
}

/** Where there is no English one, that in the statement's language stands in for it. */
async function addEditorials(source: Source, statements: Statements): Promise<void> {
  const found = source.files.namesIn("solution").flatMap((name) => {
    const [, language = "en", form] = SOLUTION.exec(name) ?? [];
    return form ? { file: `solution/${name}`, language } : [];
  });
  const hasEnglish = found.some(({ language }) => language === "en");
  for (const { file, language } of found) {
    const locale = language === statements.foreignLanguage && !hasEnglish ? "en" : language;
    if (!isLocale(locale)) continue;
    try {
      const { markdown } = await readText(source, statements, file, ["solution", ...FOLDERS]);
      statements.content[locale] = {
        ...(statements.content[locale] ?? UNWRITTEN),
        editorial: markdown.trim(),
      };
    } catch (error) {
      // The problem can be solved without it.
      if (!isRefusal(error)) throw error;
      source.files.warn("editorialSkipped", { cause: error.reason });
    }
  }
}

async function readText(
  source: Source,
  statements: Statements,
  file: string,
  folders: string[],
): Promise<{ markdown: string; title?: string }> {
  const written = await withInputs(source, file, file.endsWith(".md") ? 0 : MAX_INPUT_DEPTH);
  return convertText(
    source.files,
    statements,
    { file, written, folders },
    source.metadata.constants,
  );
}

/** Adds its images to the statements', each from the first of `folders` that has it. */
export async function convertText(
  files: PackageFiles,
  statements: Statements,
  { file, written, folders }: { file: string; written: string; folders: string[] },
  constants = new Map<string, string>(),
): Promise<{ markdown: string; title?: string }> {
  const isImage = (name: string): boolean => IMAGE.test(name) && !STATEMENT.test(name);
  const places = new Map(
    folders.toReversed().flatMap((folder) =>
      files
        .under(folder)
        .filter(isImage)
        .map((name) => [name, `${folder}/${name}`] as const),
    ),
  );
  const isMarkdown = file.endsWith(".md");
  if (NEXT_SAMPLE.test(written)) files.warnOf(file, "settingIgnored", "nextsample");
  const text = isMarkdown
    ? { markdown: withConstants(written, { constants }).replace(SAMPLE_MARKS, ""), omitted: [] }
    : latexToMarkdown(written, {
        images: [...places.keys()],
        constants,
      });
  if (text.omitted.length > 0) files.warn("latexOmitted", { file, what: text.omitted.join(", ") });
  let { markdown } = text;
  // Only those that it shows: the folder may also hold figures of the solution.
  for (const [name, place] of places) {
    if (!markdown.includes(name)) continue;
    const image = await files.keep(place);
    const isTaken = (statements.images[name] ?? image).sha256 !== image.sha256;
    statements.images[isTaken ? place : name] = image;
    if (isTaken) markdown = markdown.replaceAll(`(${name}`, () => `(${place}`);
  }
  return { ...text, markdown };
}

async function withInputs(source: Source, file: string, depth: number): Promise<string> {
  const { files } = source;
  let latex = await files.text(file, MAX_TEXT_KB);
  for (const [command, name = ""] of depth > 0 ? latex.matchAll(/\\input\{([^{}]+)\}/g) : []) {
    const named = path.posix.join(path.posix.dirname(file), name);
    const other = [named, `${named}.tex`].find((one) => files.has(one));
    const text = other && (await withInputs(source, other, depth - 1));
    if (text) latex = latex.replace(command, () => text);
    if (latex.length > MAX_TEXT_KB * 1024)
      throw files.mistake(file, "fileTooLarge", { file: name, limit: MAX_TEXT_KB });
  }
  return latex;
}
