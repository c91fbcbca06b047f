import { z } from "zod";

export const erasurePreviewSchema = z.object({
  name: z.string(),
  signInName: z.string(),
  isLastAdmin: z.boolean().describe("If so, they can't be erased"),
  erased: z.object({
    submissions: z.int(),
    solves: z.int(),
    savedCode: z.int(),
    classes: z.int().describe("Their places in these"),
    overrides: z.int(),
    sittings: z.int(),
    conversations: z.int(),
    lmsIdentities: z.int(),
  }),
  kept: z
    .object({ comments: z.int().describe("Written as staff"), auditEntries: z.int() })
    .describe("Without their name"),
  handedOver: z.object({ problems: z.int(), classes: z.int(), studyPaths: z.int() }),
});
export type ErasurePreview = z.infer<typeof erasurePreviewSchema>;
