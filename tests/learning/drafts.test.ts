import { afterEach, describe, expect, it, vi } from "vitest";
import { datedCodeSchema } from "#core/api/my-work.ts";
import { MAX_EARLIER } from "#core/learning/history.ts";
import { choose, edit, replace } from "#core/learning/local-draft.ts";
import { newestLanguages } from "#core/learning/local-work.ts";
import { OWN_TESTS } from "#core/learning/own-tests.ts";
import { getDraftHistory, listDrafts } from "#server/learning/drafts.ts";
import { saveDatedCode, saveDraft } from "#server/learning/save-draft.ts";
import { useOpenSite } from "../server/use-open-site.ts";
import { Device, SLUG } from "./device.ts";

const { site, newCaller } = useOpenSite();
afterEach(() => vi.useRealTimers());

const HOUR_MS = 3_600_000;
const FIRST = { revision: 0, edits: 0, earlier: [] };

async function twoDevices() {
  const learner = await newCaller();
  return [await new Device(learner).readPage(), await new Device(learner).readPage()];
}

async function write(device: Device, source: string, part = "python") {
  device.change(part, (draft) => edit(draft, source));
  await device.save();
}

/** The text on top, and then the earlier ones. */
async function textsOf(learner) {
  const { draft, earlier } = await getDraftHistory(learner, SLUG, "python");
  return [draft, ...earlier].map(({ source }) => source);
}

it("shows a tab that comes back the newer code", async () => {
  const [laptop, phone] = await twoDevices();
  await write(laptop, "old");
  await write(await phone.readPage(), "newer");
  await laptop.readPage();
  expect(laptop.shown("python")).toMatchObject({ source: "newer", rival: undefined });
});

it("keeps both texts where both changed, before the choice and after it", async () => {
  const [laptop, phone] = await twoDevices();
  await write(laptop, "old");
  await write(await phone.readPage(), "old, and more");
  await write(laptop, "old ");
  expect(laptop.shown("python")).toMatchObject({ rival: { source: "old, and more" } });
  expect(await textsOf(laptop.cookie)).toEqual(["old, and more", "old ", "old"]);

  laptop.change("python", (draft) => choose(draft, draft.source));
  await laptop.save();
  expect((await textsOf(laptop.cookie)).slice(0, 2)).toEqual(["old ", "old, and more"]);
});

it("knows the newest language, though the site's clock went back", async () => {
  const [laptop, phone] = await twoDevices();
  await write(laptop, "first", "python");
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() - HOUR_MS });
  await write(phone, "second", "javascript");
  await write(phone, '[{"board":"[]"}]', OWN_TESTS);
  expect(newestLanguages((await laptop.readPage()).work)).toEqual(["javascript", "python"]);
});

it("keeps what a reset replaced, though it was never sent, and not each step of typing", async () => {
  const [laptop] = await twoDevices();
  for (const source of ["a", "ab", "abc"]) await write(laptop, source);
  laptop.change("python", (draft) => replace(edit(draft, "abcd"), "abc, the starter"));
  await laptop.save();
  expect(await textsOf(laptop.cookie)).toEqual(["abc, the starter", "abcd"]);
});

it("keeps only the latest earlier texts", async () => {
  const learner = await newCaller();
  for (let revision = 0; revision < MAX_EARLIER.kept + 5; revision++) {
    await saveDraft(learner, SLUG, "python", { ...FIRST, revision, source: `${revision}.` });
  }
  const texts = await textsOf(learner);
  expect([texts.length, texts[0], texts.at(-1)]).toEqual([MAX_EARLIER.kept + 1, "34.", "4."]);
});

it("joins the own tests of two devices without asking", async () => {
  const [laptop, phone] = await twoDevices();
  await write(phone, '[{"board":"1"},{"board":"2"}]', OWN_TESTS);
  await write(laptop, '[{"board":"2"},{"board":"3"}]', OWN_TESTS);
  await laptop.save();
  const boards = JSON.parse((await phone.readPage()).shown(OWN_TESTS).source);
  expect(boards.map(({ board }) => board).sort()).toEqual(["1", "2", "3"]);
});

it("refuses work that was queued for another account", async () => {
  const [first, second] = [await newCaller(), await newCaller()];
  const save = { ...FIRST, source: "mine", userId: first.actor.id };
  await expect(saveDraft(second, SLUG, "python", save)).rejects.toMatchObject({
    kind: "forbidden",
  });
  expect(await listDrafts(second, SLUG)).toEqual([]);
});

it.each([
  ["python", { source: "x".repeat(129 * 1024) }, "errors.sourceTooLarge"],
  ["python", { source: "", earlier: ["x".repeat(129 * 1024)] }, "errors.sourceTooLarge"],
  ["cobol", { source: "" }, "errors.unknownLanguage"],
  [OWN_TESTS, { source: "[" }, "errors.notOwnTests"],
  [OWN_TESTS, { source: '[{"board":1}]' }, "errors.notOwnTests"],
  [OWN_TESTS, { source: `[{"board":"${"x".repeat(129 * 1024)}"}]` }, "errors.ownTestsTooLarge"],
])("refuses a bad save of %s (%#)", async (part, save, key) => {
  const saving = saveDraft(await newCaller(), SLUG, part, { ...FIRST, ...save });
  await expect(saving).rejects.toMatchObject({ reason: { key } });
});

it("lets a problem go together with its drafts and their earlier texts", async () => {
  const learner = await newCaller();
  const { versionHash } = await site.db.problem.findUniqueOrThrow({ where: { slug: SLUG } });
  await site.db.problem.create({ data: { slug: "passing", versionHash, points: 1 } });
  await saveDraft(learner, "passing", "python", { ...FIRST, source: "b", earlier: ["a"] });
  await site.db.problem.delete({ where: { slug: "passing" } });
  expect(await site.db.earlierDraft.count({ where: { userId: learner.actor.id } })).toBe(0);
});

describe("a save with a date and no revision", () => {
  const save = (learner, source: string, hours = 0) => {
    const editedAt = new Date(Date.now() + hours * HOUR_MS).toISOString();
    return saveDatedCode(learner, SLUG, { language: "python", source, editedAt });
  };

  it("destroys neither the text that it replaces nor itself", async () => {
    const learner = await newCaller();
    await save(learner, "first", -2);
    await save(learner, "second");
    await save(learner, "from a slow clock", -1);
    expect(await textsOf(learner)).toEqual(["second", "from a slow clock", "first"]);
  });

  it("takes a date that a database can't hold", async () => {
    const learner = await newCaller();
    const code = { language: "python", source: "first", editedAt: "0000-01-01T00:00:00Z" };
    await saveDatedCode(learner, SLUG, datedCodeSchema.parse(code));
    expect(await textsOf(learner)).toEqual(["first"]);
  });

  it("is not held back by a fast clock, or by the site's going back", async () => {
    const learner = await newCaller();
    await save(learner, "from a fast clock", 1);
    await save(learner, "second");
    vi.useFakeTimers({ toFake: ["Date"], now: Date.now() - HOUR_MS });
    await save(learner, "third", 1);
    await save(learner, "fourth");
    expect(await textsOf(learner)).toEqual(["fourth", "third", "second", "from a fast clock"]);
  });
});
