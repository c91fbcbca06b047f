import * as fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { mistakeAnswerSchema, mistakesQuerySchema } from "#core/api/mistakes.ts";
import { groupAlike } from "#core/mistakes/group.ts";
import { addTest } from "#server/authoring/add-test.ts";
import { getComments } from "#server/comments/get-comments.ts";
import { answerMistake } from "#server/mistakes/answer-mistake.ts";
import {
  editKeptAnswer,
  listKeptAnswers,
  removeKeptAnswer,
} from "#server/mistakes/kept-answers.ts";
import { listMistakes } from "#server/mistakes/list-mistakes.ts";
import { groupRecentFailures } from "#server/mistakes/start-grouping.ts";
import { findProblem } from "#server/problems/find-problem.ts";
import { applyRejudge } from "#server/rejudging/apply-rejudge.ts";
import { startRejudge } from "#server/rejudging/start-rejudge.ts";
import { updateRound } from "#server/rounds/change-round.ts";
import { releaseResults } from "#server/rounds/release-results.ts";
import { getSubmission } from "#server/submissions/get-submission.ts";
import { publishVariant } from "../server/publish-variant.ts";
import { useOpenSite } from "../server/use-open-site.ts";
import { BOX_BLIND_SUDOKU, filed, RIGHT_SUDOKU, sudokuWith } from "../site/attempts.ts";
import { judged, newClass, refusal, settings, SUDOKU } from "./fixtures.ts";

const open = useOpenSite();
const { site } = open;
const PATIENCE = { timeout: 120_000, interval: 20 };

const wrong = (name: string) => filed(SUDOKU, `wrong_answer/${name}.js`);
const BOX_BLIND_PYTHON = {
  problem: SUDOKU,
  language: "python",
  source: `def isValidSudoku(board):
    lines = [[d for d in line if d != "."] for line in [*board, *zip(*board)]]
    return all(len(line) == len(set(line)) for line in lines)`,
};

let original;
afterEach(async () => {
  await vi.waitUntil(async () => (await site.db.task.count()) === 0, PATIENCE);
  for (const table of ["round", "submission", "keptAnswer"]) await site.db[table].deleteMany();
  if (original) await publishVariant(site, original, {});
  original = undefined;
});

/** Leaves the problem only those tests, until the end of the test. */
async function keepTests(teacher, isKept) {
  original = await findProblem(teacher, SUDOKU);
  await publishVariant(site, original, { tests: original.tests.filter(isKept) });
}

const read = (caller, roundId, query = {}) =>
  listMistakes(caller, roundId, mistakesQuerySchema.parse(query));
async function grouped(caller, roundId) {
  await vi.waitUntil(async () => (await read(caller, roundId)).pending === 0, PATIENCE);
  return (await read(caller, roundId)).rows;
}
const namesIn = (rows) => rows.map(({ learners }) => learners.map(({ name }) => name).sort());
const answer = (caller, roundId, { id }, fields) =>
  answerMistake(
    caller,
    roundId,
    id,
    mistakeAnswerSchema.parse({ name: "ignore boxes", ...fields }),
  );
const commentsOn = async (caller, { id }) =>
  (await getComments(caller, id)).rows.map(({ text }) => text);

test("those who fail alike are one group in any language, until they solve it", async () => {
  const { setRound, teacher, assistant, ada, bob, cy } = await newClass(open);
  const roundId = await setRound();
  await judged(ada, wrong("no-columns"));
  const { counterexample } = await judged(bob, BOX_BLIND_SUDOKU);
  await judged(cy, BOX_BLIND_PYTHON);
  await judged(await open.newCaller(), BOX_BLIND_SUDOKU);

  await groupRecentFailures(site);
  await vi.waitUntil(async () => (await site.db.task.count()) === 0, PATIENCE);
  const { rows, pending } = await read(assistant, roundId);
  expect(pending).toBe(0);
  expect(namesIn(rows)).toEqual([["Bob", "Cy"], ["Ada"]]);
  expect(rows[0]).toMatchObject({ problem: SUDOKU, input: counterexample.input, mayKeep: false });
  expect(await read(teacher, roundId, { page: 2, limit: 1 })).toMatchObject({
    rows: [{ id: rows[1].id }],
    total: 2,
  });
  await expect(read(ada, roundId)).rejects.toMatchObject({ kind: "forbidden" });

  await judged(ada, BOX_BLIND_SUDOKU);
  await judged(bob, RIGHT_SUDOKU);
  expect(namesIn(await grouped(teacher, roundId))).toEqual([["Ada", "Cy"]]);
});

