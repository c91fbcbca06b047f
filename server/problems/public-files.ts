import { openAsBlob } from "node:fs";
import path from "node:path";
import { Refusal } from "#core/messages/refusal.ts";
import type { ProblemSource } from "#core/problems/problem.ts";
import type { StoredFile } from "#core/problems/stored-file.ts";
import { typedFile } from "#judge";
import type { Caller } from "../platform/site/site.ts";
import { findProblem } from "./find-problem.ts";

const MEDIA_TYPES = new Map(
  Object.entries({
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".jpeg": "image/jpeg",
    ".gif": "image/gif",
    ".webp": "image/webp",
    ".svg": "image/svg+xml",
    ".pdf": "application/pdf",
  }),
);

/** A version never changes, so its files are hashed once. */
const hashed = new WeakMap<object, [name: string, file: StoredFile][]>();

export function hashedGivenFiles({
  givenFiles,
}: ProblemSource): [name: string, file: StoredFile][] {
  if (!givenFiles) return [];
  const files =
    hashed.get(givenFiles) ??
    Object.entries(givenFiles).map(([name, text]): [string, StoredFile] => [name, typedFile(text)]);
  hashed.set(givenFiles, files);
  return files;
}

/** A statement's image or PDF, an attachment or a given file. No other file of a problem can be had this way. */
export async function getPublicFile(caller: Caller, slug: string, sha256: string): Promise<File> {
  const problem = await findProblem(caller, slug);
  const pdfs = Object.values(problem.pdfs).map((file) => [`${slug}.pdf`, file] as const);
  const named = [
    ...pdfs,
    ...Object.entries(problem.images),
    ...Object.entries(problem.attachments),
    ...hashedGivenFiles(problem),
  ];
  const found = named.find(([, one]) => one.sha256 === sha256);
  if (!found) throw new Refusal("not_found", { key: "errors.noSuchFile" });
  const [name, file] = found;
  const type = MEDIA_TYPES.get(path.extname(name).toLowerCase()) ?? "application/octet-stream";
  const content = await openAsBlob(await caller.site.judge.files.pathOf(file));
  return new File([content], path.posix.basename(name).replace(/[^\w.-]/g, "_"), { type });
}
