import type { SavedDefinition } from "#core/api/authoring.ts";
import { syntaxOf } from "#core/judging/program.ts";
import { kindOf } from "#core/kinds/kinds.ts";
import { Refusal } from "#core/messages/refusal.ts";
import { editableExtrasOf, withEditableExtras } from "#core/problems/editable-extras.ts";
import type { KindName, ProblemSource } from "#core/problems/problem.ts";
import {
  environmentsOn,
  extensionOf,
  hashOf,
  KNOWN_LANGUAGES,
  languageOfFile,
  type Judge,
} from "#judge";
import { requireRole } from "../../accounts/access.ts";
import { withImageAddresses } from "../../content/image-addresses.ts";
import type { Caller } from "../../platform/site/site.ts";
import { changedMeanwhile, changeDraft, openWorkingCopy, withAnswersOf } from "./working-copy.ts";

export async function getDefinition(caller: Caller, slug: string): Promise<SavedDefinition> {
  return saved((await openWorkingCopy(caller, slug)).source);
}

/** Nothing is run: a draft may be unfinished. Others' changes to the tests are no conflict. */
export async function saveDefinition(
  caller: Caller,
  slug: string,
  { revision, definition }: SavedDefinition,
): Promise<SavedDefinition> {
  const { source } = await changeDraft(caller, slug, (working) => {
    if (saved(working.source).revision !== revision) throw changedMeanwhile(working);
    const edited = kindOf(working.source.task).withDefinition(working.source, definition);
    const next = withEditableExtras(edited, definition);
    checkLanguages(next);
    checkOfferedLanguages(working.source, next);
    const reference = followedReference(caller.site.judge, working.source, next);
    return {
      source: withAnswersOf([working.source, working.current], { ...next, reference }),
      audit: { key: "audit.definitionEdited" },
    };
  });
  return saved(source);
}

/** With a problem's slug, its images are shown too. */
export async function previewMarkdown(
  caller: Caller,
  markdown: string,
  slug?: string,
): Promise<{ html: string }> {
  requireRole(caller, "instructor");
  const working = slug === undefined ? undefined : await openWorkingCopy(caller, slug);
  const text = working ? withImageAddresses(markdown, working.source) : markdown;
  return { html: await caller.site.threads.run("renderMarkdown", text) };
}

export function authoringLanguages(
  caller: Caller,
  kind: KindName,
): { id: string; name: string; extension: string }[] {
  const { judge } = caller.site;
  const { runs, firstTask } = kindOf({ kind });
  return judge
    .languagesFor(runs)
    .filter(
      ({ id, unavailable }) => !unavailable && !(firstTask && judge.objectionOf(id, firstTask)),
    )
    .map(({ id, name }) => ({ id, name, extension: extensionOf(id) }));
}

export function authoringEnvironments(caller: Caller): string[] {
  return environmentsOn(caller.site.judge.environments);
}

function saved(source: ProblemSource): SavedDefinition {
  return {
    revision: hashOf({ ...source, tests: [] }),
    definition: { ...kindOf(source.task).definitionOf(source), ...editableExtrasOf(source) },
  };
}

/** A reference that is still the starter code follows the signature and the language. */
function followedReference(
  judge: Judge,
  before: ProblemSource,
  next: ProblemSource,
): ProblemSource["reference"] {
  function starterOf({ task, reference: { language } }: ProblemSource): string | undefined {
    const { runs, withoutReference } = kindOf(task);
    const isKnown = judge.languagesFor(runs).some(({ id }) => id === language);
    if (withoutReference === "answerFiles" || !isKnown || judge.objectionOf(language, task))
      return undefined;
    return judge.starterCode(language, task);
  }
  const { reference } = next;
  if (reference.source !== starterOf(before)) return reference;
  return { ...reference, source: starterOf(next) ?? reference.source };
}

/** A package may have named some that Mizan lacks, and those may stay. */
function checkOfferedLanguages(before: ProblemSource, next: ProblemSource): void {
  const namedIn = ({ languages = [], starters }: ProblemSource): string[] => [
    ...languages,
    ...Object.keys(starters),
  ];
  const known = new Set(KNOWN_LANGUAGES.map(({ id }) => syntaxOf(id)));
  const language = namedIn(next).find((id) => !known.has(id) && !namedIn(before).includes(id));
  if (language === undefined) return;
  const params = { language, known: [...known].join(", ") };
  throw new Refusal("invalid", { key: "judge.languageUnknown", params });
}

/** In a folder, a file's extension is all that gives its language. */
function checkLanguages({ task, reference, solutions }: ProblemSource): void {
  const inFolder = kindOf(task).settings
    ? [{ ...reference, path: `reference${extensionOf(reference.language)}` }]
    : [];
  for (const { path, language } of [...inFolder, ...solutions]) {
    if (languageOfFile(path).id === language) continue;
    throw new Refusal("invalid", {
      key: "errors.extensionMismatch",
      params: { path, extension: extensionOf(language) },
    });
  }
}
