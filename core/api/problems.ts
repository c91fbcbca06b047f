import { z } from "zod";
import { KIND_NAMES } from "../kinds/kinds.ts";
import { LOCALES } from "../locales.ts";
import { codeRulesSchema } from "../problems/code-rules.ts";
import { DIFFICULTIES, titlesSchema } from "../problems/manifest.ts";
import { signatureSchema } from "../problems/signature-schema.ts";
import { AIDS } from "../rounds/rules.ts";
import { inputSchema, proseSchema, valueSchema } from "./common.ts";
import { creditsSchema } from "./credits.ts";
import { stdioDetailsSchema } from "./stdio.ts";
import { unitDetailsSchema } from "./unit.ts";
import { consoleDetailsSchema, transcriptSchema } from "./terminal.ts";

export const problemSummarySchema = z.object({
  slug: z.string(),
  title: z.string(),
  titles: titlesSchema,
  difficulty: z.enum(DIFFICULTIES),
  tags: z.array(z.string()),
  points: z.int(),
  path: z.object({ name: z.string(), step: z.int() }).optional(),
  solved: z.boolean(),
});
export type ProblemSummary = z.infer<typeof problemSummarySchema>;

export const problemSchema = problemSummarySchema.extend({
  kind: z.enum(KIND_NAMES),
  stdio: stdioDetailsSchema
    .optional()
    .describe('Where programs read standard input. An input is then {"stdin": "…"}'),
  unit: unitDetailsSchema.optional().describe("Where tests are written as code"),
  console: consoleDetailsSchema.optional().describe("Where programs talk with a person"),
  signature: signatureSchema,
  limits: z.object({ timeMs: z.int(), memoryMb: z.int(), outputKb: z.int() }),
  rules: codeRulesSchema.optional().describe("How a solution must be written"),
  visualizer: z.string().optional(),
  /** Whether answers other than the expected one can be right. */
  severalAnswers: z.boolean(),
  comparison: z
    .union([
      z.enum(["exact", "unordered", "unordered-deep", "checker"]),
      z.object({ tolerance: z.number() }),
    ])
    .optional()
    .describe("How a function's answers are compared"),
  texts: z
    .object({
      locale: z.enum(LOCALES),
      statement: z.string(),
      constraints: z.string(),
      followUp: z.string(),
      parameters: z.record(z.string(), z.string()),
      returns: z.string(),
    })
    .describe("Sanitized HTML"),
  examples: z.array(
    z.object({
      name: z.string(),
      input: inputSchema,
      expected: valueSchema,
      transcript: transcriptSchema.optional(),
      explanation: z.string().describe("Sanitized HTML"),
    }),
  ),
  files: z
    .array(z.object({ name: z.string(), start: z.string(), url: z.string() }))
    .optional()
    .describe("Those that a solution finds in its working folder"),
  credits: creditsSchema.optional(),
  hiddenTestCount: z.int(),
  hintCount: z.int(),
  roundId: z.string().optional().describe("An open round of yours that holds the problem"),
  examId: z.string().optional().describe("That round, if it is an exam"),
  closedExamId: z.string().optional().describe("That round, while you sit it with a closed book"),
  withheld: z.array(z.enum(AIDS)).optional().describe("Until the rounds that hold it end"),
  awaitsRelease: z.boolean().optional().describe("Some stay withheld until results are released"),
  languages: z.array(
    z.object({
      id: z.string(),
      name: z.string(),
      starterCode: z.string(),
      unavailable: z.string().optional().describe("Why this language is off"),
      isTraceable: z.boolean().optional().describe("Its runs can be recorded, by POST /traces"),
      isUnfit: z
        .boolean()
        .optional()
        .describe("It is off because it can't hold the problem's types"),
    }),
  ),
});
export type Problem = z.infer<typeof problemSchema>;

export const hintsSchema = z.object({ opened: z.array(proseSchema) });
export type Hints = z.infer<typeof hintsSchema>;

const editorialPartSchema = z.union([
  z.object({ html: z.string() }),
  z.object({ solutions: z.array(z.object({ language: z.string(), html: z.string() })) }),
]);
export type EditorialPart = z.infer<typeof editorialPartSchema>;

export const editorialSchema = z.object({
  sections: z.array(
    z.object({
      name: z.enum(["editorial", "mistakes", "faq"]),
      locale: z.enum(LOCALES),
      parts: z.array(editorialPartSchema),
    }),
  ),
});
export type Editorial = z.infer<typeof editorialSchema>;

export interface StudyPath {
  name: string;
  title: string;
  summary: string;
  /** Of one that an instructor made, seen or not. Problems name a bundled one themselves. */
  steps?: string[];
}

/** A problem that can go in a round or a study path. */
export interface ProblemChoice {
  slug: string;
  title: string;
  otherTitles: string[];
  tags: string[];
  isPublic: boolean;
}
