import { writeFileSync } from "node:fs";
import { buffer } from "node:stream/consumers";
import { expect, it } from "vitest";
import { hashOf, readProblem } from "#judge";
import { getDraftState } from "#server/authoring/draft/draft-state.ts";
import { publishDraft } from "#server/authoring/draft/publish.ts";
import { exportProblem } from "#server/authoring/export-problem.ts";
import { importProblem } from "#server/authoring/import-problem.ts";
import { uploadTests } from "#server/authoring/tests/upload-tests.ts";
import { getProblem } from "#server/learning/get-problem.ts";
import { findProblem } from "#server/problems/find-problem.ts";
import { applyRejudge } from "#server/rejudging/apply-rejudge.ts";
import { startRejudge } from "#server/rejudging/start-rejudge.ts";
import { getSubmission } from "#server/submissions/get-submission.ts";
import { run } from "#server/submissions/run.ts";
import { submit } from "#server/submissions/submit.ts";
import { writeFolder } from "../judge/folder.ts";
import { useOpenSite } from "../server/use-open-site.ts";
import { RIGHT, SHAPES } from "./shapes.ts";

const { site, newCaller } = useOpenSite();

async function imported(slug) {
  const ada = await newCaller("instructor");
  const folder = writeFolder({
    ...SHAPES,
    "problem.yaml": `slug: ${slug}\n${SHAPES["problem.yaml"]}`,
    "solutions/reference.ts": undefined,
  });
  const read = await readProblem(folder, site.judge.files);
  await importProblem(site, ada.actor, read, { ownerId: ada.actor.id, isPublic: true });
  return { ada, folder, attempt: { problem: slug, language: "python", source: RIGHT } };
}

async function judged(caller, attempt) {
  const { id } = await submit(caller, attempt);
  await site.scheduler.idle();
  return getSubmission(caller, id);
}

it("offers one language, runs a learner's own snippet, and shows nothing of a hidden one", async () => {
  const { attempt } = await imported("shapes");
  const learner = await newCaller();
  const problem = await getProblem(learner, "shapes");
  expect(problem.languages.map(({ id }) => id)).toEqual(["python"]);
  expect(problem.examples.map(({ expected }) => expected)).toEqual(["Area: 6\n", "8\n"]);
  await expect(run(learner, { ...attempt, language: "c" })).rejects.toThrow("from: python");

  const inputs = [{ code: "print(area(1, 2))" }];
  const own = await run(learner, { ...attempt, source: "def area(w, h): return 'mine'", inputs });
  expect(own.tests).toMatchObject([{ expected: null, actual: "mine\n" }]);
  await expect(
    run(learner, { ...attempt, inputs: [{ code: "#".repeat(20_001) }] }),
  ).rejects.toThrow("at most 20,000");

  const source = "def area(w, h):\n    assert w < 9, w\n    return w * h";
  const submission = await judged(learner, { ...attempt, source });
  expect(submission).toMatchObject({ verdict: "runtime_error", hint: "Try a large one." });
  expect(JSON.stringify([problem, submission])).not.toContain("987654");
});

it("takes uploaded snippets into a version, rejudges by them, and exports to the same hash", async () => {
  const { ada, folder, attempt } = await imported("more-shapes");
  const slug = attempt.problem;
  const learner = await newCaller();
  const source = "def area(w, h): return abs(w * h)";
  const { id, verdict } = await judged(learner, { ...attempt, source });
  expect(verdict).toBe("accepted");

  for (const text of [
    'code,expected\r\n"print(area(-1, 2))",-2\r\n',
    "- input:\r\n    code: |\r\n      for w in 1, 2:\r\n          print(area(w, 1))\r\n",
  ])
    await uploadTests(ada, slug, async () => Buffer.from(text), { visibility: "hidden" });
  const { revision } = await getDraftState(ada, slug);
  await publishDraft(ada, slug, { revision, despiteWarnings: true });
  const version = await findProblem(ada, slug);
  expect(version.tests.slice(-2).map(({ expected }) => JSON.parse(expected))).toEqual([
    "-2\n",
    "1\n2\n",
  ]);

  const rejudge = await startRejudge(ada, slug, { full: false });
  await site.scheduler.idle();
  await applyRejudge(ada, rejudge.id, {});
  await site.scheduler.idle();
  expect((await getSubmission(learner, id)).verdict).toBe("wrong_answer");

  writeFileSync(`${folder}.zip`, await buffer(await exportProblem(ada, slug)));
  expect(hashOf((await readProblem(`${folder}.zip`, site.judge.files)).source)).toBe(version.hash);
});