test("small inputs part two bugs that fail the same tests, and so does a kept answer", async () => {
  const { setRound, teacher, ada, bob, cy } = await newClass(open);
  await keepTests(teacher, ({ name }) => ["no-clash", "box-clash", "row-0"].includes(name));
  const roundId = await setRound();
  const blind = await judged(ada, BOX_BLIND_SUDOKU);
  const source = BOX_BLIND_SUDOKU.source.replace(", `column ${c}`", "");
  await judged(bob, { ...BOX_BLIND_SUDOKU, source });
  await judged(cy, wrong("no-rows"));
  const rows = await grouped(teacher, roundId);
  expect(namesIn(rows).sort()).toEqual([["Ada"], ["Bob"], ["Cy"]]);

  const own = rows.find(({ id }) => id === blind.id);
  await answer(teacher, roundId, own, { text: "Boxes!", keep: true });
  expect((await judged(cy, { ...BOX_BLIND_SUDOKU, source })).keptAnswer).toBeUndefined();
  expect((await judged(cy, BOX_BLIND_PYTHON)).keptAnswer).toMatchObject({ text: "Boxes!" });
});

test("one answer reaches each learner once, also those who join the group later", async () => {
  const { setRound, teacher, assistant, ada, bob, cy } = await newClass(open);
  const roundId = await setRound();
  const sent = [await judged(ada, BOX_BLIND_SUDOKU), await judged(bob, BOX_BLIND_SUDOKU)];
  const [group] = await grouped(teacher, roundId);
  expect(await answer(assistant, roundId, group, {})).toEqual({ sent: 0 });
  const text = "Check each **box**.";
  await expect(answer(assistant, roundId, group, { text, keep: true })).rejects.toMatchObject(
    refusal("editorsKeepAnswers"),
  );
  const twice = await Promise.all([1, 2].map(() => answer(assistant, roundId, group, { text })));
  expect(twice[0].sent + twice[1].sent).toBe(2);

  await judged(ada, RIGHT_SUDOKU);
  sent.push(await judged(cy, BOX_BLIND_SUDOKU));
  expect(sent[2].keptAnswer).toBeUndefined();
  expect(await grouped(teacher, roundId)).toMatchObject([
    { name: "ignore boxes", text, answered: 1, isKept: false },
  ]);
  // By the id of Ada's submission, though she has left the group.
  expect(await answer(teacher, roundId, sent[0], { text })).toEqual({ sent: 1 });
  for (const [index, learner] of [ada, bob, cy].entries())
    expect(await commentsOn(learner, sent[index])).toEqual([text]);

  for (const learner of [bob, cy]) await judged(learner, RIGHT_SUDOKU);
  await expect(answer(teacher, roundId, group, { text })).rejects.toMatchObject(
    refusal("noSuchMistake"),
  );
});

test("a kept answer outlasts its round and a new test, unless it is withheld or removed", async () => {
  const { setRound, teacher, ada, bob } = await newClass(open);
  original = await findProblem(teacher, SUDOKU);
  const first = await setRound();
  await judged(ada, BOX_BLIND_SUDOKU);
  const [group] = await grouped(teacher, first);
  await answer(teacher, first, group, { text: "Check each **box**.", keep: true });
  await site.db.round.deleteMany();
  await site.db.submission.deleteMany();
  const board = ["1........", ".1.......", ...new Array(7).fill(".........")];
  await addTest(teacher, SUDOKU, { visibility: "hidden", input: { board } });

  const roundId = await setRound({ feedback: "verdicts" });
  expect((await judged(ada, wrong("diagonal-boxes-only"))).keptAnswer).toBeUndefined();
  const { id, keptAnswer } = await judged(bob, BOX_BLIND_PYTHON);
  expect(keptAnswer).toBeUndefined();
  const shown = async () => (await getSubmission(bob, id)).keptAnswer?.html;
  await updateRound(teacher, roundId, settings({ hideResults: true }));
  expect(await shown()).toBeUndefined();
  await releaseResults(teacher, roundId);
  expect(await shown()).toContain("<strong>box</strong>");
  expect(await grouped(teacher, roundId)).toMatchObject([
    { name: null, isKept: false },
    { name: "ignore boxes", isKept: true },
  ]);

  const [kept] = await listKeptAnswers(teacher, SUDOKU);
  expect(kept.input).toEqual(group.input);
  const edit = (text) => editKeptAnswer(teacher, SUDOKU, kept.id, { ...kept, text });
  await edit("<b>Boxes</b>");
  await expect(edit("From a stale tab")).rejects.toMatchObject(refusal("editedMeanwhile"));
  expect(await shown()).toContain("&#x3C;b>Boxes");
  await removeKeptAnswer(teacher, SUDOKU, kept.id);
  expect(await shown()).toBeUndefined();
});

