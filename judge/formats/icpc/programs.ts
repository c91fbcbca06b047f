import path from "node:path";
import { buffer } from "node:stream/consumers";
import type { PackagedProgram, StdioTask } from "#core/kinds/stdio/task.ts";
import type { StoredFile } from "#core/problems/stored-file.ts";
import { LANGUAGES } from "../../languages/languages.ts";
import { withConstants, type Metadata } from "./metadata.ts";
import type { PackageFiles } from "../package-files.ts";

const MAX_SCANNED_BYTES = 4 * 2 ** 20;
const PYTHON_2 = /^#!.*python2|^[ \t]*print[ \t]+[^\s(=]|\b(raw_input|xrange)\(/m;
const PYTHON_3 = /^#!.*(python|pypy)3|\b(raw_input|xrange) *=/m;

/** The format's names for languages, where they differ from ours. */
export function codeOfLanguage(language: string): string {
  return language === "python" || language === "pypy" ? "python3" : language;
}

export function languageOfCode(code: string): string {
  return /^python3/.test(code) ? "python" : code.replace(/^(c|cpp)gmp$/, "$1");
}

/** A program in a language that we lack, by that language's name or extension. */
export interface Foreign {
  path: string;
  foreign: string;
}

export interface Source {
  files: PackageFiles;
  metadata: Metadata;
}

/** A program is one file or one folder. `code` is its language, where the package states it. */
export async function readProgram(
  source: Source,
  location: string,
  { mayBeScript, code }: { mayBeScript?: boolean; code?: string } = {},
): Promise<PackagedProgram | Foreign> {
  const { files, metadata } = source;
  const isFile = files.has(location);
  const folder = isFile ? path.posix.dirname(location) : location;
  const names = isFile ? [path.posix.basename(location)] : files.under(location);
  const isScript = mayBeScript && !isFile && (names.includes("build") || names.includes("run"));
  const stated = code && languageOfCode(code);
  if (code && !LANGUAGES.some(({ id }) => id === stated)) return { path: location, foreign: code };
  const language = isScript ? "script" : (stated ?? languageOfFiles(names));
  if (!language) return { path: location, foreign: path.extname(names[0] ?? "") || "?" };

  if (language === "python" && !code && metadata.format === "legacy") {
    for (const name of names.filter((one) => one.endsWith(".py"))) {
      const text = await bytesAsText(files, `${folder}/${name}`);
      if (PYTHON_2.test(text) && !PYTHON_3.test(text))
        return { path: location, foreign: "Python 2" };
    }
  }
  return { path: location, language, files: await keepSources(source, folder, names) };
}

export async function readValidators(
  source: Source,
): Promise<Pick<StdioTask, "inputValidators" | "outputValidators">> {
  const { files, metadata } = source;
  const within = (folder: string): string[] =>
    files.namesIn(folder).map((name) => `${folder}/${name}`);
  const read = (locations: string[]): Promise<(PackagedProgram | Foreign)[]> =>
    Promise.all(locations.map((location) => readProgram(source, location, { mayBeScript: true })));

  const inputs = await read(inputValidatorsIn(files));
  for (const one of inputs) if ("foreign" in one) files.warn("validatorSkipped", { ...one });

  // Drafts of the newer format put the program one folder further down.
  const [only, second] = within("output_validator");
  const single = only === undefined ? [] : [second === undefined ? only : "output_validator"];
  const outputs =
    metadata.hasCustomValidator === false
      ? []
      : await read([...single, ...within("output_validators")]);
  const outputValidators = outputs.filter((one) => "language" in one);
  const lacking = outputs.find(
    (one) => "foreign" in one && (outputValidators.length === 0 || one.foreign === "Python 2"),
  );
  if (lacking && "foreign" in lacking)
    throw files.mistake(lacking.path, "validatorForeign", { foreign: lacking.foreign });
  for (const one of outputs) if ("foreign" in one) files.warn("validatorSkipped", { ...one });
  if (outputValidators.length === 0 && (metadata.hasCustomValidator ?? metadata.isInteractive)) {
    throw files.mistake("problem.yaml", "validatorMissing");
  }
  for (const { path: file } of metadata.isInteractive ? outputValidators.slice(1) : [])
    files.warnOf(file, "filesIgnored", "interactors");
  return { inputValidators: inputs.filter((one) => "language" in one), outputValidators };
}

export function inputValidatorsIn(files: PackageFiles): string[] {
  return ["input_validators", "input_format_validators"].flatMap((folder) =>
    files.namesIn(folder).map((name) => `${folder}/${name}`),
  );
}

/** A character for each byte: old sources come in all encodings. */
export async function bytesAsText(files: PackageFiles, file: string): Promise<string> {
  return files.sizeOf(file) > MAX_SCANNED_BYTES
    ? ""
    : (await buffer(files.bytes(file))).toString("latin1");
}

export async function keepSources(
  { files, metadata }: Source,
  folder: string,
  names: string[],
): Promise<Record<string, StoredFile>> {
  const kept = new Map<string, StoredFile>();
  for (const name of names) {
    const file = `${folder}/${name}`;
    const text = metadata.constants.size > 0 ? await bytesAsText(files, file) : "";
    const filled = withConstants(text, metadata, "latin1");
    kept.set(
      name,
      await (filled === text ? files.keep(file) : files.store.add([Buffer.from(filled, "latin1")])),
    );
  }
  return Object.fromEntries(kept);
}

/** That of most of the files. */
export function languageOfFiles(names: string[]): string | undefined {
  const ids = names.flatMap((name) => {
    const extension = path.extname(name).replace(/^\.py3$/, ".py");
    return LANGUAGES.find(({ extensions }) => extensions.includes(extension))?.id ?? [];
  });
  return [...Map.groupBy(ids, (id) => id)].sort(([, a], [, b]) => b.length - a.length)[0]?.[0];
}
