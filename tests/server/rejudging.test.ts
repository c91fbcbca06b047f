import { beforeAll, expect, it, vi } from "vitest";
import { resumeWork } from "#server/assembly/sweep.ts";
import { findProblem } from "#server/problems/find-problem.ts";
import { applyRejudge } from "#server/rejudging/apply-rejudge.ts";
import { cancelRejudge } from "#server/rejudging/cancel-rejudge.ts";
import { getRejudge, listRejudgeChanges, listRejudges } from "#server/rejudging/read-rejudges.ts";
import { startRejudge } from "#server/rejudging/start-rejudge.ts";
import { openSite } from "#server/assembly/open-site.ts";
import { getSubmission } from "#server/submissions/get-submission.ts";
import { listSubmissions } from "#server/submissions/list-submissions.ts";
import { run } from "#server/submissions/run.ts";
import { submit } from "#server/submissions/submit.ts";
import { BOX_BLIND_SUDOKU, RIGHT_SUDOKU, sudokuWith } from "../site/attempts.ts";
import { publishVariant } from "./publish-variant.ts";
import { useOpenSite } from "./use-open-site.ts";

const PAGE = { limit: 50 };
const { site, newCaller, visitor } = useOpenSite({ MIZAN_SLOTS: "1" });
let teacher, sudoku;

beforeAll(async () => {
  site.log.level = "silent";
  teacher = await newCaller("instructor");
  sudoku = await findProblem(teacher, "valid-sudoku");
});

const withoutBoxes = () => ({ tests: sudoku.tests.filter(({ name }) => !name.startsWith("box")) });
const withOneBox = () => ({
  tests: [...withoutBoxes().tests, sudoku.tests.find(({ name }) => name === "box-4")],
});

/** With no generator unless asked for, so that no time goes on searches. */
function publish(slug, change) {
  return publishVariant(site, sudoku, {
    slug,
    generator: undefined,
    validator: undefined,
    ...change,
  });
}

async function judged(caller, problem, attempt) {
  const { id } = await submit(caller, { ...attempt, problem });
  await site.scheduler.idle();
  return id;
}

async function previewed(slug, full = false) {
  const { id } = await startRejudge(teacher, slug, { full });
  await site.scheduler.idle();
  return id;
}

/** Takes up the slot until the returned function is called. */
function occupy() {
  const { promise, resolve } = Promise.withResolvers();
  void site.scheduler.run("live", "other", () => promise);
  return async () => {
    resolve();
    await site.scheduler.idle();
  };
}

async function recover() {
  (await resumeWork(site))[Symbol.dispose]();
  await site.scheduler.idle();
}

async function pointsOf({ actor }) {
  const standing = await site.db.standing.findFirst({ where: { userId: actor.id, period: "all" } });
  return standing?.points ?? 0;
}

it("previews who changes and on which test, and changes nothing until it is applied", async () => {
  const { generator } = sudoku;
  await publish("preview", { ...withoutBoxes(), generator });
  const [blind, right] = [await newCaller("learner", "Blind"), await newCaller("learner", "Right")];
  const submission = await judged(blind, "preview", BOX_BLIND_SUDOKU);
  const sound = await judged(right, "preview", RIGHT_SUDOKU);
  await publish("preview", { ...withOneBox(), generator });
  const before = await getSubmission(blind, submission);
  expect(await listRejudges(teacher, "preview", PAGE)).toMatchObject({ stale: 2, rows: [] });

  const id = await previewed("preview");
  expect(await getRejudge(teacher, id)).toMatchObject({ status: "ready", total: 2, changed: 1 });
  const change = { from: "accepted", to: "wrong_answer", cause: "test_added" };
  expect((await listRejudgeChanges(teacher, id, PAGE)).rows).toMatchObject([
    { ...change, submission, user: { name: "Blind" }, test: "box-4" },
  ]);
  expect(await getSubmission(blind, submission)).toEqual(before);
  expect((await listSubmissions(blind, PAGE)).rows).toMatchObject([{ verdictChanged: false }]);
  expect(await pointsOf(blind)).toBe(sudoku.manifest.points);

  expect(await applyRejudge(teacher, id)).toMatchObject({ status: "applied", changed: 1 });
  await site.scheduler.idle();
  const after = await getSubmission(blind, submission);
  expect(after).toMatchObject({
    verdict: "wrong_answer",
    verdictChanges: [change],
    search: "found",
  });
  expect(JSON.stringify(after)).not.toContain("box-4");
  expect((await listSubmissions(blind, PAGE)).rows).toMatchObject([{ verdictChanged: true }]);
  expect(await getSubmission(right, sound)).toMatchObject({ verdictChanges: [], testsTotal: 12 });
  expect([await pointsOf(blind), await pointsOf(right)]).toEqual([0, sudoku.manifest.points]);
  expect(
    await site.db.judging.findMany({ where: { submissionId: submission }, orderBy: { id: "asc" } }),
  ).toMatchObject([
    { counts: false, verdict: "accepted" },
    { counts: true, verdict: "wrong_answer" },
  ]);
  const audit = await site.db.auditEntry.findMany({ where: { problemSlug: "preview" } });
  expect(audit.map(({ message }) => JSON.parse(message))).toEqual([
    { key: "audit.rejudgeStarted", params: { total: 2 } },
    { key: "audit.rejudgeApplied", params: { changed: 1, total: 2 } },
  ]);

  await applyRejudge(teacher, await previewed("preview", true));
  const { verdictChanges, counterexample } = after;
  expect(await getSubmission(blind, submission)).toMatchObject({ verdictChanges, counterexample });
});

