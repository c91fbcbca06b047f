import * as fc from "fast-check";
import { randomUUID } from "node:crypto";
import { expect, onTestFinished, test } from "vitest";
import { publishedKeys } from "#server/lti/keys.ts";
import { linkRound } from "#server/lti/launch/activities.ts";
import { getGradeReturn, sendGradesAgain } from "#server/lti/services/grade-return.ts";
import { nextLink } from "#server/lti/services/read-pages.ts";
import { getRosterSync, startRosterSync } from "#server/lti/services/roster-status.ts";
import { timestampAfter } from "#server/lti/services/send-score.ts";
import { applyRejudge } from "#server/rejudging/apply-rejudge.ts";
import { deleteRound, updateRound } from "#server/rounds/change-round.ts";
import { grantExtension } from "#server/rounds/extensions.ts";
import { overrideScore, removeOverride } from "#server/rounds/overrides.ts";
import { releaseResults } from "#server/rounds/release-results.ts";
import { inMinutes, judged, newClass, sentAt, settings, SUDOKU, TOUR } from "../rounds/fixtures.ts";
import { useOpenSite } from "../server/use-open-site.ts";
import { RIGHT_SUDOKU } from "../site/attempts.ts";
import { GRADE_SCOPES, startServices } from "./services.ts";

const open = useOpenSite({ MIZAN_PUBLIC_URL: "http://localhost:3000" });
const { site } = open;
const PATIENT = { timeout: 30_000, interval: 10 };
const OURS = { type: { in: ["grades", "roster"] } };

/** Until no task runs, or may start at once. */
const quiet = () =>
  expect
    .poll(
      () =>
        site.db.task.count({ where: { ...OURS, OR: [{ status: "running" }, { dueAt: null }] } }),
      PATIENT,
    )
    .toBe(0);

async function endWaits() {
  await site.db.ltiScore.updateMany({ data: { retryAt: null } });
  await site.db.task.updateMany({
    where: { type: "grades", status: "waiting" },
    data: { dueAt: null },
  });
  await site.tasks.sweep(new Date());
  await quiet();
}

async function newLms(style: "moodle" | "canvas" = "moodle") {
  const toolKeys = () => publishedKeys(site.db);
  const lms = await startServices({ style, clientId: "tool", toolKeys });
  onTestFinished(() => lms[Symbol.asyncDispose]());
  return lms;
}

/** A class whose round is an activity, as launches would have left them. */
async function linkedClass(style: "moodle" | "canvas" = "moodle", rules = {}) {
  const [lms, people] = await Promise.all([newLms(style), newClass(open)]);
  const { classId, teacher, ada, bob, cy } = people;
  const issuer = `urn:lms:${randomUUID()}`;
  const { tokenUrl, origin } = lms;
  const platform = await site.db.ltiPlatform.create({
    data: {
      name: style,
      issuer,
      clientId: "tool",
      deploymentIds: "1",
      tokenUrl,
      authorizationUrl: origin,
      keysUrl: origin,
    },
  });
  onTestFinished(async () => {
    await site.db.ltiPlatform.delete({ where: { id: platform.id } });
    await site.db.task.deleteMany({ where: OURS });
  });
  const course = await site.db.ltiCourse.create({
    data: {
      classId,
      platformId: platform.id,
      deploymentId: "1",
      contextId: "7",
      rosterUrl: lms.rosterUrl("7"),
      lineItemsUrl: lms.lineItemsUrl("7"),
      gradeScopes: GRADE_SCOPES.join(" "),
    },
  });
  await site.db.ltiIdentity.createMany({
    data: Object.entries({ ada, bob }).map(([subject, { actor }]) => ({
      issuer,
      subject,
      userId: actor.id,
    })),
  });
  lms.members = [{ id: "teacher", role: "Instructor" }, { id: "ada" }, { id: "bob" }];

  async function addActivity(changed = {}) {
    const roundId = await people.setRound(changed);
    const column = lms.addColumn(roundId);
    const data = { courseId: course.id, roundId, lineItemUrl: column.url };
    return { roundId, column, link: await site.db.ltiLink.create({ data }) };
  }
  const activity = await addActivity(rules);
  const cell = ({ actor }) => ({
    roundId: activity.roundId,
    userId: actor.id,
    problemSlug: SUDOKU,
  });
  const learners = { classId, role: "learner" as const };
  return {
    ...{ lms, teacher, ada, bob, cy, classId, cell, addActivity },
    ...activity,
    give: (learner, score: number) => overrideScore(teacher, cell(learner), { score, comment: "" }),
    shown: () => getGradeReturn(teacher, activity.roundId, { limit: 50 }),
    learnerCount: () => site.db.membership.count({ where: learners }),
    async sync() {
      await startRosterSync(teacher, classId);
      await quiet();
      return (await getRosterSync(teacher, classId)).lms;
    },
  };
}

