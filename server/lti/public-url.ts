import { Refusal } from "#core/messages/refusal.ts";
import type { Site } from "../platform/site/site.ts";

export function requirePublicUrl({ settings }: Site): string {
  if (settings.publicUrl) return settings.publicUrl;
  throw new Refusal("conflict", { key: "errors.ltiNeedsPublicUrl" });
}