it("counts those who keep their verdict and get other partial credit", async () => {
  await publish("credit", withOneBox());
  const learner = await newCaller();
  for (const attempt of [BOX_BLIND_SUDOKU, RIGHT_SUDOKU]) await judged(learner, "credit", attempt);
  await publish("credit", { tests: sudoku.tests });
  await previewed("credit");
  expect((await listRejudges(teacher, "credit", PAGE)).rows).toMatchObject([
    { total: 2, changed: 0, creditChanged: 1 },
  ]);
});

it("runs only the new test, unless the limits changed or a full rejudge is asked for", async () => {
  await publish("reuse", withoutBoxes());
  const learner = await newCaller();
  const id = await judged(learner, "reuse", sudokuWith("console.log(Math.random()); return true;"));
  const printed = async () => (await getSubmission(learner, id)).tests[0].output;
  const printedAfter = async (change, full) => {
    await publish("reuse", change);
    await applyRejudge(teacher, await previewed("reuse", full));
    return printed();
  };
  const first = await printed();
  expect(await printedAfter(withOneBox(), false)).toBe(first);
  const second = await printedAfter(withOneBox(), true);
  expect(second).not.toBe(first);
  const manifest = { ...sudoku.manifest, limits: { ...sudoku.manifest.limits, timeMs: 900 } };
  expect(await printedAfter({ ...withOneBox(), manifest }, false)).not.toBe(second);
});

it("moves the solve to the first of three tries, when two rejudges run at once", async () => {
  const learner = await newCaller("learner", "Thrice");
  const firsts = [];
  for (const slug of ["twin-a", "twin-b"]) {
    await publish(slug, withOneBox());
    firsts.push(await judged(learner, slug, BOX_BLIND_SUDOKU));
    await judged(learner, slug, sudokuWith("return true;"));
    await judged(learner, slug, RIGHT_SUDOKU);
    await publish(slug, withoutBoxes());
  }
  const started = await Promise.all(
    ["twin-a", "twin-a", "twin-b"].map((slug) => startRejudge(teacher, slug, { full: false })),
  );
  expect(started[0].id).toBe(started[1].id);
  await site.scheduler.idle();
  await Promise.all(started.map(({ id }) => applyRejudge(teacher, id)));

  const where = { userId: learner.actor.id };
  const solves = await site.db.solve.findMany({ where, orderBy: { problemSlug: "asc" } });
  expect(solves.map(({ submissionId }) => submissionId)).toEqual(firsts);
  expect(await pointsOf(learner)).toBe(2 * sudoku.manifest.points);
  expect(await site.db.judging.count({ where: { submission: where, counts: true } })).toBe(6);
  expect((await getSubmission(learner, firsts[0])).verdictChanges).toMatchObject([
    { from: "wrong_answer", to: "accepted", cause: "test_removed" },
  ]);
});

it("takes in a submission that was still queued, and leaves a new one to the live judge", async () => {
  await publish("queued", withoutBoxes());
  const learner = await newCaller();
  const release = occupy();
  const early = await submit(learner, { ...BOX_BLIND_SUDOKU, problem: "queued" });
  await publish("queued", withOneBox());
  const { id } = await startRejudge(teacher, "queued", { full: false });
  const late = await submit(learner, { ...BOX_BLIND_SUDOKU, problem: "queued" });
  await expect(applyRejudge(teacher, id)).rejects.toThrow("still being judged");
  await release();
  await recover();

  expect(await applyRejudge(teacher, id)).toMatchObject({ total: 1, changed: 1 });
  expect((await getSubmission(learner, early.id)).verdict).toBe("wrong_answer");
  expect((await getSubmission(learner, late.id)).verdict).toBe("wrong_answer");
});

/** Thirty submissions that are slow on a new test, of which the first ten have been judged again. */
async function rejudgeUnderWay(slug) {
  await publish(slug, { tests: sudoku.tests.slice(0, 1) });
  const learner = await newCaller();
  const slow = sudokuWith(
    "if (board[0] === '.........') for (const end = Date.now() + 100; Date.now() < end; ); return true;",
  );
  for (let count = 0; count < 30; count++) await submit(learner, { ...slow, problem: slug });
  await site.scheduler.idle();
  await publish(slug, { tests: sudoku.tests.slice(0, 4) });

  const { id } = await startRejudge(teacher, slug, { full: false });
  await vi.waitFor(async () => expect((await getRejudge(teacher, id)).done).not.toBe(0), 30_000);
  return id;
}

