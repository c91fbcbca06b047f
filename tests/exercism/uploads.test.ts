import { expect, it, vi } from "vitest";
import { importQuerySchema } from "#core/api/imports.ts";
import { dropBatch, getBatch, listBatches, startBatch } from "#server/authoring/batches/batches.ts";
import { uploadProblem } from "#server/authoring/upload-problem.ts";
import { getProblem } from "#server/learning/get-problem.ts";
import { publishVersion } from "#server/problems/publish-version.ts";
import { zipped } from "../icpc/packages.ts";
import { useOpenSite } from "../server/use-open-site.ts";
import { mixedTrack, PYTHON, track } from "./exercises.ts";

const { site, newCaller, visitor } = useOpenSite();

async function upload(caller, files, query = {}) {
  const zip = await zipped(files, "orchard-main/");
  const body = () => ReadableStream.from([zip]).values();
  return Array.fromAsync(uploadProblem(caller, body, importQuerySchema.parse(query)));
}

async function preview(caller, files) {
  const [{ batch }] = await upload(caller, files, { choose: "true" });
  return getBatch(caller, batch);
}

async function finish(caller, { id }, request = {}) {
  await startBatch(caller, id, { replace: false, ...request });
  await vi.waitUntil(async () => (await getBatch(caller, id)).status === "done", 60_000);
  return getBatch(caller, id);
}

const outline = ({ entries }) =>
  entries.map(({ slug, name, status }) => `${slug ?? name} ${status}`);
const slugsOf = async ({ actor }) =>
  (await site.db.problem.findMany({ where: { ownerId: actor.id } })).map(({ slug }) => slug).sort();

it("previews a track, and imports what is chosen and sound, in private", async () => {
  const ada = await newCaller("instructor");
  const batch = await preview(ada, mixedTrack("a"));
  expect(outline(batch)).toEqual([
    "python-a-crates new",
    "python-a-done new",
    "python-a-torn new",
    "a-unset left_out",
  ]);
  expect(await slugsOf(ada)).toEqual([]);
  await expect(getBatch(await newCaller("instructor"), batch.id)).rejects.toThrow("no longer here");

  await startBatch(ada, batch.id, { take: [1, 2, 4], replace: false });
  // A second click changes nothing.
  const done = await finish(ada, batch, { take: [3] });
  expect(done.counts).toEqual({ imported: 1, left_out: 2, skipped: 1 });
  expect(done.entries[1].reason).toContain("starter");
  expect(await slugsOf(ada)).toEqual(["python-a-crates"]);
  expect((await getProblem(ada, "python-a-crates")).credits.license).toBe("MIT");
  await expect(getProblem(visitor, "python-a-crates")).rejects.toThrow();
  expect(await site.db.importEntry.count({ where: { document: { not: null } } })).toBe(0);

  await dropBatch(ada, batch.id);
  expect(await listBatches(ada)).toEqual({ rows: [] });
});

it("gives each of two instructors their own, once, however often they upload", async () => {
  const [ada, ben] = [await newCaller("instructor"), await newCaller("instructor")];
  const files = track({ b: PYTHON, c: PYTHON });
  const runs = await Promise.all([ada, ben, ben].map((caller) => upload(caller, files)));
  for (const events of runs) expect(events.filter((event) => event.imported)).toHaveLength(2);
  const [hers, his] = [await slugsOf(ada), await slugsOf(ben)];
  expect([...hers, ...his].sort()).toEqual(["python-b", "python-b-2", "python-c", "python-c-2"]);
  expect(outline(await preview(ben, files))).toEqual(his.map((slug) => `${slug} unchanged`));

  const { entries } = await preview(await newCaller("instructor"), files);
  expect(entries[0]).toMatchObject({ status: "new", slug: "python-b-3", takenSlug: "python-b" });
});

it("undoes no edit, and replaces a changed problem only if asked", async () => {
  const ada = await newCaller("instructor");
  const files = track({ d: PYTHON });
  expect((await upload(ada, files, { private: "false" })).at(-1)).toHaveProperty("imported");
  const { versionHash, isPublic } = await site.db.problem.findUnique({
    where: { slug: "python-d" },
  });
  expect(isPublic).toBe(false);
  const edited = { ...(await site.versions.get(versionHash)), hash: "e".repeat(64) };
  await site.versions.put(edited);
  await site.db.$transaction((tx) => publishVersion(tx, edited, edited.hash));
  expect(outline(await preview(ada, files))).toEqual(["python-d unchanged"]);

  const worded = (text) => preview(ada, track({ d: { ...PYTHON, ".docs/instructions.md": text } }));
  expect(outline(await finish(ada, await worded("One.")))).toEqual(["python-d skipped"]);
  expect(outline(await finish(ada, await worded("One."), { take: [1] }))).toEqual([
    "python-d-2 imported",
  ]);
  expect(outline(await finish(ada, await worded("Two."), { replace: true }))).toEqual([
    "python-d imported",
  ]);
  expect((await getProblem(ada, "python-d")).texts.statement).toContain("Two.");
});

it("stores nothing past the quota, or of a broken file", async () => {
  const ada = await newCaller("instructor");
  const files = track({ e: PYTHON, f: PYTHON });
  await expect(upload(ada, { ...files, "config.json": "{\n\n]" })).rejects.toThrow("config.json:3");
  const batch = await preview(ada, files);
  await site.db.charge.create({ data: { hash: "full", userId: ada.actor.id, kilobytes: 2 ** 30 } });
  expect((await finish(ada, batch)).counts).toEqual({ left_out: 2 });
  expect(await slugsOf(ada)).toEqual([]);
});
