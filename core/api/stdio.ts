import { z } from "zod";
import { creditsSchema } from "./credits.ts";

export const stdioDetailsSchema = z.object({
  isInteractive: z.boolean(),
  answersOwnInputs: z
    .boolean()
    .describe("Whether a reference solution gives their expected output"),
  bestScore: z.number().optional(),
  samples: z.array(
    z.union([
      z.object({ input: z.string(), output: z.string() }),
      z.object({ interaction: z.string() }),
    ]),
  ),
  statementLanguage: z.string().optional().describe("Where it is none of the site's"),
  pdf: z.string().optional(),
  attachments: z.array(z.object({ name: z.string(), url: z.string() })),
  credits: creditsSchema,
});
export type StdioDetails = z.infer<typeof stdioDetailsSchema>;
