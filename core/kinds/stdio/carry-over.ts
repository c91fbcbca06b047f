import { isLocale, LOCALES, type Localized } from "../../locales.ts";
import type { Extras } from "../../problems/extras.ts";
import {
  UNWRITTEN,
  type Content,
  type ProblemSource,
  type TestSource,
} from "../../problems/problem.ts";
import { isStdio, type StdioSource } from "./task.ts";

/** What the files of an import can say, where that is less than a whole problem. */
export interface Extent {
  /** An ICPC package, or bare inputs and answers. */
  form: "package" | "tests";
  /** Otherwise its title is only the name of its folder. */
  hasTitle: boolean;
}

/** An import, with all of the problem that it replaces for which its files have no place. */
export function carryOver(
  stored: ProblemSource,
  imported: ProblemSource,
  { form, hasTitle }: Extent,
): ProblemSource {
  const { difficulty, points, path } = stored.manifest;
  const manifest = { ...imported.manifest, difficulty, points, path };
  if (!isStdio(stored) || !isStdio(imported)) return { ...imported, manifest };

  const content = withStatements(stored.content, imported.content);
  const rules = form === "tests" ? rulesOf(stored, imported) : {};
  return {
    ...imported,
    manifest: {
      ...stored.manifest,
      ...manifest,
      titles: { ...stored.manifest.titles, ...(hasTitle && manifest.titles) },
      tags: manifest.tags.length > 0 ? manifest.tags : stored.manifest.tags,
      limits: form === "tests" ? stored.manifest.limits : manifest.limits,
    },
    content,
    reference: stored.reference,
    solutions: stored.solutions,
    givenFiles: stored.givenFiles,
    starters: Object.keys(imported.starters).length > 0 ? imported.starters : stored.starters,
    tests: withNotesOf(stored.tests, imported.tests),
    ...rules,
    ...statementFiles(stored, imported, content),
  };
}

/** A test that stays keeps its weight and its message. */
function withNotesOf(stored: TestSource[], imported: TestSource[]): TestSource[] {
  const byName = new Map(stored.map((test) => [test.name, test]));
  return imported.map((test) => {
    const { weight, message } = byName.get(test.name) ?? {};
    return { ...test, weight, message };
  });
}

/** All but what speaks of the tests that go. */
function rulesOf(stored: StdioSource, imported: StdioSource): Partial<StdioSource> {
  const { task, languages, starters, attachments, credits } = stored;
  const { samples, submissions, unjudged } = imported.task;
  return {
    task: { ...task, samples, submissions, unjudged },
    languages,
    starters,
    attachments,
    credits,
  };
}

function withStatements(
  stored: Localized<Content>,
  imported: Localized<Content>,
): Localized<Content> {
  const content = { ...imported, ...stored };
  for (const locale of LOCALES) {
    const [texts, { statement, editorial }] = [stored[locale], imported[locale] ?? UNWRITTEN];
    if (!texts) continue;
    // An export writes the constraints into the statement.
    const constraints = statement.includes(texts.constraints) ? "" : texts.constraints;
    content[locale] = {
      ...texts,
      ...(statement && { statement, constraints }),
      ...(editorial && { editorial }),
    };
  }
  return content;
}

/** Those of the import, and those of the statements that stay. */
function statementFiles(
  stored: StdioSource,
  imported: StdioSource,
  content: Localized<Content>,
): Pick<Extras, "images" | "pdfs" | "foreignLanguage"> {
  const isReplaced = (locale: string): boolean =>
    (isLocale(locale) && Boolean(imported.content[locale]?.statement)) || locale in imported.pdfs;
  const texts = JSON.stringify(content);
  const images = Object.entries(stored.images).filter(([name]) => texts.includes(name));
  const pdfs = Object.entries(stored.pdfs).filter(([locale]) => !isReplaced(locale));
  return {
    images: { ...Object.fromEntries(images), ...imported.images },
    pdfs: { ...Object.fromEntries(pdfs), ...imported.pdfs },
    foreignLanguage: (isReplaced("en") ? imported : stored).foreignLanguage,
  };
}
