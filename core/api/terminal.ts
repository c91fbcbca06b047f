import { z } from "zod";

export const transcriptSchema = z
  .array(z.object({ role: z.enum(["output", "prompt", "input"]), text: z.string() }))
  .describe("What a person at the terminal sees, in order. Absent for a long run");