test.each(["moodle", "canvas"] as const)(
  "%s's column follows a verdict, a rejudge, an override, an extension and a new weight",
  async (style) => {
    const { lms, column, roundId, teacher, ada, bob, give, cell, shown } = await linkedClass(style);
    const gradeOf = async (id: string) => (await quiet(), column.gradeOf(id));
    const { id: submissionId } = await judged(ada, RIGHT_SUDOKU);
    expect(await gradeOf("ada")).toBe(100);

    const { versionHash } = await site.db.problem.findUnique({ where: { slug: SUDOKU } });
    const outcome = {
      status: "done",
      verdict: "wrong_answer",
      testsTotal: 1,
      counts: false,
    } as const;
    const rejudge = await site.db.rejudge.create({
      data: {
        problemSlug: SUDOKU,
        versionHash,
        full: false,
        startedBy: "An admin",
        startedAt: new Date(),
        judgings: { create: { submissionId, versionHash, ...outcome } },
      },
    });
    await applyRejudge(await open.newCaller("admin"), rejudge.id);
    expect(await gradeOf("ada")).toBe(0);

    await give(bob, 40);
    expect(await gradeOf("bob")).toBe(40);
    await removeOverride(teacher, cell(bob));
    expect(await gradeOf("bob")).toBe(null);
    await sentAt(bob, inMinutes(90), "accepted");
    await grantExtension(teacher, { roundId, userId: bob.actor.id }, { days: 1 });
    expect(await gradeOf("bob")).toBe(100);

    const problems = [
      { slug: SUDOKU, weight: 150 },
      { slug: TOUR, weight: 450 },
    ];
    await updateRound(teacher, roundId, settings({ problems }));
    expect(await gradeOf("bob")).toBe(25);
    // Ada's 0 was not sent twice.
    expect(lms.callsTo("scores")).toHaveLength(6);
    expect(lms.callsTo("token")).toHaveLength(1);
    expect(column.scores.get("bob").attempts).toBe(1);
    expect((await shown()).lms).toMatchObject({ sent: 2, waiting: 0, failed: 0, unknown: 1 });
  },
);

test("an activity that is pointed at another round keeps none of the first one's grades", async () => {
  const { link, column, bob, give, addActivity } = await linkedClass();
  await give(bob, 40);
  await quiet();
  await site.db.ltiLink.update({ where: { id: link.id }, data: { resourceLinkId: "1" } });
  const { roundId } = await addActivity();
  await linkRound(site, link.courseId, roundId, { id: "1", lineItemUrl: column.url });
  await quiet();
  expect(column.gradeOf("bob")).toBe(null);
});

test("an unreleased result reaches no column, not even another round's, until its release", async () => {
  const exam = await linkedClass("moodle", { hideResults: true });
  const homework = await exam.addActivity();
  await judged(exam.ada, RIGHT_SUDOKU);
  await exam.give(exam.bob, 50);
  await sendGradesAgain(exam.teacher, exam.roundId, { all: true });
  await quiet();
  expect(exam.lms.calls).toEqual([]);
  expect((await exam.shown()).lms.isHeld).toBe(true);

  await releaseResults(exam.teacher, exam.roundId);
  await quiet();
  expect(["ada", "bob"].map(exam.column.gradeOf)).toEqual([100, 50]);
  expect(homework.column.gradeOf("ada")).toBe(100);

  const unwanted = await exam.addActivity({ hideResults: true });
  await judged(exam.bob, RIGHT_SUDOKU);
  await quiet();
  expect(homework.column.gradeOf("bob")).not.toBe(100);
  await deleteRound(exam.teacher, unwanted.roundId);
  await quiet();
  expect(homework.column.gradeOf("bob")).toBe(100);
});

