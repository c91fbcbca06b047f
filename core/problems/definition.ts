import { z } from "zod";
import { MAX_SOURCE_BYTES } from "../judging/program.ts";
import { VERDICTS } from "../judging/verdict.ts";
import { consoleSchema } from "../kinds/console/settings.ts";
import { functionManifestSchema } from "../kinds/function/settings.ts";
import { stdioLimitsSchema } from "../kinds/stdio/limits.ts";
import { unitSchema } from "../kinds/unit/settings.ts";
import { LOCALES } from "../locales.ts";
import { rule } from "../messages/rule.ts";
import { fitsGivenFileLimits, isPlainFileName } from "./given-files.ts";
import { inFolderOrder, MAX_HINTS } from "./problem.ts";
import { TOOL_LANGUAGES, toolOf, TOOLS, toolsFrom } from "./tools.ts";

const MAX_TEXT_CHARACTERS = 60_000;

/** As it would be read back from a file, so that an exported problem imports to the same version. */
function asInFile(text: string): string {
  return text
    .toWellFormed()
    .replaceAll("\0", "")
    .replace(/^\uFEFF+/, "")
    .replace(/\r\n?/g, "\n");
}

export const markdownSchema = z.string().max(MAX_TEXT_CHARACTERS).overwrite(asInFile).trim();

const sourceSchema = z
  .string()
  .overwrite(asInFile)
  .refine(
    (source) => new TextEncoder().encode(source).length <= MAX_SOURCE_BYTES,
    rule("sourceSize"),
  );

const labelsSchema = z
  .record(z.string().min(1).max(64), z.string().overwrite(asInFile))
  .refine((labels) => JSON.stringify(labels).length <= 20_000, rule("labelsSize"))
  .default({});

const contentSchema = z.object({
  statement: markdownSchema,
  constraints: markdownSchema.default(""),
  hints: z
    .array(markdownSchema)
    .max(MAX_HINTS)
    .overwrite((hints) => hints.filter(Boolean))
    .default([]),
  editorial: markdownSchema.default(""),
  mistakes: markdownSchema.default(""),
  faq: markdownSchema.default(""),
  followUp: markdownSchema.default(""),
  parameters: labelsSchema,
  returns: z.string().max(2000).overwrite(asInFile).default(""),
  examples: labelsSchema,
  messages: labelsSchema,
});

const programSchema = z.object({ language: z.string().max(32), source: sourceSchema });

const solutionSchema = programSchema
  .extend({
    path: z
      .string()
      .max(200)
      .regex(/^solutions\/\w+\/(?!\.|__)[^/\\\p{Cc}]+$/u, rule("solutionPath")),
    expected: z.enum(VERDICTS),
  })
  .refine(
    ({ path, expected }) => path.startsWith(`solutions/${expected}/`),
    rule("solutionFolder"),
  );

/** What the web editor writes: a problem but for its tests. */
export const definitionSchema = z.object({
  manifest: functionManifestSchema.extend({ limits: stdioLimitsSchema.prefault({}) }),
  outputArgs: z
    .array(z.string().max(200))
    .max(50)
    .optional()
    .describe(
      "Only where programs read standard input: the flags of the comparison or the validator",
    ),
  unit: unitSchema(z.string().overwrite(asInFile))
    .optional()
    .describe("Only where tests are written as code"),
  console: consoleSchema.optional().describe("Only in a console problem"),
  content: z.partialRecord(z.enum(LOCALES), contentSchema),
  reference: programSchema,
  validator: sourceSchema.optional(),
  generator: sourceSchema.optional(),
  checker: sourceSchema.optional(),
  toolLanguages: z
    .partialRecord(z.enum(TOOLS), z.enum(TOOL_LANGUAGES))
    .optional()
    .describe("A tool that is not named is TypeScript"),
  languages: z
    .array(z.string().max(32))
    .max(50)
    .optional()
    .describe("The only ones that it may be solved in; empty for all"),
  starters: z
    .record(z.string().max(32), sourceSchema)
    .optional()
    .describe("By language, in place of the usual starter code"),
  files: z
    .record(z.string(), z.string().overwrite(asInFile))
    .refine((files) => Object.keys(files).every(isPlainFileName), rule("givenFileName"))
    .refine(fitsGivenFileLimits, rule("givenFilesSize"))
    .optional()
    .describe("Texts by name, which learners see and solutions may read"),
  solutions: z
    .array(solutionSchema)
    .max(100)
    .refine(
      (solutions) =>
        new Set(solutions.map(({ path }) => path.toLowerCase())).size === solutions.length,
      rule("solutionsDiffer"),
    )
    .overwrite(inFolderOrder)
    .default([]),
});
export type Definition = z.infer<typeof definitionSchema>;

type SharedParts = Omit<Definition, "manifest" | "outputArgs">;

/** The parts that a definition and a problem share, and that are the same in every kind. */
export function sharedParts(whole: SharedParts): SharedParts {
  const { content, reference, solutions } = whole;
  return { content, reference, ...toolsFrom((tool) => toolOf(whole, tool)), solutions };
}
