import * as fc from "fast-check";
import { afterEach, expect, test } from "vitest";
import { classCopySchema, pathSettingsSchema } from "#core/api/course.ts";
import { mergePath } from "#core/course/merge-path.ts";
import { shiftTimes } from "#core/course/shift-times.ts";
import { cataloguePage } from "#core/problems/catalogue-page.ts";
import { findChoices } from "#core/problems/find-choices.ts";
import { clockTime, instantOf } from "#core/rounds/calendar.ts";
import { changeRole } from "#server/admin/change-role.ts";
import { joinClass } from "#server/classes/join-class.ts";
import { getClass, listClasses } from "#server/classes/list-classes.ts";
import { removeMember } from "#server/classes/remove-member.ts";
import { updateClass } from "#server/classes/update-class.ts";
import { setArchived } from "#server/course/archive-class.ts";
import { copyClass } from "#server/course/copy-class.ts";
import { deleteClass } from "#server/course/delete-class.ts";
import { findNext } from "#server/course/find-next.ts";
import { getHome } from "#server/course/get-home.ts";
import { createPath, deletePath, updatePath } from "#server/course/paths/change-path.ts";
import { listPaths } from "#server/course/paths/list-paths.ts";
import { movePath } from "#server/course/paths/order-paths.ts";
import { listAssignable } from "#server/problems/assignable.ts";
import { listProblems } from "#server/problems/list-problems.ts";
import { listStudyPaths } from "#server/problems/list-study-paths.ts";
import { announce } from "#server/rounds/announcements.ts";
import { deleteRound, updateRound } from "#server/rounds/change-round.ts";
import { getDescription } from "#server/rounds/description.ts";
import { grantExtension } from "#server/rounds/extensions.ts";
import { getRound, listRounds } from "#server/rounds/get-round.ts";
import { overrideScore } from "#server/rounds/overrides.ts";
import { releaseResults } from "#server/rounds/release-results.ts";
import { useOpenSite } from "../server/use-open-site.ts";
import { inMinutes, leaderboard, newClass, refusal, sentAt, settings } from "./fixtures.ts";
import { SUDOKU, TOUR } from "./fixtures.ts";

const open = useOpenSite();
const { site } = open;
const [SOLVE, TREE] = ["solve-sudoku", "mirror-a-tree"];
const DAY = 24 * 60;
const BERLIN = "Europe/Berlin";
const titlesOf = (rows) => rows.map(({ title }) => title);
const newPath = async (caller, changed) =>
  (await createPath(caller, pathSettingsSchema.parse({ title: "Path", ...changed }))).id;
const solve = (caller, problemSlug) => sentAt(caller, inMinutes(0), "accepted", { problemSlug });
const catalogue = async (caller) =>
  cataloguePage(await listProblems(caller), await listStudyPaths(caller), {
    ...{ page: 1, search: "", filters: {}, isSignedIn: true },
    tagNames: new Map(),
  });

afterEach(async () => {
  await site.db.problem.updateMany({ data: { isPublic: true, ownerId: null } });
  for (const table of ["round", "submission", "studyPath"]) await site.db[table].deleteMany();
});

test("a description is safe, is a secret until the start, and outlives an old program's save", async () => {
  const { setRound, teacher, ada } = await newClass(open);
  const description = "Read **ch. 3** <script>x()</script> [a](javascript:x())";
  const id = await setRound({ description, startsAt: inMinutes(5) });
  expect(JSON.stringify([await getRound(ada, id), await getDescription(ada, id)])).not.toContain(
    "ch. 3",
  );

  await updateRound(teacher, id, settings());
  expect((await getRound(ada, id)).description).toBe(description);
  const { html } = await getDescription(ada, id);
  expect(html).toContain("<strong>ch. 3</strong>");
  expect(html).not.toMatch(/<script|javascript:/);

  await updateRound(teacher, id, settings({ description: "", accessCode: "" }));
  expect(await getDescription(ada, id)).toEqual({ markdown: "", html: "" });
});

test("the first page has what is due by each learner's own deadline, and their latest work", async () => {
  const { setRound, classId, teacher, ada, bob } = await newClass(open);
  await setRound({ title: "Next", startsAt: inMinutes(DAY), endsAt: inMinutes(2 * DAY) });
  await setRound({ title: "Now" });
  const old = { title: "Old", startsAt: inMinutes(-99 * DAY), endsAt: inMinutes(-90 * DAY) };
  const key = { roundId: await setRound(old), userId: ada.actor.id };
  await grantExtension(teacher, key, { endsAt: inMinutes(30) });
  await sentAt(ada, inMinutes(-2), "accepted", { problemSlug: TOUR });
  await sentAt(ada, inMinutes(-1), "wrong_answer");

  expect(titlesOf(await listRounds(ada, classId))).toEqual(["Next", "Now", "Old"]);
  const home = await getHome(ada);
  expect([home.open, home.upcoming].map(titlesOf)).toEqual([["Old", "Now"], ["Next"]]);
  expect(home.recent).toMatchObject([
    { slug: SUDOKU, solved: false },
    { slug: TOUR, solved: true },
  ]);
  expect(titlesOf((await getHome(bob)).open)).toEqual(["Now"]);
});