test("while the LMS hangs, judging goes on, and later grades wait their turn", async () => {
  const { lms, column, ada, bob, give } = await linkedClass();
  const hang = Promise.withResolvers();
  lms.interfere = ({ service }, usual) =>
    service === "scores" ? hang.promise.then(usual) : usual();
  await give(ada, 10);
  await expect.poll(() => lms.callsTo("scores").length, PATIENT).toBe(1);
  await give(ada, 20);
  await give(ada, 30);
  await judged(bob, RIGHT_SUDOKU);
  expect(lms.callsTo("scores")).toHaveLength(1);

  hang.resolve();
  await quiet();
  expect(["ada", "bob"].map(column.gradeOf)).toEqual([30, 100]);
  expect(lms.callsTo("scores")).toHaveLength(3);
});

test("an outage is shown and waited out, and a lost answer is taken for no answer", async () => {
  const { lms, column, ada, give, shown } = await linkedClass();
  await give(ada, 10);
  await quiet();
  lms.interfere = (_call, usual) => usual().then(() => "drop");
  await give(ada, 20);
  await quiet();
  expect(column.gradeOf("ada")).toBe(20);

  lms.interfere = () => ({ status: 503, statusText: "Maintenance" });
  await give(ada, 10);
  for (let tries = 0; tries < 6; tries++) await endWaits();
  const { causes, waiting, retryAt } = (await shown()).lms;
  expect([causes, waiting]).toEqual([["The LMS answered with status 503. Maintenance"], 1]);
  expect(retryAt > inMinutes(5)).toBe(true);

  lms.interfere = undefined;
  lms.tokens.clear();
  await endWaits();
  expect(column.gradeOf("ada")).toBe(10);
  expect(lms.callsTo("token")).toHaveLength(2);
  expect((await shown()).lms).toMatchObject({ sent: 1, waiting: 0, causes: [], retryAt: null });
});

test("one learner's failure is shown by name, stops nobody else's, and can be sent again", async () => {
  const { lms, column, roundId, teacher, ada, bob, give, shown } = await linkedClass("canvas");
  lms.members[1].role = "Instructor";
  await give(ada, 10);
  await give(bob, 20);
  await quiet();
  const cause = expect.stringMatching(/422.*Not a student/);
  expect((await shown()).rows).toMatchObject([{ name: "Ada", cause, isRetried: false }]);
  expect(column.gradeOf("bob")).toBe(20);

  lms.members[1].role = "Learner";
  lms.interfere = () => ({ status: 409, statusText: "Too soon" });
  await sendGradesAgain(teacher, roundId, { all: false });
  await quiet();
  expect((await shown()).rows).toMatchObject([{ name: "Ada", isRetried: true }]);
  lms.interfere = undefined;
  await endWaits();
  expect([column.gradeOf("ada"), (await shown()).rows]).toEqual([10, []]);

  column.scores.clear();
  await sendGradesAgain(teacher, roundId, { all: true });
  await quiet();
  expect(["ada", "bob"].map(column.gradeOf)).toEqual([10, 20]);
  await expect(sendGradesAgain(ada, roundId, { all: true })).rejects.toMatchObject({
    kind: "forbidden",
  });
});

test("a column is found before any launch; one on another host, or a refused token, is named", async () => {
  const { lms, link, column, ada, give, shown } = await linkedClass();
  const other = await newLms();
  const point = (lineItemUrl) =>
    site.db.ltiLink.update({ where: { id: link.id }, data: { lineItemUrl } });
  const cause = async () => (await endWaits(), (await shown()).lms.causes.join());
  await point(other.addColumn("elsewhere").url);
  await give(ada, 10);
  await quiet();
  expect(await cause()).toContain("another host");

  await point(column.url);
  lms.interfere = () => ({ status: 400, body: { error: "invalid_client" } });
  expect(await cause()).toMatch(/no access token.*invalid_client/);
  const moved = { status: 307, headers: { location: other.rosterUrl("7") } };
  lms.interfere = ({ service }, usual) => (service === "scores" ? moved : usual());
  expect(await cause()).toContain("307");
  expect(other.calls).toEqual([]);

  lms.interfere = undefined;
  await point(null);
  expect([await cause(), column.gradeOf("ada")]).toEqual(["", 10]);
  await point(column.url.replace("/1?", "/99?"));
  await give(ada, 20);
  await quiet();
  expect(await cause()).toContain("no grade column");
});

