import { expect, it, vi } from "vitest";
import { newProblemSchema } from "#core/api/authoring.ts";
import { createProblem } from "#server/authoring/create-problem.ts";
import { getDefinition, saveDefinition } from "#server/authoring/draft/definition.ts";
import { discardDraft, getDraftState } from "#server/authoring/draft/draft-state.ts";
import { storeVersion } from "#server/authoring/problem-quota.ts";
import { saveDraft } from "#server/learning/save-draft.ts";
import { bytesOfProblems, bytesOfWork } from "#server/platform/database/stored-bytes.ts";
import { WorkQuota } from "#server/platform/services/work-quota.ts";
import { findProblem } from "#server/problems/find-problem.ts";
import { run } from "#server/submissions/run.ts";
import { submit } from "#server/submissions/submit.ts";
import { refusal } from "../rounds/fixtures.ts";
import { RIGHT_SUDOKU } from "../site/attempts.ts";
import { useOpenSite } from "./use-open-site.ts";

const { site, newCaller } = useOpenSite({ MIZAN_QUOTA_MB: "1" });
const MB = 2 ** 20;
const save = (caller, source, earlier = []) =>
  saveDraft(caller, "valid-sudoku", "javascript", { source, revision: 0, edits: 0, earlier });

it("refuses an account that has filled it, keeps its work, and lets it run and others store", async () => {
  const caller = await newCaller();
  const userId = caller.actor.id;
  await submit(caller, RIGHT_SUDOKU);
  await vi.waitUntil(() => site.db.solve.count({ where: { userId } }), 30_000);
  const { grading } = await site.db.judging.findFirst({ where: { submission: { userId } } });
  expect(await bytesOfWork(site.db, userId)).toBe(
    1024 + Buffer.byteLength(RIGHT_SUDOKU.source + grading),
  );

  // Two bytes a letter.
  const texts = Array.from({ length: 9 }, (_, index) => `${"ض".repeat(60_000)} ${index}`);
  await save(caller, texts[0], texts.slice(1));
  await vi.waitFor(
    () => expect(save(caller, texts[0])).rejects.toMatchObject(refusal("workQuota")),
    50_000,
  );
  await expect(submit(caller, RIGHT_SUDOKU)).rejects.toThrow("your 1 MB of storage");

  expect(await site.db.earlierDraft.count({ where: { userId } })).toBe(8);
  expect((await run(caller, RIGHT_SUDOKU)).verdict).toBe("accepted");
  await submit(await newCaller(), RIGHT_SUDOKU);
});

it("measures an account once while it is far from full, and refuses none by an estimate", async () => {
  const { id } = (await newCaller()).actor;
  const $queryRaw = vi.fn((...query) => site.db.$queryRaw(...query));
  const quota = new WorkQuota({ $queryRaw }, 500);
  await Promise.all(Array.from({ length: 900 }, () => quota.admitSubmission(id, "code")));
  expect($queryRaw).toHaveBeenCalledTimes(1);
  for (let more = 0; more < 900; more++) await quota.admitSubmission(id, "code");
});

it("counts an instructor's versions, each large text once, and refuses what would pass it", async () => {
  const ada = await newCaller("instructor");
  const sudoku = await findProblem(ada, "valid-sudoku");
  const withInputs = (...inputs) => ({
    ...sudoku,
    hash: crypto.randomUUID(),
    tests: inputs.map((input, index) => ({ ...sudoku.tests[0], name: `t${index}`, input })),
  });
  const [first, second] = ["a".repeat(11 * MB), "b".repeat(11 * MB)];
  const stored = withInputs(first);
  await storeVersion(ada, stored);
  await storeVersion(ada, withInputs(first, "small"), stored);
  expect(Math.floor((await bytesOfProblems(site.db, ada.actor.id)) / MB)).toBe(11);

  const tooLarge = withInputs(first, second);
  await expect(storeVersion(ada, tooLarge, stored)).rejects.toThrow("past their 20 MB");
  expect(await site.versions.has(tooLarge.hash)).toBe(false);
});

it("lets a full instructor shorten or discard a draft, but not add to it", async () => {
  const [ada, slug] = [await newCaller("instructor"), "quota"];
  const signature = { name: "f", parameters: [], returns: "int" };
  const create = (slug) =>
    createProblem(ada, newProblemSchema.parse({ slug, titles: { en: "F" }, signature }));
  async function write(source) {
    const saved = await getDefinition(ada, slug);
    saved.definition.reference = { language: "javascript", source };
    await saveDefinition(ada, slug, saved);
  }
  await create(slug);
  await write("// A long comment");
  await site.db.charge.create({
    data: { hash: "full", userId: ada.actor.id, kilobytes: 20 * 1024 },
  });

  await expect(write("// A still longer comment")).rejects.toMatchObject(refusal("problemQuota"));
  await expect(create("another")).rejects.toMatchObject(refusal("problemQuota"));
  await write("// Short");
  await discardDraft(ada, slug, (await getDraftState(ada, slug)).revision);
});
