import { z } from "zod";

export const transcriptSchema = z
  .array(z.object({ role: z.enum(["output", "prompt", "input"]), text: z.string() }))
  .describe("What a person at the terminal sees, in order. Absent for a long run");

export const consoleDetailsSchema = z.object({
  compare: z
    .object({ case: z.boolean(), prompts: z.boolean(), trailingSpaces: z.boolean() })
    .describe("Which differences count"),
  answersOwnInputs: z
    .boolean()
    .describe("Whether a reference solution gives their expected output"),
  echo: z.boolean().optional().describe("Whether expected outputs show the lines that are typed"),
});
export type ConsoleDetails = z.infer<typeof consoleDetailsSchema>;
