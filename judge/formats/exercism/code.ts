/** An exercise's stub, example, tests and helper files. */
import { readdir } from "node:fs/promises";
import path from "node:path";
import { UNIT_SETTINGS } from "#core/kinds/unit/settings.ts";
import type { UnitTask } from "#core/kinds/unit/task.ts";
import { fitsTestFileLimits, isTestFileName } from "#core/kinds/unit/test-files.ts";
import type { Message } from "#core/messages/message.ts";
import { Refusal } from "#core/messages/refusal.ts";
import { fitsGivenFileLimits, isPlainFileName } from "#core/problems/given-files.ts";
import type { ProblemSource } from "#core/problems/problem.ts";
import type { Language } from "../../languages/language.ts";
import { LANGUAGES } from "../../languages/languages.ts";
import { MAX_SOURCE_KB } from "../mizan/solutions.ts";
import type { ExerciseConfig } from "./config.ts";
import type { Folder } from "./folder.ts";

type Files = ExerciseConfig["files"];
type Texts = Record<string, string>;
type Code = Pick<ProblemSource<UnitTask>, "task" | "reference" | "starters" | "givenFiles">;

const WITH_UNIT_TESTS = LANGUAGES.filter(({ unitTests }) => unitTests);

/** `name` is what the track calls its language. */
export function languageOf({ solution: [stub = ""] }: Files, name?: string | null): Language {
  if (!stub) throw invalid({ key: "imports.noFileListed", params: { list: "files.solution" } });
  const extension = path.extname(stub);
  const has = ({ extensions }: Language): boolean => extensions.includes(extension);
  const language = WITH_UNIT_TESTS.find(has);
  if (language) return language;
  const known = WITH_UNIT_TESTS.map((one) => one.name).join(", ");
  const params = { language: name || (LANGUAGES.find(has)?.name ?? stub), known };
  throw invalid({ key: "imports.noUnitTests", params });
}

export async function readCode(
  exercise: Folder,
  files: Files,
  { id, extensions }: Language,
  warn: (warning: Message) => void,
): Promise<Code> {
  const [stubFile = "", ...otherStubs] = files.solution;
  const [exampleFile, secondExample] = [...files.example, ...files.exemplar];
  if (!exampleFile)
    throw invalid({ key: "imports.noFileListed", params: { list: "files.example" } });
  if (secondExample && otherStubs.length > 0)
    throw invalid({ key: "imports.severalSolutionFiles" });
  const { data: module } = UNIT_SETTINGS.module.safeParse(path.parse(stubFile).name);
  if (!module || path.dirname(stubFile) !== ".")
    throw invalid({ key: "imports.notAModule", params: { file: stubFile } });

  const readAll = async (names: string[], fits = isPlainFileName): Promise<Texts> => {
    const texts: Texts = {};
    for (const file of names) {
      if (fits(file)) texts[file] = await exercise.text(file);
      else warn({ key: "imports.fileLeftOut", params: { file } });
    }
    return texts;
  };
  const stub = await exercise.text(stubFile, MAX_SOURCE_KB);
  // The example lies in `.meta`, one folder below what it imports.
  const example = (await exercise.text(exampleFile, MAX_SOURCE_KB)).replace(
    /\b(from |require\()(["'])\.\.\//g,
    "$1$2./",
  );
  const tests = await readAll(
    files.test,
    (file) => isTestFileName(file) && extensions.includes(path.extname(file)),
  );
  if (Object.keys(tests).length === 0)
    throw invalid({ key: "imports.noFileListed", params: { list: "files.test" } });

  const listed = Object.values(files).flat();
  const given = await readAll([...otherStubs, ...files.editor].filter((file) => !(file in tests)));
  const code = [stub, example, ...Object.values({ ...tests, ...given })].join("\n");
  Object.assign(given, await readAll(await unlistedHelpers(exercise, listed, extensions, code)));
  if (!fitsGivenFileLimits(given)) throw invalid({ key: "errors.givenFilesSize" });

  const visible = Object.fromEntries(
    Object.entries(tests).map(([file, text]) => [file, id === "python" ? text : turnedOn(text)]),
  );
  const testFiles = { visible, hidden: {} };
  if (!fitsTestFileLimits(testFiles)) throw invalid({ key: "errors.unitFilesSize" });
  return {
    task: { kind: "unit", module, testFiles },
    reference: { language: id, source: example },
    starters: { [id]: stub },
    givenFiles: Object.keys(given).length > 0 ? given : undefined,
  };
}

/** A learner at home turns `xtest` on one by one. `test.skip` stays off, as on Exercism. */
function turnedOn(tests: string): string {
  return tests.replace(/(?<![\w$.])x(test|it|describe)(?=\s*\(|\.each\b)/g, "$1");
}

/** Of the files that the settings don't list, those that the code imports or names. The rest set up tools. */
async function unlistedHelpers(
  exercise: Folder,
  listed: string[],
  extensions: string[],
  code: string,
): Promise<string[]> {
  const entries = await readdir(exercise.path, { withFileTypes: true });
  const isUsed = (file: string): boolean => {
    const { name, ext } = path.parse(file);
    const pattern = extensions.includes(ext)
      ? `(\\bfrom |\\bimport |["']\\./)${RegExp.escape(name)}\\b`
      : `["'/]${RegExp.escape(file)}["']`;
    return new RegExp(pattern).test(code);
  };
  return entries
    .filter((entry) => !entry.isDirectory())
    .map(({ name }) => name)
    .filter((file) => !listed.includes(file) && isUsed(file))
    .sort();
}

function invalid(reason: Message): Refusal {
  return new Refusal("invalid", reason);
}
