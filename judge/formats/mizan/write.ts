import { stringify } from "yaml";
import { kindOf } from "#core/kinds/kinds.ts";
import { NO_EXTRAS } from "#core/problems/extras.ts";
import { withSettings } from "#core/problems/manifest.ts";
import { isSame } from "#core/problems/merging/same.ts";
import { hasWrittenAnswers } from "#core/problems/no-reference.ts";
import {
  VISIBILITIES,
  type Content,
  type ProblemSource,
  type TestSource,
} from "#core/problems/problem.ts";
import { toolOf, TOOLS } from "#core/problems/tools.ts";
import { LANGUAGES, languageWithId } from "../../languages/languages.ts";

/** Texts by their paths in a problem's folder. */
export type Files = Record<string, string>;

/** A longer answer is of no use to a reader, and the oracle gives it again. */
const MAX_WRITTEN_ANSWER = 500;

/** The files that read back as this very problem. The slug is written if the folder won't give it. */
export function problemFiles(problem: ProblemSource, folderName = problem.slug): Files {
  const files = definitionFiles(problem);
  if (folderName !== problem.slug)
    files["problem.yaml"] = yaml({ slug: problem.slug, ...manifestFile(problem) });
  if (kindOf(problem.task).findsTests) return files;
  const longest = hasWrittenAnswers(problem) ? Infinity : MAX_WRITTEN_ANSWER;
  for (const visibility of VISIBILITIES) {
    const tests = problem.tests.filter((test) => test.visibility === visibility);
    files[`tests/${visibility}.yaml`] = tests.map((test) => testEntry(test, longest)).join("\n");
  }
  return files;
}

export function definitionFiles(problem: ProblemSource): Files {
  const { content, reference, solutions } = problem;
  const files: Files = { "problem.yaml": yaml(manifestFile(problem)) };
  for (const [locale, texts] of Object.entries(content)) {
    for (const [name, text] of Object.entries(contentFiles(texts)))
      files[`content/${locale}/${name}`] = text;
  }
  for (const tool of TOOLS) {
    const program = toolOf(problem, tool);
    if (program) files[tool + extensionOf(program.language)] = program.source;
  }
  files[`solutions/reference${extensionOf(reference.language)}`] = reference.source;
  const { others = {}, texts } = kindOf(problem.task).write(problem);
  Object.assign(files, texts);
  for (const [name, document] of Object.entries(others)) files[name] = yaml(document);
  for (const [language, source] of Object.entries(problem.starters))
    files[`starter/solution${extensionOfStarter(language)}`] = source;
  for (const [name, text] of Object.entries(problem.givenFiles ?? {}))
    files[`files/${name}`] = text;
  for (const { path, source } of solutions) files[path] = source;
  return files;
}

function manifestFile(problem: ProblemSource): object {
  const { manifest, task, languages, credits } = problem;
  return {
    ...withSettings(manifest, kindOf(task).write(problem).settings),
    languages,
    credits: isSame(credits, NO_EXTRAS.credits) ? undefined : credits,
  };
}

/** A package may have one for a language that Mizan lacks. It is only ever shown in a difference. */
function extensionOfStarter(language: string): string {
  return LANGUAGES.find(({ id }) => id === language)?.extensions[0] ?? `.${language}`;
}

export function extensionOf(language: string): string {
  return languageWithId(language).extensions[0] ?? "";
}

function contentFiles(content: Content): Files {
  const { statement, constraints, followUp, editorial, mistakes, faq, hints, ...labels } = content;
  const files: Files = { "statement.md": `${statement}\n` };
  const optional = { constraints, "follow-up": followUp, editorial, mistakes, faq };
  for (const [name, text] of Object.entries(optional)) if (text) files[`${name}.md`] = `${text}\n`;
  for (const [index, hint] of hints.entries()) files[`hints/${index + 1}.md`] = `${hint}\n`;
  const written = Object.entries(labels).filter(([, texts]) => Object.keys(texts).length > 0);
  if (written.length > 0) files["labels.yaml"] = yaml(Object.fromEntries(written));
  return files;
}

/** JSON is YAML, so values go in as they are: exactly, and with no time spent on megabytes. */
function testEntry(
  { name, input, expected = "", weight, message }: TestSource,
  longest: number,
): string {
  const answer = expected && expected.length <= longest ? `  expected: ${expected}\n` : "";
  const notes = Object.entries({ weight, message }).map(([key, note]) =>
    note === undefined ? "" : `  ${key}: ${JSON.stringify(note)}\n`,
  );
  return `- name: ${JSON.stringify(name)}\n  input: ${input}\n${answer}${notes.join("")}`;
}

function yaml(value: unknown): string {
  return stringify(value, { lineWidth: 0, blockQuote: false, aliasDuplicateObjects: false });
}
