/** What we use of an exercise's `.meta/config.json` and of a track's `config.json`. */
import { z } from "zod";

const names = z
  .array(z.string().trim().max(200))
  .max(500)
  .nullish()
  .transform((given) => given?.filter(Boolean) ?? []);
const text = z.string().trim().max(2000).nullish();

export const exerciseConfigSchema = z.object({
  files: z.object({ solution: names, test: names, example: names, exemplar: names, editor: names }),
  authors: names,
  contributors: names,
  blurb: text,
  source: text,
  source_url: text,
  custom: z.object({ "flag.tests.may-run-long": z.unknown().optional() }).nullish(),
});
export type ExerciseConfig = z.infer<typeof exerciseConfigSchema>;

const entrySchema = z.object({
  slug: z.string(),
  name: text,
  difficulty: z.number().nullish(),
  status: text,
  concepts: names,
  practices: names,
  topics: names,
});
/** What a track says of one of its exercises. */
export type TrackEntry = z.infer<typeof entrySchema>;

const entries = z.array(entrySchema).default([]);

export const trackConfigSchema = z.object({
  language: text,
  exercises: z.object({ concept: entries, practice: entries }).prefault({}),
});
export type TrackConfig = z.infer<typeof trackConfigSchema>;
