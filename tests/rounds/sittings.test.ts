import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { draftSaveSchema } from "#core/api/my-work.ts";
import { scoreTries } from "#core/rounds/score.ts";
import { timedWindow } from "#core/rounds/window.ts";
import { getProfile } from "#server/leaderboard/get-profile.ts";
import { getDraftHistory } from "#server/learning/drafts.ts";
import { getEditorial } from "#server/learning/get-editorial.ts";
import { getProblem } from "#server/learning/get-problem.ts";
import { getWorkspace } from "#server/learning/get-workspace.ts";
import { openHint } from "#server/learning/hints.ts";
import { saveDatedCode, saveDraft } from "#server/learning/save-draft.ts";
import { requireEditor } from "#server/problems/access.ts";
import { listProblems } from "#server/problems/list-problems.ts";
import { reviewSubmission, reviewTest } from "#server/review/review-submission.ts";
import { announce } from "#server/rounds/announcements.ts";
import { deleteRound, updateRound } from "#server/rounds/change-round.ts";
import { listExamEvents } from "#server/rounds/exam-log.ts";
import { grantExtension } from "#server/rounds/extensions.ts";
import { getRound, listRounds } from "#server/rounds/get-round.ts";
import { overrideScore } from "#server/rounds/overrides.ts";
import { releaseResults } from "#server/rounds/release-results.ts";
import { startExam } from "#server/rounds/start-exam.ts";
import { setTimeFactor } from "#server/rounds/time-factor.ts";
import { getSubmission } from "#server/submissions/get-submission.ts";
import { handInRound } from "#server/submissions/hand-in.ts";
import { listSubmissions } from "#server/submissions/list-submissions.ts";
import { run } from "#server/submissions/run.ts";
import { submit } from "#server/submissions/submit.ts";
import { watchSubmission } from "#server/submissions/watch-submission.ts";
import { useOpenSite } from "../server/use-open-site.ts";
import { BOX_BLIND_SUDOKU, RIGHT_SUDOKU, sudokuWith } from "../site/attempts.ts";
import {
  inMinutes,
  judged,
  newClass,
  placesShowing,
  refusal,
  scoreboard,
  sentAt,
  settings,
  SUDOKU,
  TOUR,
} from "./fixtures.ts";

const opened = useOpenSite();
const { site } = opened;
const MINUTE = 60_000;
const PAGE = { limit: 50 };
const PATIENCE = { timeout: 50_000 };

const start = (learner, id: string, code = "") =>
  startExam(learner, id, code, { address: "192.0.2.1", browser: "Lynx" });
const keyOf = (roundId: string, learner) => ({ roundId, userId: learner.actor.id });
const save = (learner, source: string, more = {}, part = "javascript") =>
  saveDraft(learner, SUDOKU, part, draftSaveSchema.parse({ source, revision: 0, ...more }));
const sentBy = async (learner) => (await listSubmissions(learner, PAGE)).rows;

/** As if that many minutes had passed since the learner started, and last saved. */
async function pass(minutes: number, roundId: string, learner) {
  const where = keyOf(roundId, learner);
  const earlier = (at: Date) => new Date(at.getTime() - minutes * MINUTE);
  const { startedAt } = await site.db.sitting.findFirst({ where });
  await site.db.sitting.updateMany({ where, data: { startedAt: earlier(startedAt) } });
  for (const draft of await site.db.draft.findMany({ where: { userId: where.userId } })) {
    const own = { userId: where.userId, language: draft.language };
    await site.db.draft.updateMany({ where: own, data: { editedAt: earlier(draft.editedAt) } });
  }
}

describe("settings", () => {
  it("stay when a program leaves them out, and the code reaches no learner", async () => {
    const { teacher, assistant, ada, setRound } = await newClass(opened);
    const rules = { timerMinutes: 30, maxSubmissions: 3, hideResults: true, closedBook: true };
    const times = { startsAt: inMinutes(-60), endsAt: inMinutes(60) };
    const id = await setRound({ ...rules, ...times, accessCode: "first-code" });
    const { revision } = await getRound(ada, id);
    await updateRound(teacher, id, settings({ ...times, accessCode: "other-code" }));
    await updateRound(teacher, id, settings(times));

    expect(await getRound(assistant, id)).toMatchObject({ ...rules, accessCode: "other-code" });
    const seen = await getRound(ada, id);
    expect(JSON.stringify(seen)).not.toContain("other-code");
    expect(seen).toMatchObject({ revision, hasAccessCode: true, problems: [] });
    const late = updateRound(teacher, id, settings({ lateDays: 1 }));
    await expect(late).rejects.toMatchObject(refusal("examTakesNoLateWork"));
  });
});

