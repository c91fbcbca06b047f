import path from "node:path";
import { buffer } from "node:stream/consumers";
import type { ShownSample } from "#core/kinds/stdio/task.ts";
import { isLocale, type Locale } from "#core/locales.ts";
import { UNWRITTEN } from "#core/problems/problem.ts";
import { decodeText } from "#core/values/text.ts";
import { excerptOf } from "../../files/excerpt.ts";
import type { PackageFiles } from "../package-files.ts";
import {
  contentOf,
  convertText,
  MAX_TEXT_KB,
  type Statements,
} from "../icpc/statement/read-statements.ts";
import type { Package, Prose } from "./descriptor.ts";
import { codeOf } from "./language-names.ts";
import { examplesIn, plainLatex } from "./olymp.ts";

const SECTIONS = {
  legend: "",
  input: "\\InputFile",
  output: "\\OutputFile",
  interaction: "\\Interaction",
  scoring: "\\Scoring",
  notes: "\\Note",
};
/** Where a package that was put together by hand may have its text. */
const LOOSE_STATEMENT = "statement.md";

interface Latex {
  file: string;
  text: string;
}

type Example = Omit<ShownSample, "name">;

/** Keeps those in Mizan's languages. If there is none, the first stands in for the English one. */
export async function readStatements(
  polygon: Package,
  sampleCount: number,
): Promise<Statements & { examples: Example[] }> {
  const { files, descriptor } = polygon;
  const listed = descriptor.statements.statement;
  const written = [
    ...listed.map(({ language }) => language),
    ...files.namesIn("statement-sections"),
  ];
  const [first = descriptor.names.name[0]?.language] = written;
  const foreign = written.map(codeOf).some(isLocale) ? undefined : first;
  const localeOf = (language: string): Locale | undefined =>
    language === foreign && !isLocale(codeOf(language)) ? "en" : [codeOf(language)].find(isLocale);

  const statements: Statements = { titles: {}, content: {}, images: {}, pdfs: {} };
  if (foreign && written.length > 0) statements.foreignLanguage = codeOf(foreign);
  for (const { language, value } of descriptor.names.name)
    statements.titles[localeOf(language) ?? language] = value;
  let examples: Example[] | undefined;

  for (const language of new Set(written)) {
    const locale = localeOf(language);
    const own = listed.filter((one) => one.language === language);
    const sections = `statement-sections/${language}`;
    if (!locale) {
      files.warn("statementSkipped", { file: own[0]?.path ?? sections });
      continue;
    }
    const convert = async ({ file, text }: Latex): Promise<string> => {
      const folders = [path.posix.dirname(file), sections, "files"];
      const plain = { file, written: plainLatex(text, locale), folders };
      return (await convertText(files, statements, plain)).markdown;
    };
    const latex = (await listedLatex(files, own)) ?? (await joined(files, sections, SECTIONS));
    const tutorials = descriptor.tutorials.tutorial.filter((one) => one.language === language);
    const tutorial =
      (await listedLatex(files, tutorials)) ?? (await joined(files, sections, { tutorial: "" }));
    const pdf = own.find((one) => one.path.endsWith(".pdf") && files.has(one.path));
    if (pdf) statements.pdfs[locale] = await files.keep(pdf.path);
    if (latex) {
      statements.content[locale] = contentOf(await convert(latex));
      examples ??= await readExamples(files, latex, sampleCount);
    } else if (!pdf) files.warn("statementUnread", { file: own[0]?.path ?? sections });
    if (tutorial) {
      const editorial = (await convert(tutorial)).trim();
      statements.content[locale] = { ...(statements.content[locale] ?? UNWRITTEN), editorial };
    }
  }
  if (written.length === 0 && files.has(LOOSE_STATEMENT))
    statements.content.en = contentOf(await files.text(LOOSE_STATEMENT, MAX_TEXT_KB));
  return { ...statements, examples: examples ?? [] };
}

async function listedLatex(files: PackageFiles, listed: Prose[]): Promise<Latex | undefined> {
  const found = listed.find((one) => one.path.endsWith(".tex") && files.has(one.path));
  if (!found) return undefined;
  const { path: file, charset = "utf-8" } = found;
  checkSize(files, file, files.sizeOf(file));
  const bytes = await buffer(files.bytes(file));
  // Older packages are in Windows' Cyrillic.
  const text = /^(windows-|cp)1251$/i.test(charset)
    ? decodeText(bytes, () => charset)
    : await files.text(file, MAX_TEXT_KB);
  return { file, text };
}

/** `sections` has what goes before each, by its file's name. */
async function joined(
  files: PackageFiles,
  folder: string,
  sections: Record<string, string>,
): Promise<Latex | undefined> {
  let latex: Latex | undefined;
  for (const [name, heading] of Object.entries(sections)) {
    const file = `${folder}/${name}.tex`;
    const text = files.has(file) ? await files.text(file, MAX_TEXT_KB) : "";
    if (!text.trim()) continue;
    latex ??= { file, text: "" };
    latex.text += `${heading}\n${text}\n\n`;
    checkSize(files, file, latex.text.length);
  }
  return latex;
}

function checkSize(files: PackageFiles, file: string, bytes: number): void {
  if (bytes > MAX_TEXT_KB * 1024)
    throw files.mistake(file, "fileTooLarge", { file, limit: MAX_TEXT_KB });
}

/** An author may show other text than a sample's data, as for an interactive problem. */
async function readExamples(
  files: PackageFiles,
  { file, text }: Latex,
  count: number,
): Promise<Example[]> {
  async function shown(given: string, isFile: boolean): Promise<string | undefined> {
    if (!isFile) return `${given.replace(/^%?\n/, "").trimEnd()}\n`;
    const named = path.posix.join(path.posix.dirname(file), given);
    if (!files.has(named)) return undefined;
    return excerptOf(files.store, await files.keepTestData(named), "visible");
  }
  const found = examplesIn(text);
  if (found.length > count) files.warn("latexOmitted", { file, what: "\\exmp" });
  const examples: Example[] = [];
  for (const { areFiles, input, output } of found.slice(0, count))
    examples.push({ input: await shown(input, areFiles), output: await shown(output, areFiles) });
  return examples;
}
