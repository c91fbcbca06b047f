/** What both versions of the format write alike. */
import { hash } from "node:crypto";
import path from "node:path";
import type { PackagedProgram, StdioTask, StdioVersion } from "#core/kinds/stdio/task.ts";
import { Refusal } from "#core/messages/refusal.ts";
import type { Test } from "#core/problems/problem.ts";
import type { StoredFile } from "#core/problems/stored-file.ts";
import type { Entries } from "../../files/write-zip.ts";
import { codeOfLanguage } from "./programs.ts";

export function commonEntries({ inputValidators, included }: StdioTask): Entries[] {
  return [
    ...inputValidators.map((one) =>
      programEntries(`input_validators/${path.posix.basename(one.path)}`, one),
    ),
    ...Object.entries(included).map(([language, files]) =>
      within(`include/${codeOfLanguage(language)}`, files),
    ),
  ];
}

export function uuidOf({ task, slug }: StdioVersion): string {
  return (
    task.uuid ??
    hash("sha256", slug).replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, "$1-$2-8$3-8$4-$5")
  );
}

/** The tests' own names, if those already give their folders and their order. */
export function namesOf({ tests, scoring }: StdioVersion): string[] {
  const folderOf = ({ visibility, group }: Test): string => {
    if (visibility === "visible") return "sample";
    if (scoring && !group?.startsWith("secret")) throw inexpressible("data/secret");
    return (scoring && group) ?? "secret";
  };
  const areFit = tests.every(
    (test, index) =>
      test.name.startsWith(`${folderOf(test)}/`) &&
      /^[\w./-]+$/.test(test.name) &&
      !/\/[.-]/.test(test.name) &&
      (tests[index - 1]?.name ?? "") < test.name,
  );
  return tests.map((test, index) => {
    const number = String(index + 1).padStart(String(tests.length).length, "0");
    return areFit
      ? test.name
      : `${folderOf(test)}/${number}-${path.posix.basename(test.name).replace(/[^\w-]+/g, "_")}`;
  });
}

/** A single file stays one. */
export function programEntries(
  location: string,
  { path: former, files }: PackagedProgram,
): Entries {
  const single = Object.keys(files).length === 1 && files[path.posix.basename(former)];
  return single ? { [location]: single } : within(location, files);
}

export function within(folder: string, files: Record<string, StoredFile>): Entries {
  return Object.fromEntries(
    Object.entries(files).map(([name, file]) => [`${folder}/${name}`, file]),
  );
}

export function languageOf({ foreignLanguage }: StdioVersion, locale: string): string {
  return locale === "en" ? (foreignLanguage ?? locale) : locale;
}

export function inexpressible(part: string): Refusal {
  return new Refusal("invalid", { key: "judge.inexpressible", params: { part } });
}
