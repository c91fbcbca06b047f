import { buffer } from "node:stream/consumers";
import { expect, it } from "vitest";
import { definitionSchema } from "#core/problems/definition.ts";
import { hashOf, readProblem } from "#judge";
import { placementOf } from "#server/authoring/batches/placement.ts";
import { getDefinition, saveDefinition } from "#server/authoring/draft/definition.ts";
import { getDraftState } from "#server/authoring/draft/draft-state.ts";
import { publishDraft } from "#server/authoring/draft/publish.ts";
import { exportProblem } from "#server/authoring/export-problem.ts";
import { importProblem } from "#server/authoring/import-problem.ts";
import { addDraftTest, editTest } from "#server/authoring/tests/edit-tests.ts";
import { listTests } from "#server/authoring/tests/list-tests.ts";
import { findProblem } from "#server/problems/find-problem.ts";
import { useOpenSite } from "../server/use-open-site.ts";
import { category, file, question, quiz, saved } from "./quizzes.ts";

const { newCaller } = useOpenSite();
const LONG = "ha".repeat(1000);

it("keeps written answers through drafts and an export, until a reference takes over", async () => {
  const ada = await newCaller("instructor", "Ada");
  const slug = "laugh";
  const xml = question({
    name: "Laugh",
    text: '<img src="@@PLUGINFILE@@/face.png">',
    images: file("face.png", "face"),
    answer: "",
    cases: [
      { stdin: "1", expected: "ho", example: 1 },
      { stdin: "1000", expected: LONG },
    ],
  });
  const read = await readProblem(saved(quiz(xml)), ada.site.judge.files);
  await importProblem(ada.site, ada.actor, read, { ownerId: ada.actor.id });
  async function edit(change) {
    const { revision, definition } = await getDefinition(ada, slug);
    const changed = definitionSchema.parse({ ...definition, ...change });
    await saveDefinition(ada, slug, { revision, definition: changed });
  }
  async function publishedAnswers() {
    const { revision } = await getDraftState(ada, slug);
    await publishDraft(ada, slug, { revision, despiteWarnings: true });
    return (await findProblem(ada, slug)).tests.map(({ expected }) => JSON.parse(expected).trim());
  }

  const two = { visibility: "hidden", input: { stdin: "2" } };
  await expect(addDraftTest(ada, slug, two)).rejects.toThrow("Give the expected output");
  await addDraftTest(ada, slug, { ...two, expected: "haha" });
  const { rows } = await listTests(ada, slug, { limit: 10 });
  await editTest(ada, slug, rows[0].id, { expected: "ha" });
  await edit({ starters: { python: "print()" } });
  expect(await publishedAnswers()).toEqual(["ha", LONG, "haha"]);

  const zip = saved(await buffer(await exportProblem(ada, slug)), "laugh.zip");
  const { source } = await readProblem(zip, ada.site.judge.files);
  expect(hashOf(source)).toBe((await findProblem(ada, slug)).hash);

  await edit({ reference: { language: "python", source: "print(len(input()))" } });
  expect(await publishedAnswers()).toEqual(["1", "4", "1"]);
});

it("takes a question for an earlier one only within its category", async () => {
  const { site, actor } = await newCaller("instructor");
  const read = (week, text) => {
    const xml = quiz(category(week), question({ name: "Question 1", text }));
    return readProblem(saved(xml), site.judge.files);
  };
  const place = async (week) =>
    placementOf(site, actor, (await read(week, "New")).source, new Set());
  await importProblem(site, actor, await read("Loops", "Old"), { ownerId: actor.id });
  expect(await place("Loops")).toMatchObject({ status: "changed", slug: "question-1" });
  expect(await place("Lists")).toEqual({ status: "new", slug: "question-1-2" });
});
