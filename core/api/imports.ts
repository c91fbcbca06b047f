import { z } from "zod";
import { slugSchema } from "../problems/manifest.ts";
import { MAX_PROBLEMS } from "../problems/stored-file.ts";

export const importQuerySchema = z.object({
  name: z.string().min(1).max(255).default("problem.zip").describe("Of the uploaded file"),
  slug: slugSchema.optional().describe("In place of the one that the zip gives"),
  replace: z
    .stringbool()
    .default(false)
    .describe("Make it the next version of the problem with its slug"),
  private: z.stringbool().default(false).describe("Exercism's and Moodle's always are"),
  choose: z
    .stringbool()
    .default(false)
    .describe("Of Exercism's or Moodle's, import nothing until the batch is started"),
});
export type ImportQuery = z.infer<typeof importQuerySchema>;

const progressSchema = z.object({
  step: z.enum(["inputs", "submissions", "storing"]),
  done: z.int(),
  total: z.int(),
});
export type ImportProgress = z.infer<typeof progressSchema>;

export const importEventSchema = z.union([
  z.object({
    progress: progressSchema,
    batch: z.string().optional().describe("The id of an import of many problems"),
  }),
  z.object({
    imported: z.object({
      slug: z.string(),
      version: z.int().describe("0 for a problem that awaits its statement, and is not published"),
      warnings: z.array(z.string()),
    }),
  }),
  z.object({ refused: z.string() }),
]);
export type ImportEvent = z.infer<typeof importEventSchema>;

const entryStatusSchema = z
  .enum(["new", "changed", "unchanged", "waiting", "imported", "skipped", "left_out"])
  .describe("`changed` differs from the caller's earlier import with its slug");

const batchEntrySchema = z.object({
  number: z.int(),
  name: z.string(),
  status: entryStatusSchema,
  slug: z.string().optional(),
  takenSlug: z.string().optional().describe("The slug that it asked for, which another has"),
  warnings: z.array(z.string()),
  reason: z.string().optional().describe("Why it is left out"),
});
export type BatchEntry = z.infer<typeof batchEntrySchema>;

export const batchSummarySchema = z.object({
  id: z.string(),
  name: z.string().describe("Of the uploaded file"),
  status: z.enum(["preview", "running", "done"]),
  counts: z.partialRecord(entryStatusSchema, z.int()).describe("Of its entries, by status"),
});
export type BatchSummary = z.infer<typeof batchSummarySchema>;

export const batchSchema = batchSummarySchema.extend({ entries: z.array(batchEntrySchema) });
export type Batch = z.infer<typeof batchSchema>;

export const startRequestSchema = z.object({
  take: z
    .array(z.int().min(1).max(MAX_PROBLEMS))
    .min(1)
    .max(MAX_PROBLEMS)
    .optional()
    .describe("Entries' numbers. By default the new ones, and with `replace` the changed ones"),
  replace: z
    .boolean()
    .default(false)
    .describe("Make a changed one the next version, and not a new problem"),
});
export type StartRequest = z.infer<typeof startRequestSchema>;
