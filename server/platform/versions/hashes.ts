import { hash } from "node:crypto";
import type { TextSources } from "#core/problems/rendered-texts.ts";
import { PROBLEM_FORMAT } from "#core/storage/formats.ts";

/** What a version's texts are rendered from, and the hash that the rendering is stored under. */
export function renderingOf({ slug, content, images, solutions }: TextSources): {
  sources: TextSources;
  sourceHash: string;
} {
  const sources = { slug, content, images, solutions };
  return { sources, sourceHash: hash("sha256", JSON.stringify(sources)) };
}

/** An upgrade may move things between a version's two columns, so they are decoded as one. */
export function wholeDocument(row: { manifest: string; document: string }): string {
  return `{"manifest":${row.manifest},${row.document.slice(1)}`;
}

/** Of the blobs, files and rendering that a stored problem needs. Anything like a hash counts. */
export function hashesIn(document: string): string[] {
  const named = new Set(document.match(/\b[0-9a-f]{64}\b/g));
  return [...named, renderingOf(PROBLEM_FORMAT.decode(document)).sourceHash];
}