describe("starting", () => {
  it("shows what was announced during the exam", async () => {
    const { teacher, ada, setRound } = await newClass(opened);
    const id = await setRound({ timerMinutes: 30, startsAt: inMinutes(-10) });
    await site.db.announcement.create({ data: { roundId: id, text: "Room 4", at: new Date(0) } });
    await announce(teacher, id, "A row has nine cells");
    const heard = async () => (await getRound(ada, id)).announcements.map(({ text }) => text);

    expect(await heard()).toEqual(["Room 4"]);
    await start(ada, id);
    expect(await heard()).toEqual(["A row has nine cells", "Room 4"]);
  });

  it("happens once, shows the problems, and ends by the learner's own timer", async () => {
    const { teacher, assistant, ada, bob, setRound } = await newClass(opened);
    const [slug, ownerId] = ["solve-sudoku", teacher.actor.id];
    await site.db.problem.update({ where: { slug }, data: { isPublic: false, ownerId } });
    const id = await setRound({ timerMinutes: 30, problems: [{ slug }, { slug: SUDOKU }] });
    await expect(getProblem(ada, slug)).rejects.toMatchObject(refusal("noSuchProblem"));
    await expect(submit(ada, RIGHT_SUDOKU)).rejects.toMatchObject(refusal("startFirst"));
    expect((await getProblem(ada, SUDOKU)).roundId).toBeUndefined();

    await Promise.all([start(ada, id), start(ada, id), start(ada, id)]);
    const minutes = async () => {
      const { startedAt, dueAt } = await getRound(ada, id);
      return (Date.parse(dueAt) - Date.parse(startedAt)) / MINUTE;
    };
    expect(await minutes()).toBe(30);
    expect(await getProblem(ada, slug)).toMatchObject({ examId: id });
    await expect(getProblem(bob, slug)).rejects.toMatchObject(refusal("noSuchProblem"));
    expect((await listExamEvents(assistant, id, PAGE)).rows).toMatchObject([
      { kind: "start", learner: { name: "Ada" }, address: "192.0.2.1", browser: "Lynx" },
    ]);

    await pass(31, id, ada);
    await start(ada, id);
    await expect(submit(ada, RIGHT_SUDOKU)).rejects.toMatchObject(refusal("timeIsUp"));
    await setTimeFactor(assistant, keyOf(id, ada), { factor: 1.5 });
    expect(await minutes()).toBe(45);
    await judged(ada, RIGHT_SUDOKU);
    expect((await getRound(ada, id)).score).toBe(100);

    const reveal = { problems: [{ slug }], revealTests: true };
    await site.db.problem.update({ where: { slug }, data: { isPublic: true } });
    await expect((await newClass(opened)).setRound(reveal)).rejects.toMatchObject(
      refusal("testsNotYoursToReveal"),
    );
  });

  it("never gives time past the learner's deadline", async () => {
    const minutes = fc.integer({ min: 1, max: 500 });
    const factor = fc.double({ min: 1, max: 10, noNaN: true });
    const property = fc.property(
      minutes,
      minutes,
      minutes,
      factor,
      (due, at, timer, timeFactor) => {
        const [dueAt, startedAt] = [new Date(due * MINUTE), new Date(at * MINUTE)];
        const window = { startsAt: new Date(0), dueAt, closesAt: dueAt };
        const ends = timedWindow(window, timer, { startedAt, timeFactor }).closesAt.getTime();
        expect(ends).toBeLessThanOrEqual(due * MINUTE);
        expect(ends).toBeGreaterThanOrEqual(Math.min(due, at + timer) * MINUTE);
      },
    );
    await fc.assert(property, { seed: 19 });
  });

  it("takes the code however it is typed, and only a few guesses of each learner", async () => {
    const { ada, bob, setRound } = await newClass(opened);
    const id = await setRound({ accessCode: "Room 142" });
    const guesses = await Promise.all(
      Array.from({ length: 8 }, (_, n) => start(ada, id, `room ${n}`).catch(({ kind }) => kind)),
    );
    expect(guesses.filter((kind) => kind === "invalid")).toHaveLength(5);
    await expect(start(ada, id, "Room 142")).rejects.toMatchObject(refusal("accessCodesLimit"));
    await start(bob, id, "ROOM۱۴۲");
    expect(await getRound(bob, id)).toMatchObject({ mustStart: false, maximum: 100 });
  });

  it("is where a contest's minutes are counted from", async () => {
    const { ada, setRound } = await newClass(opened);
    const id = await setRound({ kind: "contest", timerMinutes: 30 });
    await start(ada, id);
    await pass(20, id, ada);
    await sentAt(ada, inMinutes(-12.5), "accepted");
    expect((await scoreboard(ada, id)).own).toMatchObject({ solved: 1, penalty: 7 });
  });
});

