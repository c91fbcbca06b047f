import { z } from "zod";
import { LOCALES, translationOf, type Locale } from "../locales.ts";
import { rule } from "../messages/rule.ts";
import { codeRulesSchema } from "./code-rules.ts";
import { MAX_TAGS } from "./slug.ts";
import { weightSchema } from "./test-notes.ts";

export const DIFFICULTIES = ["easy", "medium", "hard"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export const slugSchema = z
  .string()
  .max(64)
  .regex(/^[a-z0-9]+(-[a-z0-9]+)*$/, rule("slugForm"));

export const titlesSchema = z
  .partialRecord(z.enum(LOCALES), z.string().trim().min(1).max(120))
  .refine((titles) => Object.keys(titles).length > 0, rule("titleNeeded"));

const limitsSchema = z.strictObject({
  /** CPU time for each test. */
  timeMs: z.int().min(100).max(20_000).default(1000),
  memoryMb: z.int().min(32).max(1024).default(256),
  /** For what a test prints, and again for what it returns. */
  outputKb: z.int().min(1).max(16_384).default(1024),
});

/** The keys of `problem.yaml` that every kind of problem has. */
export const manifestSchema = z.strictObject({
  titles: titlesSchema,
  difficulty: z.enum(DIFFICULTIES),
  tags: z.array(slugSchema).max(MAX_TAGS).default([]),
  points: z.int().min(0).max(1000),
  path: z.strictObject({ name: slugSchema, step: z.int().min(1).max(1000) }).optional(),
  limits: limitsSchema.prefault({}),
  /** Of each visible test that has no weight of its own. */
  exampleWeight: weightSchema.optional(),
  rules: codeRulesSchema.optional(),
  /** Whether answers that are written with no reference show the lines that were typed. */
  echo: z.boolean().optional(),
  environment: slugSchema.optional(),
  visualizer: slugSchema.optional(),
});

export type Manifest = z.infer<typeof manifestSchema>;
export type Limits = Manifest["limits"];

export function titleOf(
  slug: string,
  { titles }: Pick<Manifest, "titles">,
  locale: Locale,
): string {
  return translationOf(titles, locale)?.value ?? slug;
}

/** The keys of `problem.yaml`, in the order in which they are written. */
export function withSettings<Common extends { visualizer?: unknown }, Settings extends object>(
  { visualizer, ...common }: Common,
  settings: Settings,
): Common & Settings {
  return { ...common, ...settings, visualizer } as Common & Settings;
}