test("groups follow a new version, and a rejudge", async () => {
  const { setRound, teacher, ada, bob, cy } = await newClass(open);
  await keepTests(teacher, ({ name }) => !name.startsWith("column"));
  const roundId = await setRound();
  await judged(ada, BOX_BLIND_SUDOKU);
  await judged(cy, wrong("no-columns"));
  expect(namesIn(await grouped(teacher, roundId))).toEqual([["Ada"]]);

  await publishVariant(site, original, {});
  await judged(bob, BOX_BLIND_SUDOKU);
  expect(namesIn(await grouped(teacher, roundId))).toEqual([["Ada", "Bob"]]);

  const { id } = await startRejudge(teacher, SUDOKU, { full: false });
  await site.scheduler.idle();
  await applyRejudge(teacher, id);
  expect(namesIn(await grouped(teacher, roundId))).toEqual([["Ada", "Bob"], ["Cy"]]);
  await vi.waitUntil(async () => {
    await site.tasks.sweep(new Date());
    return (await site.db.task.count()) === 0;
  }, PATIENCE);
});

test("with no small input, tests and errors group them, and only editors see a hidden test", async () => {
  const { setRound, teacher, assistant, ada, bob, cy } = await newClass(open);
  const slug = "share-the-sweets";
  const unit = await findProblem(teacher, slug);
  const tests = unit.tests.map((one) => ({ ...one, visibility: "hidden" }));
  await publishVariant(site, unit, { tests });
  const roundId = await setRound({ problems: [{ slug }, { slug: SUDOKU }] });
  for (const learner of [ada, bob])
    await judged(learner, filed(slug, "wrong_answer/returns-minus-one.py"));
  await judged(cy, filed(slug, "runtime_error/refuses-no-sweets.py"));
  await judged(ada, sudokuWith("let a; let a;"));
  await judged(cy, sudokuWith("let seen;\nlet seen;"));

  const rows = await grouped(assistant, roundId);
  expect(namesIn(rows)).toEqual([["Ada", "Bob"], ["Ada", "Cy"], ["Cy"]]);
  expect(rows[0]).toMatchObject({ input: null, test: undefined });
  expect(rows[0].failedHiddenTest).toBeGreaterThan(0);
  expect(rows[1]).toMatchObject({ input: null, verdict: "compile_error" });
  expect((await read(teacher, roundId, { problem: slug })).rows[0].test).toBeDefined();

  await answer(teacher, roundId, rows[0], { text: "Raise an error.", keep: true });
  const later = await judged(cy, filed(slug, "wrong_answer/returns-minus-one.py"));
  expect(later.keptAnswer).toMatchObject({ text: "Raise an error." });
});

test("everyone is in one group, with just those who fail the same tests and inputs", async () => {
  const keys = ["a", "b", "c"];
  const member = fc.record({
    digest: fc.constantFrom("one", "other"),
    inputKey: fc.constantFrom(null, ...keys),
    trials: fc.record(Object.fromEntries(keys.map((key) => [key, fc.boolean()]))),
  });
  const traits = ({ digest, trials }) => JSON.stringify([digest, trials]);
  const property = fc.property(fc.array(member, { maxLength: 40 }), (members) => {
    const groups = groupAlike(members, keys);
    expect(groups.flat()).toHaveLength(members.length);
    expect(groups.flatMap((group) => [...new Set(group.map(traits))]).sort()).toEqual(
      [...new Set(members.map(traits))].sort(),
    );
    expect(groups).toHaveLength(new Set(members.map(traits)).size);
  });
  await fc.assert(property, { seed: 19 });
});