test("the next problem is the open round's, or else that of the path being followed", async () => {
  const { setRound, classId, teacher, ada, bob } = await newClass(open);
  expect(await findNext(open.visitor, "say-good-morning")).toEqual({ slug: "greet-a-guest" });
  await newPath(teacher, { classId, problems: [SUDOKU, TREE, TOUR] });
  await solve(bob, TREE);
  expect(await findNext(ada, SUDOKU)).toEqual({ slug: TREE });
  expect(await findNext(bob, SUDOKU)).toEqual({ slug: TOUR });

  const roundId = await setRound({ problems: [{ slug: SOLVE }, { slug: SUDOKU }] });
  expect(await findNext(ada, SUDOKU)).toEqual({ slug: SOLVE });
  await solve(ada, SOLVE);
  expect(await findNext(ada, SUDOKU)).toEqual({ roundId });
});

test("a path shows a private problem neither to learners nor to a colleague, whose save keeps it", async () => {
  const { classId, teacher, ada } = await newClass(open);
  const colleague = await open.newCaller("instructor");
  await site.db.membership.create({
    data: { classId, userId: colleague.actor.id, role: "instructor" },
  });
  const data = { isPublic: false, ownerId: teacher.actor.id };
  await site.db.problem.update({ where: { slug: TREE }, data });
  const id = await newPath(teacher, { classId, problems: [SUDOKU, TREE, TOUR] });

  const shown = await catalogue(ada);
  expect(shown.groups[0]).toMatchObject({ path: { title: "Path" }, total: 2 });
  expect(JSON.stringify([shown, await listPaths(colleague)])).not.toContain(TREE);
  expect(await findNext(ada, SUDOKU)).toEqual({ slug: TOUR });
  expect(JSON.stringify(await catalogue(open.visitor))).not.toContain(id);

  const [[ours], [theirs]] = [await listPaths(teacher), await listPaths(colleague)];
  await expect(updatePath(colleague, id, { ...theirs, problems: [TREE] })).rejects.toMatchObject(
    refusal("noSuchProblem"),
  );
  await updatePath(colleague, id, { ...theirs, problems: [TOUR, SUDOKU] });
  const edit = { ...ours, title: "Mine", problems: [...ours.problems, SOLVE] };
  await expect(updatePath(teacher, id, edit)).rejects.toMatchObject(refusal("editedMeanwhile"));
  expect(mergePath(ours, edit, (await listPaths(teacher))[0])).toMatchObject({
    path: { title: "Mine", problems: [TOUR, TREE, SUDOKU, SOLVE] },
    clashes: [],
  });
});

test("paths for everyone are ordered and deleted by their maker alone", async () => {
  const [maker, other] = [await open.newCaller("instructor"), await open.newCaller("instructor")];
  const a = await newPath(maker, { title: "A", problems: [TOUR] });
  await newPath(other, { title: "B", problems: [TOUR] });
  const c = await newPath(maker, { title: "C", problems: [TOUR] });
  await movePath(maker, c, a);
  expect(titlesOf(await listStudyPaths(open.visitor)).slice(0, 3)).toEqual(["C", "B", "A"]);
  await expect(deletePath(other, a)).rejects.toMatchObject(refusal("noSuchPath"));
  await deletePath(maker, a);
  expect(titlesOf(await listPaths(maker))).toEqual(["C"]);
});

test("a problem is found by its title in any language, a tag or its slug", async () => {
  const choices = await listAssignable(await open.newCaller("instructor"));
  const find = (text) =>
    findChoices(choices, text, (tag) => (tag === "trees" ? "درخت‌ها" : tag)).map((one) => one.slug);
  expect(find("سودوكو")).toContain(SUDOKU);
  expect(find("درختها")).toContain(TREE);
  expect(find("knights-tour")[0]).toBe(TOUR);
  expect(find("no such thing")).toEqual([]);
});

