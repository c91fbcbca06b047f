import path from "node:path";
import type { Message } from "#core/messages/message.ts";
import { NO_EXTRAS } from "#core/problems/extras.ts";
import { manifestSchema, type Difficulty } from "#core/problems/manifest.ts";
import { tagsFrom, toSlug } from "#core/problems/slug.ts";
import { shortened } from "#core/problems/test-list.ts";
import type { ReadProblem } from "../../judge.ts";
import { languageOf, readCode } from "./code.ts";
import { exerciseConfigSchema, type TrackConfig, type TrackEntry } from "./config.ts";
import { creditsOf, readLicense } from "./credits.ts";
import { readDocuments } from "./documents.ts";
import type { Folder } from "./folder.ts";

export const EXERCISE_CONFIG = ".meta/config.json";

const POINTS: Record<Difficulty, number> = { easy: 5, medium: 15, hard: 25 };
const TITLE_LENGTH = 100;
/** Exercism times only a whole run, and some of its examples take seconds over one test. */
const TIME_MS = { usual: 10_000, long: 20_000 };

/** What the track around an exercise adds to it. */
export interface Track {
  config?: TrackConfig;
  license?: string;
}

export async function readExercise(exercise: Folder, track: Track): Promise<ReadProblem> {
  const config = await exercise.json(EXERCISE_CONFIG, exerciseConfigSchema);
  const language = languageOf(config.files, track.config?.language);
  const warnings: Message[] = [];
  const code = await readCode(exercise, config.files, language, (one) => warnings.push(one));

  const name = toSlug(path.basename(path.resolve(exercise.path))) || toSlug(code.task.module);
  const { concept = [], practice = [] } = track.config?.exercises ?? {};
  const entry = [...practice, ...concept].find(({ slug }) => slug === name);
  if (entry?.status === "deprecated") warnings.push({ key: "imports.deprecated" });
  if (entry?.status === "wip") warnings.push({ key: "imports.unfinished" });
  const license = (await readLicense(exercise)) ?? track.license;
  if (!license) warnings.push({ key: "imports.noLicense" });

  const difficulty = difficultyOf(entry);
  const title = shortened(entry?.name || titleOf(name), TITLE_LENGTH);
  const isLong = config.custom?.["flag.tests.may-run-long"] === true;
  const source = {
    ...NO_EXTRAS,
    // Most tracks have the same exercises.
    slug: toSlug(`${language.id} ${name}`),
    manifest: manifestSchema.parse({
      titles: { en: `${title} (${language.name})` },
      difficulty,
      tags: tagsOf(entry),
      points: POINTS[difficulty],
      limits: { timeMs: isLong ? TIME_MS.long : TIME_MS.usual },
    }),
    content: { en: await readDocuments(exercise, config.blurb ?? "") },
    tests: [],
    solutions: [],
    languages: [language.id],
    credits: creditsOf(config, license),
    ...code,
  };
  return { source, warnings };
}

/** Exercism's goes from 1 to 10. A concept exercise has none. */
function difficultyOf(entry: TrackEntry | undefined): Difficulty {
  const level = entry?.difficulty ?? 1;
  return level <= 3 ? "easy" : level <= 7 ? "medium" : "hard";
}

function tagsOf(entry: TrackEntry | undefined): string[] {
  const words = entry ? [...entry.concepts, ...entry.practices, ...entry.topics] : [];
  return tagsFrom(words);
}

function titleOf(slug: string): string {
  return slug.replaceAll("-", " ").replace(/\b[a-z]/g, (letter) => letter.toUpperCase());
}
