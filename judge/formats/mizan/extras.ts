/** What a folder of any kind may add: starter code, given files, a limit on languages, credits. */
import path from "node:path";
import { z } from "zod";
import { syntaxOf } from "#core/judging/program.ts";
import { MAX_LICENSE_KB, NO_EXTRAS } from "#core/problems/extras.ts";
import {
  fitsGivenFileLimits,
  GIVEN_FILE_LIMITS,
  isPlainFileName,
} from "#core/problems/given-files.ts";
import type { ProblemSource } from "#core/problems/problem.ts";
import { mistakeIn, namesIn, readOptionalText } from "../../files/text-files.ts";
import { LANGUAGES } from "../../languages/languages.ts";
import { readProgramFile } from "./solutions.ts";

const nameSchema = z.string().trim().min(1).max(500);
const languageSchema = z
  .string()
  .toLowerCase()
  .pipe(z.enum(LANGUAGES.map(({ id }) => id)))
  .transform(syntaxOf);

/** Their keys in `problem.yaml`. */
export const EXTRA_SETTINGS = {
  languages: z.array(languageSchema).min(1).optional(),
  credits: z
    .strictObject({
      authors: z.array(nameSchema).default([]),
      sources: z
        .array(z.strictObject({ name: nameSchema, url: z.httpUrl().optional() }))
        .default([]),
      license: nameSchema.default(NO_EXTRAS.credits.license),
      rightsOwner: nameSchema.optional(),
      licenseText: z
        .string()
        .trim()
        .max(MAX_LICENSE_KB * 1024)
        .optional(),
    })
    .prefault({}),
};

export async function readStarters(folder: string): Promise<ProblemSource["starters"]> {
  const starters: ProblemSource["starters"] = {};
  for (const name of await namesIn(folder)) {
    const { language, source } = await readProgramFile(path.join(folder, name));
    if (language in starters)
      throw mistakeIn(folder, { key: "judge.starterTwice", params: { name } });
    starters[language] = source;
  }
  return starters;
}

export async function readGivenFiles(folder: string): Promise<ProblemSource["givenFiles"]> {
  const files: Record<string, string> = {};
  for (const name of await namesIn(folder)) {
    const file = path.join(folder, name);
    const text = await readOptionalText(file, GIVEN_FILE_LIMITS.kb);
    if (text === undefined || text.includes("\0"))
      throw mistakeIn(file, { key: "errors.givenFileText" });
    if (!isPlainFileName(name)) throw mistakeIn(file, { key: "errors.givenFileName" });
    files[name] = text;
    if (!fitsGivenFileLimits(files)) throw mistakeIn(folder, { key: "errors.givenFilesSize" });
  }
  return Object.keys(files).length > 0 ? files : undefined;
}
