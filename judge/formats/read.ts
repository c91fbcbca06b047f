import { existsSync } from "node:fs";
import { stat } from "node:fs/promises";
import path from "node:path";
import { isRefusal, Refusal } from "#core/messages/refusal.ts";
import type { Message } from "#core/messages/message.ts";
import type { FileStore } from "../files/file-store.ts";
import { unpackZip } from "../files/read-zip.ts";
import { mistakeIn } from "../files/text-files.ts";
import type { ReadProblem } from "../judge.ts";
import type { Collection, CollectionFormat } from "./collection.ts";
import { EXERCISM } from "./exercism/format.ts";
import { PackageFiles } from "./package-files.ts";
import { readIcpcPackage } from "./icpc/read-package.ts";
import { withImages } from "./mizan/images.ts";
import { readProblemFolder } from "./mizan/read.ts";
import { MOODLE } from "./moodle/format.ts";
import { isPolygonPackage, readPolygonPackage } from "./polygon/read-package.ts";
import { readTestPairs } from "./test-pairs/read.ts";

const COLLECTION_FORMATS: CollectionFormat[] = [EXERCISM, MOODLE];

export interface ReadProblems extends Collection {
  /** Whether its format may hold many problems, however many it does. */
  isCollection: boolean;
}

/**
 * Reads all the problems of a folder, a zip or a file, in any format that we know. Mistakes in a
 * zip or a file are placed under `name`.
 */
export async function readProblems(
  location: string,
  store: FileStore,
  name = location,
): Promise<ReadProblems> {
  const found = await stat(location).catch(() => undefined);
  if (!found?.isFile()) return readFolder(location, store);

  const format = await collectionFormatOf(location);
  if (format) return placedUnder(name, location, readCollection(format, location, store));
  const badLinks: Refusal[] = [];
  await using unpacked = await unpackZip(location, path.basename(name), (one) =>
    badLinks.push(one),
  );
  // Of many problems, only one that needs the missing file is left out.
  if (badLinks[0] && !(await collectionFormatOf(unpacked.folder))) throw badLinks[0];
  return await placedUnder(name, unpacked.folder, readFolder(unpacked.folder, store));
}

/** As `readProblems`, for a place that holds one. */
export async function readProblem(
  location: string,
  store: FileStore,
  name = location,
): Promise<ReadProblem> {
  return onlyProblemOf(await readProblems(location, store, name), name);
}

/** What was left out beside it joins its warnings. */
export function onlyProblemOf({ problems, leftOut }: Collection, place: string): ReadProblem {
  const [problem] = problems;
  const [first] = leftOut;
  if (problem && problems.length === 1) {
    const others = leftOut.map((one) => ({ key: "imports.leftOut", params: { ...one } }));
    return { ...problem, warnings: [...problem.warnings, ...others] };
  }
  if (!problem && first && leftOut.length === 1) throw mistakeIn(first.name, first.reason);
  const params = { place, count: problems.length };
  throw new Refusal(problem ? "malformed" : "invalid", { key: "imports.notOne", params });
}

async function collectionFormatOf(location: string): Promise<CollectionFormat | undefined> {
  for (const format of COLLECTION_FORMATS) if (await format.holds(location)) return format;
  return undefined;
}

async function readCollection(
  format: CollectionFormat,
  location: string,
  store: FileStore,
): Promise<ReadProblems> {
  const { problems, leftOut } = await format.read(location, store);
  if (problems.length + leftOut.length > 0) return { problems, leftOut, isCollection: true };
  throw new Refusal("invalid", { key: "imports.notOne", params: { place: location, count: 0 } });
}

async function readFolder(folder: string, store: FileStore): Promise<ReadProblems> {
  const has = (...names: string[]): boolean =>
    names.some((one) => existsSync(path.join(folder, one)));
  // Bare tests often come with folders of statements or solutions, so those alone tell nothing.
  const isPackage =
    (has("data/secret", "data/sample") ||
      (has("problem.yaml") && has("problem_statement", "statement", "submissions"))) &&
    !has("content");
  const isOwn = has("problem.yaml", "content", "tests/visible.yaml", "tests/hidden.yaml");
  if (!isPackage && (isOwn || !has("."))) {
    const source = await withImages(await readProblemFolder(folder), folder, store);
    return alone({ source, warnings: [] });
  }
  const format = isPackage || has("problem.xml") ? undefined : await collectionFormatOf(folder);
  if (format) return readCollection(format, folder, store);

  const files = await PackageFiles.open(folder, store);
  const isPolygon = !isPackage && (await isPolygonPackage(files));
  const read = isPackage ? readIcpcPackage : isPolygon ? readPolygonPackage : readTestPairs;
  const source = await read(files, folder);
  const hasTitle = source.manifest.titles.en !== path.basename(path.resolve(folder));
  const extent = { form: isPackage || isPolygon ? "package" : "tests", hasTitle } as const;
  return alone({ source, warnings: files.allWarnings(), extent });
}

function alone(problem: ReadProblem): ReadProblems {
  return { problems: [problem], leftOut: [], isCollection: false };
}

/** No message names the temporary place in which the files were read. */
async function placedUnder(
  name: string,
  place: string,
  reading: Promise<ReadProblems>,
): Promise<ReadProblems> {
  const moved = (message: Message): Message => relocated(message, place, name);
  try {
    const read = await reading;
    return {
      ...read,
      problems: read.problems.map((one) => ({ ...one, warnings: one.warnings.map(moved) })),
      leftOut: read.leftOut.map((one) => ({ ...one, reason: moved(one.reason) })),
    };
  } catch (error) {
    if (!isRefusal(error)) throw error;
    throw new Refusal(error.kind, moved(error.reason), error.details);
  }
}

function relocated({ key, params = {} }: Message, from: string, to: string): Message {
  const moved = Object.entries(params).map(([param, value]) => {
    if (typeof value === "object") return [param, relocated(value, from, to)] as const;
    return [param, typeof value === "string" ? value.replace(from, () => to) : value] as const;
  });
  return { key, params: Object.fromEntries<string | number | Message>(moved) };
}