it("holds the limit under parallel requests, and charges no retry or fault of ours", async () => {
  const { ada, setRound } = await newClass(opened);
  const id = await setRound({ maxSubmissions: 2 });
  await sentAt(ada, inMinutes(-5), "failed");
  const twins = await Promise.all([1, 2, 3].map(() => submit(ada, RIGHT_SUDOKU, "first")));
  expect((await getRound(ada, id)).problems[0].submissionsLeft).toBe(1);

  const rush = await Promise.allSettled([1, 2, 3, 4, 5].map(() => submit(ada, RIGHT_SUDOKU)));
  const refused = rush.flatMap((one) => (one.status === "rejected" ? one.reason : []));
  expect(refused).toMatchObject(Array(4).fill(refusal("noSubmissionsLeft")));
  expect(await submit(ada, RIGHT_SUDOKU, "first")).toEqual(twins[0]);
  expect(await sentBy(ada)).toHaveLength(3);
  await site.scheduler.idle();
});

describe("hidden results", () => {
  it("look the same whether right or wrong, by every way, until they are released", async () => {
    const { classId, teacher, assistant, ada, bob, cy, setRound } = await newClass(opened);
    const id = await setRound({ hideResults: true, partialCredit: true });
    const contest = await setRound({ kind: "contest" });
    const sources = new Map([
      [ada, RIGHT_SUDOKU],
      [bob, BOX_BLIND_SUDOKU],
    ]);
    const comment = { score: 5, comment: "Close" };
    await overrideScore(teacher, { ...keyOf(id, bob), problemSlug: SUDOKU }, comment);

    async function knownTo(learner) {
      const [{ id: sent }] = await sentBy(learner);
      const own = ["id", "userId", "name", "receivedAt", "source", "now", "rank"];
      const all = [
        await getSubmission(learner, sent),
        await sentBy(learner),
        await getRound(learner, id),
        await listRounds(learner, classId),
        (await scoreboard(learner, contest)).own,
        await getProblem(learner, SUDOKU),
        await listProblems(learner),
        (await getProfile(learner, learner.actor.id)).solved,
        await placesShowing(learner, learner, classId),
      ];
      return JSON.stringify(all, (key, value) => (own.includes(key) ? undefined : value));
    }
    for (const [learner, attempt] of sources) {
      const sent = await submit(learner, attempt);
      const { signal } = new AbortController();
      const events = await Array.fromAsync(watchSubmission(learner, sent.id, signal));
      expect(JSON.stringify(events)).not.toMatch(/"tests(Done|Passed)":[1-9]|"verdict":"/);
      expect((await getSubmission(assistant, sent.id)).verdict).not.toBeNull();
    }
    await site.scheduler.idle();
    expect(await knownTo(ada)).toBe(await knownTo(bob));
    expect((await judged(cy, sudokuWith("("))).verdict).toBe("compile_error");
    expect((await run(ada, RIGHT_SUDOKU)).verdict).toBe("accepted");
    await expect(getEditorial(ada, SUDOKU)).rejects.toMatchObject(refusal("editorialUnreleased"));
    expect((await getProblem(ada, SUDOKU)).awaitsRelease).toBe(true);
    await expect(releaseResults(assistant, id)).rejects.toMatchObject(refusal("classStaffOnly"));

    await releaseResults(teacher, id);
    expect((await sentBy(bob))[0].verdict).toBe("wrong_answer");
    expect([(await getRound(ada, id)).score, (await getRound(bob, id)).score]).toEqual([100, 5]);
    await expect.poll(() => placesShowing(bob, ada, classId), PATIENCE).toContain("site");
  });

  it("cover practice after the end, and follow the setting both ways", async () => {
    const { teacher, ada, setRound } = await newClass(opened);
    const over = { endsAt: inMinutes(-10), feedback: "verdicts" };
    const id = await setRound(over);
    const isSolved = async () => (await getProblem(ada, SUDOKU)).solved;
    await sentAt(ada, inMinutes(-30), "accepted");
    await updateRound(teacher, id, settings({ ...over, hideResults: true }));
    expect(await isSolved()).toBe(false);
    await updateRound(teacher, id, settings({ ...over, hideResults: false }));
    expect(await isSolved()).toBe(true);

    await updateRound(teacher, id, settings({ ...over, hideResults: true }));
    expect(await judged(ada, RIGHT_SUDOKU)).toMatchObject({ verdict: null, resultHidden: true });
    expect(await isSolved()).toBe(false);
    await deleteRound(teacher, id);
    expect(await isSolved()).toBe(true);
  });
});

it("reveals hidden tests to their author only when it has ended for everyone", async () => {
  const { teacher, ada, bob, setRound } = await newClass(opened);
  const attempt = { problem: "balanced-brackets", language: "javascript", source: "" };
  const exam = { problems: [{ slug: attempt.problem }], revealTests: true };
  const id = await setRound(exam);
  const name = (await getProblem(ada, attempt.problem)).signature.name;
  const sent = await judged(ada, { ...attempt, source: `const ${name} = () => true;` });
  const data = { receivedAt: inMinutes(-30) };
  await site.db.submission.update({ where: { id: sent.id }, data });
  await updateRound(teacher, id, settings({ ...exam, endsAt: inMinutes(-10) }));
  await grantExtension(teacher, keyOf(id, bob), { days: 1 });
  await expect(reviewSubmission(ada, sent.id)).rejects.toMatchObject(refusal("instructorsOnly"));

  await grantExtension(teacher, keyOf(id, bob), { endsAt: inMinutes(-5) });
  expect((await getSubmission(ada, sent.id)).testsRevealed).toBe(true);
  const { tests } = await reviewSubmission(ada, sent.id);
  const number = tests.findIndex(({ visibility }) => visibility === "hidden") + 1;
  expect((await reviewTest(ada, sent.id, number)).input).toBeDefined();
  await expect(reviewTest(bob, sent.id, number)).rejects.toMatchObject(refusal("instructorsOnly"));
});

it("closes all but the exam's own work while it is sat, and loses nothing", async () => {
  const { teacher, ada, bob, setRound } = await newClass(opened);
  const id = await setRound({ closedBook: true });
  const other = await setRound({ accessCode: "other exam", problems: [{ slug: TOUR }] });
  const old = await sentAt(ada, inMinutes(-90), "accepted");
  const first = await save(ada, "// before 1");
  const { revision } = await save(ada, "// before 2", { revision: first.revision });
  await save(ada, '[{"board":"before"}]', {}, "tests");
  await site.db.draft.updateMany({ data: { editedAt: inMinutes(-2) } });
  await site.db.earlierDraft.updateMany({ data: { keptAt: inMinutes(-2) } });
  await start(ada, id);

  const asEditor = { ...ada, actor: { ...ada.actor, role: "instructor" } };
  const classmates = await sentAt(bob, inMinutes(0), "accepted");
  const closed = [
    () => requireEditor(asEditor, SUDOKU),
    () => reviewSubmission(asEditor, classmates),
    () => getSubmission(ada, old),
    () => getProblem(ada, TOUR),
    () => getEditorial(ada, TOUR),
    () => openHint(ada, TOUR, 1),
    () => getDraftHistory(ada, TOUR, "javascript"),
    () => getRound(ada, other),
    () => start(ada, other, "other exam"),
    () => save(ada, "// before 3", { revision, closedExamId: null }),
  ];
  for (const call of closed) await expect(call()).rejects.toMatchObject(refusal("closedByExam"));
  expect((await listProblems(ada)).map(({ slug }) => slug)).toEqual([SUDOKU]);
  expect(await sentBy(ada)).toEqual([]);
  expect((await getWorkspace(ada, SUDOKU)).account.drafts).toEqual([]);

  for (let edits = 1; edits <= 33; edits++) {
    await save(ada, `// during ${edits}`, { writer: "tab", edits, earlier: [`// kept ${edits}`] });
  }
  await save(ada, '[{"board":"during"}]', {}, "tests");
  const saved = () =>
    Promise.all(["javascript", "tests"].map((part) => getDraftHistory(ada, SUDOKU, part)));
  const during = await saved();
  expect(JSON.stringify(during)).not.toContain("before");
  expect(during.map(({ draft }) => draft.source)).toEqual(["// during 33", '[{"board":"during"}]']);

  await updateRound(teacher, id, settings({ endsAt: inMinutes(0) }));
  const [code, tests] = await saved();
  expect(code.earlier.slice(-2)).toMatchObject([
    { source: "// before 2" },
    { source: "// before 1" },
  ]);
  expect([code.draft.source, tests.draft.source]).toEqual(["// during 33", '[{"board":"before"}]']);
  expect((await getSubmission(ada, old)).verdict).toBe("accepted");
});

describe("handing in", () => {
  it("sends what was saved when time ran out, once, and only if it is new", async () => {
    const { ada, bob, cy, setRound } = await newClass(opened);
    const id = await setRound({ autoSubmit: true, timerMinutes: 30, counted: "last" });
    for (const [learner, { source }] of [
      [ada, RIGHT_SUDOKU],
      [bob, BOX_BLIND_SUDOKU],
      [cy, { source: "// the same" }],
    ] as const) {
      await start(learner, id);
      await save(learner, source);
      await pass(31, id, learner);
    }
    await sentAt(bob, inMinutes(-10), "accepted");
    const same = await sentAt(cy, inMinutes(-10), "wrong_answer");
    await site.db.submission.update({ where: { id: same }, data: { source: "// the same" } });

    const late = { language: "javascript", source: "// too late", editedAt: inMinutes(-5) };
    await Promise.all([
      saveDatedCode(ada, SUDOKU, late),
      handInRound(site, id),
      handInRound(site, id),
    ]);
    await site.scheduler.idle();
    const outcome = async (learner) => [
      (await sentBy(learner)).map(({ verdict }) => verdict),
      (await getRound(learner, id)).score,
    ];
    expect(await outcome(ada)).toEqual([["accepted"], 100]);
    expect(await outcome(bob)).toEqual([["wrong_answer", "accepted"], 100]);
    expect(await outcome(cy)).toEqual([["wrong_answer"], 0]);
  });

  it("is a stored task that wakes at each deadline, and is not late work", async () => {
    const { teacher, ada, bob, setRound } = await newClass(opened);
    const rules = { autoSubmit: true, lateDays: 2, latePenalty: 50, maxSubmissions: 1 };
    const id = await setRound(rules);
    const task = () => site.db.task.findFirst({ where: { type: "handIn", subject: id } });
    const endsAt = new Date((await getRound(ada, id)).endsAt);
    await site.tasks.sweep(new Date());
    await expect.poll(task, PATIENCE).toMatchObject({ status: "waiting", dueAt: endsAt });

    for (const learner of [ada, bob]) await save(learner, RIGHT_SUDOKU.source);
    await sentAt(bob, inMinutes(-30), "wrong_answer");
    await site.db.draft.updateMany({ data: { editedAt: inMinutes(-20) } });
    await updateRound(teacher, id, settings({ ...rules, endsAt: inMinutes(-10) }));
    await expect.poll(task, PATIENCE).toBeNull();
    await site.scheduler.idle();
    expect((await getRound(ada, id)).problems[0].grade).toMatchObject({ score: 100, daysLate: 0 });
    expect(await sentBy(bob)).toHaveLength(1);
  });

  it("never lowers a score", async () => {
    const fraction = fc.double({ min: 0, max: 1, noNaN: true });
    const counted = fc.constantFrom("best" as const, "last" as const);
    const property = fc.property(fc.array(fraction), fraction, counted, (own, last, counted) => {
      const sent = { id: "", userId: "", problemSlug: "", receivedAt: new Date(0) };
      const judging = { ...sent, status: "done", verdict: "wrong_answer" } as const;
      const tries = own.map((one) => ({ ...judging, fraction: one }));
      const rules = { counted, partialCredit: true, latePenalty: 0, timeZone: "UTC" };
      const scoreOf = (all) =>
        scoreTries(all, rules, { weight: 100, dueAt: new Date(1) })?.score ?? 0;
      const handIn = { ...judging, fraction: last, isHandIn: true };
      expect(scoreOf([...tries, handIn])).toBe(Math.max(scoreOf(tries), scoreOf([handIn])));
    });
    await fc.assert(property, { seed: 19 });
  });
});