it("survives a restart midway", async () => {
  const id = await rejudgeUnderWay("stopped");
  await site[Symbol.asyncDispose]();
  const reopenedAt = new Date();
  Object.assign(site, await openSite(site.settings, () => undefined));
  site.log.level = "silent";
  await site.scheduler.idle();
  expect(await getRejudge(teacher, id)).toMatchObject({ status: "ready", done: 30, failed: 0 });
  const where = { rejudgeId: id, finishedAt: { gt: reopenedAt } };
  expect(await site.db.judging.count({ where })).toSatisfy((count) => count > 0 && count <= 20);
});

it("lets a Run go first, and can be cancelled midway", async () => {
  const id = await rejudgeUnderWay("slow");
  expect((await run(teacher, RIGHT_SUDOKU)).verdict).toBe("accepted");
  expect(await getRejudge(teacher, id)).toMatchObject({ status: "judging", done: 10, total: 30 });

  expect((await cancelRejudge(teacher, id)).status).toBe("cancelled");
  await site.scheduler.idle();
  expect(await site.db.judging.count({ where: { submission: { problemSlug: "slow" } } })).toBe(30);
  await expect(applyRejudge(teacher, id)).rejects.toThrow("was cancelled");
});

it("refuses to apply a preview of an older version, which a new rejudge replaces", async () => {
  await publish("moved", withoutBoxes());
  await judged(await newCaller(), "moved", BOX_BLIND_SUDOKU);
  await publish("moved", withOneBox());
  const first = await previewed("moved");
  await publish("moved", withoutBoxes());
  await expect(applyRejudge(teacher, first)).rejects.toThrow("has changed");

  const second = await previewed("moved");
  expect((await listRejudges(teacher, "moved", PAGE)).rows).toMatchObject([
    { id: second, status: "ready", changed: 0 },
    { id: first, status: "cancelled" },
  ]);
  await applyRejudge(teacher, second);
  await expect(cancelRejudge(teacher, second)).rejects.toThrow("has been applied");
});

it("goes on from the database alone, while judging and while applying", async () => {
  await publish("restart", withoutBoxes());
  const learner = await newCaller("learner", "Restarted");
  const submission = await judged(learner, "restart", BOX_BLIND_SUDOKU);
  await publish("restart", withOneBox());
  const id = await previewed("restart");
  await site.db.judging.updateMany({
    where: { rejudgeId: id },
    data: { status: "judging", verdict: null, change: null, leaseEndsAt: new Date() },
  });
  await recover();
  expect(await getRejudge(teacher, id)).toMatchObject({ status: "ready", changed: 1 });

  await site.db.rejudge.update({ where: { id }, data: { status: "applying" } });
  await expect(startRejudge(teacher, "restart", { full: true })).rejects.toThrow("being applied");
  await recover();
  expect((await getRejudge(teacher, id)).status).toBe("applied");
  expect((await getSubmission(learner, submission)).verdict).toBe("wrong_answer");
  expect(await pointsOf(learner)).toBe(0);
});

it("charges a crashing checker to nobody, and judges what it failed once it is mended", async () => {
  await publish("crash", withoutBoxes());
  const learner = await newCaller();
  const kept = await judged(learner, "crash", BOX_BLIND_SUDOKU);
  await publish("crash", {
    task: { ...sudoku.task, comparison: "checker" },
    checker: "export function check() { throw new Error('broken'); }",
  });
  const failed = await judged(learner, "crash", BOX_BLIND_SUDOKU);
  expect(await applyRejudge(teacher, await previewed("crash"))).toMatchObject({ failed: 2 });
  expect((await getSubmission(learner, kept)).verdict).toBe("accepted");

  await publish("crash", withoutBoxes());
  await applyRejudge(teacher, await previewed("crash"));
  expect((await getSubmission(learner, failed)).verdictChanges).toMatchObject([
    { from: null, to: "accepted", cause: "judged_again" },
  ]);
});

it("is for the problem's editors only", async () => {
  await publish("owned", {});
  await site.db.problem.update({ where: { slug: "owned" }, data: { ownerId: teacher.actor.id } });
  const id = await previewed("owned");
  const callers = { unauthenticated: visitor, forbidden: await newCaller() };
  for (const [kind, caller] of Object.entries({
    ...callers,
    not_found: await newCaller("instructor"),
  })) {
    for (const action of [getRejudge, listRejudgeChanges, applyRejudge, cancelRejudge]) {
      await expect(action(caller, id, PAGE)).rejects.toMatchObject({ kind });
    }
    await expect(listRejudges(caller, "owned", PAGE)).rejects.toMatchObject({ kind });
    await expect(startRejudge(caller, "owned", { full: true })).rejects.toMatchObject({ kind });
  }
});
