import { createReadStream, globSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { importQuerySchema } from "#core/api/imports.ts";
import { uploadProblem } from "#server/authoring/upload-problem.ts";
import { findProblem } from "#server/problems/find-problem.ts";
import { useOpenSite } from "./use-open-site.ts";

const { newCaller } = useOpenSite();
const RELEASED = globSync("tests/server/fixtures/*-problems.json").flatMap((list) =>
  JSON.parse(readFileSync(list, "utf8")),
);

// Importing judges the filed solutions, and the hash stands for all that the problem holds.
it.each(RELEASED)("imports $file as its release did", async ({ file, slug, hash }) => {
  const instructor = await newCaller("instructor");
  const body = () => createReadStream(new URL(`fixtures/${file}`, import.meta.url));
  const query = importQuerySchema.parse({ slug });
  const events = await Array.fromAsync(uploadProblem(instructor, body, query));
  expect(events.at(-1)).toEqual({ imported: { slug, version: 1, warnings: [] } });
  expect((await findProblem(instructor, slug)).hash.slice(0, 12)).toBe(hash);
});
