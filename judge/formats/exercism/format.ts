import { existsSync } from "node:fs";
import path from "node:path";
import { Refusal } from "#core/messages/refusal.ts";
import { mistakeIn, namesIn } from "../../files/text-files.ts";
import { collect, type Collection, type CollectionFormat } from "../collection.ts";
import { trackConfigSchema } from "./config.ts";
import { readLicense } from "./credits.ts";
import { EXERCISE_CONFIG, readExercise, type Track } from "./exercise.ts";
import { Folder } from "./folder.ts";

/** Where exercises lie: in a track, in its `exercises`, or in a folder of some that were picked. */
const SHELVES = ["exercises/concept", "exercises/practice", "concept", "practice", "."];
/** In the copy that Exercism's command gives a learner, which has no example. */
const DOWNLOAD_CONFIG = ".exercism/config.json";

/** An exercise's folder, a track, or a folder of exercises. */
export const EXERCISM: CollectionFormat = {
  holds: async (folder) => (await exercisesIn(folder)).length > 0,
  read,
};

async function read(folder: string): Promise<Collection> {
  const root = trackAround(folder);
  const track = await readTrack(new Folder(root));
  const items = (await exercisesIn(folder)).map((location) => ({
    location,
    name: path.basename(path.resolve(location)),
  }));
  const collection = await collect(items, ({ location }) => {
    if (existsSync(path.join(location, DOWNLOAD_CONFIG)))
      throw mistakeIn(location, { key: "imports.learnersCopy" });
    return readExercise(new Folder(location, root), track);
  });

  // A track in another language is told so once.
  const foreign = collection.leftOut.find(({ reason }) => reason.key === "imports.noUnitTests");
  if (foreign && collection.problems.length === 0) throw new Refusal("invalid", foreign.reason);
  return collection;
}

async function exercisesIn(folder: string): Promise<string[]> {
  if (isExercise(folder)) return [folder];
  const found: string[] = [];
  for (const shelf of SHELVES) {
    const names = await namesIn(path.join(folder, shelf));
    const all = names.map((name) => path.join(folder, shelf, name));
    // One that has lost its settings is still reported.
    if (all.some(isExercise))
      found.push(...all.filter((one) => isExercise(one) || existsSync(path.join(one, ".docs"))));
  }
  return found;
}

function isExercise(folder: string): boolean {
  return [EXERCISE_CONFIG, DOWNLOAD_CONFIG].some((name) => existsSync(path.join(folder, name)));
}

/** So that an exercise is the same problem, alone or with its track. */
function trackAround(folder: string): string {
  const inside = /\/exercises(\/(concept|practice)(\/[^/]+)?)?$/.exec(
    path.resolve(folder).replaceAll(path.sep, "/"),
  );
  const root = path.join(folder, (inside?.[0] ?? "").replace(/\/[^/]+/g, "/.."));
  return existsSync(path.join(root, "config.json")) ? root : folder;
}

async function readTrack(root: Folder): Promise<Track> {
  const isTrack = existsSync(root.at("config.json")) && existsSync(root.at("exercises"));
  return {
    config: isTrack ? await root.json("config.json", trackConfigSchema) : undefined,
    license: await readLicense(root),
  };
}
