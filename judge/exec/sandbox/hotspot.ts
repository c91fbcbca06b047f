import { z } from "zod";

/**
 * Where a `profiled` program's time went, as JSON in its outcome's `trace`. It is watched for the
 * second half of that time: this is the innermost loop that it never left, or a function that never
 * returned and kept calling itself, or else the line that it stood at.
 */
export const hotspotSchema = z.object({
  kind: z.enum(["loop", "recursion", "line"]),
  line: z.int().positive(),
  /** The function's. */
  name: z.string().max(200).optional(),
});

export type Hotspot = z.infer<typeof hotspotSchema>;