test("a copy has every setting, on the same clocks, and nothing that befell the class", async () => {
  const { setRound, classId, teacher, ada } = await newClass(open);
  const times = { timeZone: BERLIN, startsAt: "2025-10-14T08:00", endsAt: "2025-10-21T18:00" };
  const exam = { timerMinutes: 90, accessCode: "sesame", hideResults: true, autoSubmit: true };
  const roundId = await setRound({ ...times, ...exam, description: "*Hi*", counted: "last" });
  await setRound({ ...times, kind: "contest", endsAt: "2025-10-22T12:00", freezeMinutes: 60 });
  const key = { roundId, userId: ada.actor.id };
  await grantExtension(teacher, key, { days: 1 });
  await overrideScore(teacher, { ...key, problemSlug: SUDOKU }, { score: 1, comment: "Why" });
  await announce(teacher, roundId, "Hello");
  await releaseResults(teacher, roundId);
  await site.db.round.updateMany({ data: { freezeLifted: true } });
  await newPath(teacher, { classId, problems: [TOUR, SUDOKU] });

  const request = { name: "Next year", shiftDays: 14 };
  const [{ id }, again] = await Promise.all([1, 2].map(() => copyClass(teacher, classId, request)));
  expect(again).toEqual({ id });
  const [contest, copy] = await Array.fromAsync(await listRounds(teacher, id), (round) =>
    getRound(teacher, round.id),
  );
  expect(copy).toMatchObject({
    ...{ ...exam, description: "*Hi*", counted: "last", resultsHidden: true },
    ...{ startsAt: "2025-10-28T07:00:00.000Z", endsAt: "2025-11-04T17:00:00.000Z" },
    ...{ problems: [{ slug: SUDOKU, weight: 100 }], overrides: [], announcements: [] },
  });
  expect(contest).toMatchObject({ freezeMinutes: 60, frozen: true });
  expect((await getDescription(teacher, copy.id)).html).toContain("<em>Hi</em>");
  expect(await site.db.extension.count({ where: { roundId: copy.id } })).toBe(0);
  expect(await site.db.membership.count({ where: { classId: id } })).toBe(1);
  expect((await listPaths(teacher))[1]).toMatchObject({ classId: id, problems: [TOUR, SUDOKU] });
  expect(classCopySchema.safeParse({ ...request, shiftDays: 1e6 }).success).toBe(false);
});

test("a skipped hour becomes the next, and shifted times stay in order", async () => {
  const at = (time) => instantOf(time, BERLIN);
  const round = { timeZone: BERLIN, freezesAt: null };
  const night = { ...round, startsAt: at("2026-03-22T02:30"), endsAt: at("2026-03-22T03:15") };
  const { startsAt, endsAt } = shiftTimes(night, 7);
  expect([startsAt, endsAt].map((time) => clockTime(time, BERLIN))).toEqual([
    "2026-03-29T03:30",
    "2026-03-29T04:15",
  ]);

  const minutes = fc.integer({ min: 1, max: 240 });
  const eve = fc.constantFrom("2026-03-22", "2026-03-29", "2026-10-18", "2026-10-25");
  await fc.assert(
    fc.property(eve, minutes, minutes, minutes, fc.constantFrom(-7, 7), (day, a, b, c, days) => {
      const after = (sum) => new Date(at(`${day}T00:00`).getTime() + sum * 60_000);
      const times = { startsAt: after(a), freezesAt: after(a + b - 1), endsAt: after(a + b + c) };
      const shifted = shiftTimes({ ...round, ...times }, days);
      return shifted.startsAt <= shifted.freezesAt && shifted.freezesAt < shifted.endsAt;
    }),
    { seed: 19, numRuns: 200 },
  );
});

test("an archived class can be read and not changed, until it is restored", async () => {
  const { setRound, classId, teacher, ada } = await newClass(open);
  const roundId = await setRound();
  await updateClass(teacher, classId, { joinByCode: true });
  const { joinCode } = await getClass(teacher, classId);
  await setArchived(teacher, classId, true);
  await sentAt(ada, inMinutes(1), "accepted");

  const newcomer = await open.newCaller();
  for (const change of [
    () => joinClass(newcomer, joinCode),
    () => updateClass(teacher, classId, { name: "New" }),
    () => removeMember(teacher, classId, ada.actor.id),
    () => setRound(),
    () => deleteRound(teacher, roundId),
    () => announce(teacher, roundId, "Hello"),
    () => grantExtension(teacher, { roundId, userId: ada.actor.id }, { days: 1 }),
    () => releaseResults(teacher, roundId),
    () => newPath(teacher, { classId, problems: [TOUR] }),
  ])
    await expect(change()).rejects.toMatchObject(refusal("classArchived"));
  expect(await getRound(ada, roundId)).toMatchObject({ archived: true, score: null });
  expect(await getHome(ada)).toMatchObject({ open: [], isInClass: false });

  const admin = await open.newCaller("admin");
  await changeRole(admin, teacher.actor.id, "learner");
  await setArchived(admin, classId, false);
  expect(await getRound(ada, roundId)).toMatchObject({ archived: false, score: 100 });
  expect(await joinClass(newcomer, joinCode)).toEqual({ id: classId });
});

test("a deleted class leaves its learners their submissions, and the points that it hid", async () => {
  const { setRound, classId, teacher, assistant, ada, bob } = await newClass(open);
  await setRound({ hideResults: true });
  await setRound({ kind: "contest", freezeMinutes: 120, problems: [{ slug: TOUR }] });
  await solve(ada, SUDOKU);
  await solve(bob, TOUR);
  const where = { userId: { in: [ada.actor.id, bob.actor.id] } };
  expect(await site.db.standing.count({ where })).toBe(0);

  await expect(deleteClass(assistant, classId)).rejects.toMatchObject(refusal("classStaffOnly"));
  await deleteClass(teacher, classId);
  await expect
    .poll(() => site.db.task.count({ where: { type: "solves" } }), { timeout: 60_000 })
    .toBe(0);
  expect(await listClasses(ada)).toEqual([]);
  expect(await site.db.submission.count({ where })).toBe(2);
  const board = JSON.stringify(await leaderboard(teacher));
  for (const { actor } of [ada, bob]) expect(board).toContain(actor.id);
});
