import { z } from "zod";

export const creditsSchema = z.object({
  authors: z.array(z.string()),
  sources: z.array(z.object({ name: z.string(), url: z.string().optional() })),
  license: z.string(),
  rightsOwner: z.string().optional(),
  licenseText: z.string().optional(),
});
