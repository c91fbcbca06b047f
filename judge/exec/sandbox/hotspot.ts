import { z } from "zod";
import { clipped, parseUntrusted } from "./protocol.ts";

/**
 * Where a `profiled` program's time went. It runs for a while, and is then watched for as long. This
 * is the innermost loop that it never left meanwhile, or a function that never returned and kept
 * calling itself, or else the line that it stood at.
 */
const hotspotSchema = z.object({
  kind: z.enum(["loop", "recursion", "line"]),
  line: z.int().positive(),
  /** The function's. */
  name: clipped(100).optional(),
});

export type Hotspot = z.infer<typeof hotspotSchema>;

/** From an outcome's `trace`, which is empty if the program ended first, and which it can forge. */
export function readHotspot(trace: string): Hotspot | undefined {
  return parseUntrusted(hotspotSchema, trace);
}
