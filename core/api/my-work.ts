import { z } from "zod";
import { MAX_EARLIER } from "../learning/history.ts";
import { idSchema, instantSchema } from "./common.ts";

const countSchema = z.int().min(0).max(1_000_000_000);

export const partSchema = z
  .string()
  .regex(/^[\w-]{1,32}$/)
  .describe("A language, or `tests` for your own tests");

export const ownTestsSchema = z.array(z.record(z.string(), z.string()));

export const draftSchema = z.object({
  part: partSchema,
  source: z.string(),
  revision: z.int().describe("Rises with each change to any of your drafts of the problem"),
  writer: z.string(),
  edits: z.int(),
});
export type Draft = z.infer<typeof draftSchema>;

/** What an account holds for a problem when a page is read. */
export interface AccountWork {
  userId: string;
  drafts: Draft[];
}

export const draftSaveSchema = z.object({
  source: z
    .string()
    .describe("At most 128 KB. For `tests`, a JSON list with a text for each parameter"),
  revision: countSchema.describe("The one that the text is based on, or 0 for none"),
  userId: idSchema.optional().describe("Whose work it is. Anyone else is refused"),
  closedExamId: idSchema
    .nullish()
    .describe(
      "The closed-book exam that it was written in, or null. Such an exam takes only its own",
    ),
  writer: idSchema
    .optional()
    .describe("Names your copy, whose saves then follow each other even if a reply is lost"),
  edits: countSchema.default(0).describe("Rises with each of the writer's saves"),
  earlier: z
    .array(z.string())
    .max(MAX_EARLIER.unsent)
    .default([])
    .describe("Replaced texts to keep, oldest first"),
});
export type DraftSave = z.infer<typeof draftSaveSchema>;

export const draftHistorySchema = z.object({
  draft: draftSchema.optional(),
  earlier: z
    .array(z.object({ source: z.string(), keptAt: instantSchema }))
    .describe("Newest first"),
});
export type DraftHistory = z.infer<typeof draftHistorySchema>;

export const datedCodeSchema = z.object({
  language: z.string().max(32),
  source: z.string(),
  // PostgreSQL has no year 0.
  editedAt: instantSchema.overwrite((at) => (at < "1970" ? new Date(0).toISOString() : at)),
});
export type DatedCode = z.infer<typeof datedCodeSchema>;
