import { z } from "zod";

export const unitDetailsSchema = z.object({
  module: z.string().describe("The name that the tests import a solution by"),
  testFiles: z.array(z.object({ name: z.string(), text: z.string() })).describe("The visible ones"),
});
export type UnitDetails = z.infer<typeof unitDetailsSchema>;
