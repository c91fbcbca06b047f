/** The files that a package puts beside every submission, and how a learner's source joins them. */
import path from "node:path";
import type { LabelledSubmission, SourceSlot, StdioTask } from "#core/kinds/stdio/task.ts";
import { importedNames } from "../../exec/toolchains/imported-names.ts";
import { LANGUAGES } from "../../languages/languages.ts";
import {
  bytesAsText,
  codeOfLanguage,
  keepSources,
  languageOfCode,
  type Source,
} from "./programs.ts";

/** What can only mean a file of the program's own: `"./name"`, `mod name;`, `#include "name.h"`. */
const LOCAL_IMPORT = /["']\.\/([\w.-]+)["']|\bmod[ \t]+(\w+);|#[ \t]*include[ \t]*"([\w.+-]+)"/g;
const DRIVER = /^(__main__|main)\.\w+$/;

export async function readIncluded(
  source: Source,
  submissions: LabelledSubmission[],
): Promise<Pick<StdioTask, "included" | "slots">> {
  const { files } = source;
  const included: StdioTask["included"] = {};
  const folders = new Map<string, string>();
  for (const code of files.namesIn("include")) {
    const [language, folder] = [languageOfCode(code), `include/${code}`];
    // `python3` wins over `python3numpy`.
    if (files.has(folder) || (folders.has(language) && code !== codeOfLanguage(language))) continue;
    included[language] = await keepSources(source, folder, files.under(folder));
    folders.set(language, folder);
  }
  const accepted = submissions.filter(({ label }) => label === "accepted");
  const slots = new Map<string, SourceSlot>();
  for (const { id, extensions } of LANGUAGES) {
    const folder = folders.get(id) ?? folders.get("default");
    if (!folder || id === "pypy") continue;
    const slot = await slotIn(source, folder, { id, extensions }, accepted);
    if (slot.name ?? slot.entry) slots.set(id, slot);
  }
  return { included, slots: slots.size > 0 ? Object.fromEntries(slots) : undefined };
}

/** A learner's source has no name, so it takes the one that the included code asks for. */
async function slotIn(
  { files }: Source,
  folder: string,
  { id, extensions }: { id: string; extensions: string[] },
  accepted: LabelledSubmission[],
): Promise<SourceSlot> {
  const isSource = (name: string): boolean => extensions.includes(path.extname(name));
  const withExtension = (name: string): string =>
    path.extname(name) ? name : name + (extensions[0] ?? "");
  const names = files.under(folder);
  const sources = names.filter(isSource);
  let code = "";
  for (const name of sources) code += `${await bytesAsText(files, `${folder}/${name}`)}\n`;
  const isFree = (name: string): boolean =>
    !names.includes(name) && !sources.map(stemOf).includes(stemOf(name));

  const own = accepted.filter(({ language }) => language === id);
  const local = [...code.matchAll(LOCAL_IMPORT)].map(([, ...found]) =>
    withExtension(found.join("")),
  );
  const examples = namesOf(own).filter((name) => isSource(name) || local.includes(name));
  const templates = files
    .under(folder.replace("include", "attachments/templates"))
    .filter(isSource);
  const hasDriver = sources.some((name) => DRIVER.test(name));
  // With no example in this language, a driver most likely asks for the name that the others have.
  const foreign = namesOf(hasDriver ? accepted : [])
    .flatMap((name) => [stemOf(name), stemOf(name).toLowerCase()])
    .map(withExtension);
  const imported = new Set(importedNames(code));
  const name =
    [...examples, ...templates, ...local, ...foreign].find(
      (one) => isFree(one) && imported.has(stemOf(one)),
    ) ??
    // A driver may also load it in a way that we don't recognize.
    (hasDriver ? examples.find((one) => isFree(one) && code.includes(stemOf(one))) : undefined);
  const entry = own
    .map((one) => one.entry)
    .find((start) => sources.some((one) => one === start || stemOf(one) === start));
  return { name, entry };
}

function stemOf(name: string): string {
  return path.parse(name).name;
}

function namesOf(programs: LabelledSubmission[]): string[] {
  return programs.flatMap((program) => Object.keys(program.files));
}
