import { z } from "zod";
import { VERDICTS } from "../judging/verdict.ts";
import { KIND_NAMES, WRITABLE_KINDS } from "../kinds/kinds.ts";
import { definitionSchema } from "../problems/definition.ts";
import { slugSchema, titlesSchema } from "../problems/manifest.ts";
import { CHOICES, clashSchema } from "../problems/merging/clash.ts";
import { VISIBILITIES } from "../problems/problem.ts";
import { signatureSchema } from "../problems/signature-schema.ts";
import { TEST_NOTES } from "../problems/test-notes.ts";
import { instantSchema } from "./common.ts";

export const newProblemSchema = z.object({
  slug: slugSchema,
  titles: titlesSchema,
  kind: z.enum(WRITABLE_KINDS).default("function"),
  signature: signatureSchema.optional().describe("Needed for a function, and only for that"),
  language: z.string().max(32).default("typescript").describe("Of the reference solution"),
  isPublic: z.boolean().default(true),
});
export type NewProblem = z.infer<typeof newProblemSchema>;

export const editableProblemSchema = z.object({
  slug: z.string(),
  title: z.string(),
  owner: z.string().nullable().describe("Null for a problem that every instructor may edit"),
  isPublic: z.boolean(),
  version: z.int().describe("The number of the current version; 0 until one is published"),
  hasDraft: z.boolean(),
});
export type EditableProblem = z.infer<typeof editableProblemSchema>;

export const draftRevisionSchema = z.string().max(64);

export const draftStateSchema = z.object({
  slug: z.string(),
  title: z.string(),
  kind: z.enum(KIND_NAMES),
  revision: draftRevisionSchema.describe("Of the whole draft: for publishing or discarding it"),
  version: z.int().describe("The number of the current version; 0 until one is published"),
  edited: z
    .object({ by: z.string(), at: instantSchema })
    .nullable()
    .describe("Null if nothing awaits publishing"),
  testCounts: z.record(z.enum(VISIBILITIES), z.int()),
  clashes: z
    .array(clashSchema)
    .describe(
      "Where the draft (ours) and a version published since (theirs) changed the same thing",
    ),
});
export type DraftState = z.infer<typeof draftStateSchema>;

export const resolutionSchema = z.object({
  revision: draftRevisionSchema,
  choices: z.record(z.string().max(1000), z.enum(CHOICES)).describe("By the id of each clash"),
});
export type Resolution = z.infer<typeof resolutionSchema>;

export const savedDefinitionSchema = z.object({
  revision: draftRevisionSchema.describe(
    "As it was read. Saving is refused if another editor has saved since",
  ),
  definition: definitionSchema,
});
export type SavedDefinition = z.infer<typeof savedDefinitionSchema>;

export const verificationSchema = z.object({
  revision: draftRevisionSchema,
  ok: z.boolean(),
  faults: z.array(z.string()).describe("These forbid publishing"),
  warnings: z.array(z.string()).describe("Filed wrong solutions that don't get their verdict"),
  notices: z.array(z.string()).describe("What learners would go without. These forbid nothing"),
  changedAnswers: z.array(z.string()).describe("Published tests whose expected value changes"),
  solutions: z.array(
    z.object({
      path: z.string(),
      expected: z.enum(VERDICTS),
      verdict: z.enum(VERDICTS).nullable(),
    }),
  ),
});
export type Verification = z.infer<typeof verificationSchema>;

export const publishRequestSchema = z.object({
  revision: draftRevisionSchema,
  note: z.string().trim().max(500).optional(),
  despiteWarnings: z.boolean().default(false),
});
export type PublishRequest = z.infer<typeof publishRequestSchema>;

export const publishedSchema = z.object({ version: z.int() });
export type Published = z.infer<typeof publishedSchema>;

export const checkRequestSchema = z.object({
  publish: publishRequestSchema.optional().describe("Publish the draft if it verifies"),
});
export type CheckRequest = z.infer<typeof checkRequestSchema>;

const draftCheckSchema = z.object({
  status: z.enum(["running", "checked", "published", "refused"]),
  revision: draftRevisionSchema.describe("Of the draft, as it was when the check began"),
  publishes: z.boolean().describe("Whether it was asked to"),
  progress: z
    .object({ step: z.enum(["answers", "solutions", "storing"]), percent: z.int() })
    .optional()
    .describe("While it runs"),
  verification: verificationSchema.optional(),
  version: z.int().optional().describe("The number of the one that it published"),
  refusal: z.string().optional(),
});
export type DraftCheck = z.infer<typeof draftCheckSchema>;

export const latestCheckSchema = z.object({ check: draftCheckSchema.nullable() });
export type LatestCheck = z.infer<typeof latestCheckSchema>;

export const versionRowSchema = z.object({
  number: z.int(),
  hash: z.string(),
  at: instantSchema,
  author: z.string().optional(),
  reason: z.string(),
  note: z.string().optional(),
  remark: z.string().optional().describe("Where an upgrade clashed with the site's own changes"),
});
export type VersionRow = z.infer<typeof versionRowSchema>;

const testSideSchema = z.object({
  name: z.string(),
  visibility: z.enum(VISIBILITIES),
  input: z.string(),
  expected: z.string().optional(),
  ...TEST_NOTES,
});

export const differenceSchema = z.object({
  files: z.array(
    z.object({ path: z.string(), lines: z.array(z.string()).describe("Of a unified diff") }),
  ),
  tests: z.array(z.object({ before: testSideSchema.optional(), after: testSideSchema.optional() })),
  testsReordered: z.boolean(),
});
export type Difference = z.infer<typeof differenceSchema>;

export const sharingSchema = z.object({
  isPublic: z.boolean(),
  owner: z.string().nullable(),
  mayShare: z.boolean(),
  mayDelete: z.boolean().describe("While nothing depends on it"),
  archived: z.boolean(),
  editors: z.array(z.object({ id: z.string(), name: z.string(), email: z.string() })),
});
export type Sharing = z.infer<typeof sharingSchema>;