test("a roster comes in pages, with only its learners, whose grades then go a few at a time", async () => {
  const { lms, column, roundId, classId, teacher, sync, learnerCount } =
    await linkedClass("canvas");
  const TEST_USER = "http://purl.imsglobal.org/vocab/lti/system/person#TestUser";
  lms.members.push(
    ...Array.from({ length: 55 }, (_, at) => ({ id: `learner ${at}` })),
    { id: "test", role: `Learner ${TEST_USER}` },
    { id: "parent", role: "Mentor" },
    { id: "away", suspended: true },
  );
  expect(await sync()).toMatchObject({ cause: null, syncedAt: expect.any(String) });
  expect([await learnerCount(), lms.callsTo("roster").length]).toEqual([58, 2]);
  const { dueAt } = await site.db.task.findFirst({ where: { type: "roster" } });
  expect(dueAt.toISOString() > inMinutes(50)).toBe(true);

  const user = { ltiIdentities: { some: {} } };
  const members = await site.db.membership.findMany({ where: { classId, user } });
  const given = { roundId, problemSlug: SUDOKU, score: 1, outOf: 3, comment: "" };
  await site.db.override.createMany({ data: members.map(({ userId }) => ({ userId, ...given })) });
  await updateRound(teacher, roundId, settings());
  await quiet();
  expect([column.scores.size, lms.callsTo("scores").length]).toEqual([57, 57]);
  expect(lms.mostAtOnce).toBeLessThanOrEqual(4);
});

test("a suspended learner leaves, and comes back with their work", async () => {
  const { lms, column, ada, sync, learnerCount } = await linkedClass();
  await sentAt(ada, inMinutes(-5), "accepted");
  lms.members[1].suspended = true;
  await sync();
  // Cy, whom the LMS doesn't know, stays.
  expect([await learnerCount(), lms.callsTo("scores")]).toEqual([2, []]);
  lms.members[1].suspended = false;
  await sync();
  expect([await learnerCount(), column.gradeOf("ada")]).toEqual([3, 100]);
});

test("a roster that is empty, partial, endless or another course's removes nobody", async () => {
  const { lms, sync, learnerCount } = await linkedClass();
  const other = await newLms();
  const members = [{ user_id: "new", roles: ["Learner"] }];
  const page = (next?: string, changed = {}) => ({
    headers: next ? { link: `<${next}>; rel="next"` } : {},
    body: { context: { id: "7" }, members, ...changed },
  });
  const answers = {
    "listed nobody": () => page(undefined, { members: [] }),
    "status 500": (url) => (url.searchParams.has("from") ? { status: 500 } : page("?from=1")),
    "members.0.roles is missing": () => page(undefined, { members: [{ user_id: "ada" }] }),
    "JSON is missing": () => ({}),
    "another course": () => page(undefined, { context: { id: "8" } }),
    "another host": () => page(other.rosterUrl("7")),
    "in a circle": (url) => page(url.href),
    "more than 100 pages": () => page(`?from=${lms.calls.length}`),
  };
  for (const [cause, answer] of Object.entries(answers)) {
    lms.interfere = ({ service, url }, usual) => (service === "roster" ? answer(url) : usual());
    expect((await sync()).cause).toContain(cause);
    expect(await learnerCount()).toBe(3);
  }
  expect(other.calls).toEqual([]);

  const shifted = [page()];
  lms.interfere = (_call, usual) => shifted.pop() ?? usual();
  expect([(await sync()).cause, await learnerCount()]).toEqual([null, 4]);
});

test("each score bears a later second than the last, however the clock goes", async () => {
  const time = fc.integer({ min: 0, max: 5000 }).map((ms) => new Date(1e12 + ms));
  const second = (date: Date) => Math.floor(date.getTime() / 1000);
  await fc.assert(
    fc.property(time, time, (last, now) => {
      const stamp = timestampAfter(last, now);
      return stamp >= now && second(stamp) > second(last);
    }),
    { seed: 1 },
  );
});

test("the next page is found among any other links", async () => {
  const rels = fc.shuffledSubarray(["first", "current", "next", "last", "next-archive"]);
  await fc.assert(
    fc.property(rels, fc.constantFrom('"', ""), fc.constantFrom("", " "), (all, quote, gap) => {
      const links = all.map((rel) => `</a,b;c?${rel}>;${gap}rel=${quote}${rel}${quote}`);
      expect(nextLink(links.join(`,${gap}`))).toBe(
        all.includes("next") ? "/a,b;c?next" : undefined,
      );
    }),
    { seed: 1 },
  );
});
