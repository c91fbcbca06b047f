import { expect, test, vi } from "vitest";
import { deleteRound, updateRound } from "#server/rounds/change-round.ts";
import { grantExtension, removeExtension } from "#server/rounds/extensions.ts";
import { getGradebook } from "#server/rounds/get-gradebook.ts";
import { getRound, listRounds } from "#server/rounds/get-round.ts";
import { overrideScore, removeOverride } from "#server/rounds/overrides.ts";
import { getSubmission } from "#server/submissions/get-submission.ts";
import { submit } from "#server/submissions/submit.ts";
import { useOpenSite } from "../server/use-open-site.ts";
import { RIGHT_SUDOKU } from "../site/attempts.ts";
import {
  inMinutes,
  newClass,
  refusal,
  scoreboard,
  sentAt,
  settings,
  SUDOKU,
  TOUR,
} from "./fixtures.ts";

const open = useOpenSite();
const OCTOBER = {
  timeZone: "Europe/Berlin",
  startsAt: "2025-10-01T08:00",
  endsAt: "2025-10-21T18:00",
};
const gradeOf = async (learner, roundId) => (await getRound(learner, roundId)).problems[0].grade;

test("18:00 in Berlin, extended by 7 days over the end of summer time, is 18:00 there", async () => {
  const { setRound, teacher, ada, bob } = await newClass(open);
  const roundId = await setRound({ ...OCTOBER, endsAt: "2026-10-21T18:00" });
  await grantExtension(teacher, { roundId, userId: ada.actor.id }, { days: 7 });
  expect((await getRound(bob, roundId)).dueAt).toBe("2026-10-21T16:00:00.000Z");
  expect((await getRound(ada, roundId)).dueAt).toBe("2026-10-28T17:00:00.000Z");
});

test("a deadline set in Tehran is one instant for all, and keeps its zone", async () => {
  const { setRound, teacher, ada, classId } = await newClass(open);
  await setRound({ ...OCTOBER, timeZone: "asia/tehran" });
  for (const caller of [teacher, { ...ada, locale: "fa" as const }]) {
    expect(await listRounds(caller, classId)).toMatchObject([
      { dueAt: "2025-10-21T14:30:00.000Z", timeZone: "Asia/Tehran" },
    ]);
  }
});

test("what is sent a second before the end counts, though it is judged after it", async () => {
  const { setRound, ada, bob } = await newClass(open);
  const endsAt = inMinutes(-1);
  const roundId = await setRound({ endsAt });
  vi.useFakeTimers({ toFake: ["Date"], now: Date.parse(endsAt) - 1000 });
  const { id } = await submit(ada, RIGHT_SUDOKU).finally(() => vi.useRealTimers());
  await submit(bob, RIGHT_SUDOKU);
  await open.site.scheduler.idle();

  const { finishedAt } = await open.site.db.judging.findFirst({ where: { submissionId: id } });
  expect(finishedAt.getTime()).toBeGreaterThan(Date.parse(endsAt));
  expect(await gradeOf(ada, roundId)).toMatchObject({ score: 100, submissionId: id });
  expect(await gradeOf(bob, roundId)).toMatchObject({ score: null, submissionId: null });
});

test.each([
  [{ counted: "best" }, 100, 1],
  [{ counted: "last" }, 0, 2],
  [{ counted: "last", partialCredit: true }, 30, 2],
])(
  "under %j the score is %i; a failure of the judge costs nothing",
  async (rules, score, index) => {
    const { setRound, ada } = await newClass(open);
    const roundId = await setRound(rules);
    const ids = [
      await sentAt(ada, inMinutes(-40), "wrong_answer", { testsPassed: 8 }),
      await sentAt(ada, inMinutes(-30), "accepted"),
      await sentAt(ada, inMinutes(-20), "wrong_answer", { testsPassed: 3 }),
      await sentAt(ada, inMinutes(-10), "failed"),
    ];
    expect(await gradeOf(ada, roundId)).toMatchObject({ score, submissionId: ids[index] });
  },
);

test("late work loses its share for each day begun, until an extension forgives it", async () => {
  const { setRound, teacher, ada, bob, cy } = await newClass(open);
  const roundId = await setRound({ ...OCTOBER, lateDays: 2, latePenalty: 15, partialCredit: true });
  await sentAt(ada, "2025-10-22T16:00:00Z", "accepted");
  await sentAt(bob, "2025-10-21T15:00:00Z", "wrong_answer", { testsPassed: 9 });
  await sentAt(bob, "2025-10-21T17:00:00Z", "accepted");
  await sentAt(cy, "2025-09-30T12:00:00Z", "accepted");
  await sentAt(cy, "2025-10-23T16:00:00Z", "accepted");
  expect(await gradeOf(ada, roundId)).toMatchObject({ score: 70, daysLate: 2 });
  expect(await gradeOf(bob, roundId)).toMatchObject({ score: 90, daysLate: 0 });
  expect(await gradeOf(cy, roundId)).toMatchObject({ score: null });

  const key = { roundId, userId: cy.actor.id };
  await grantExtension(teacher, key, { endsAt: "2025-10-23T12:00" });
  expect(await gradeOf(cy, roundId)).toMatchObject({ score: 85, daysLate: 1 });
  await removeExtension(teacher, key);
  expect(await gradeOf(cy, roundId)).toMatchObject({ score: null });
});

test("the gradebook has fixed columns, and an override outlasts an edit of the round", async () => {
  const { setRound, classId, teacher, assistant, ada } = await newClass(open);
  const problems = [{ slug: SUDOKU }, { slug: TOUR, weight: 40 }, { slug: "solve-sudoku" }];
  const roundId = await setRound({ problems });
  const submissionId = await sentAt(ada, inMinutes(-5), "accepted", { problemSlug: TOUR });
  const cells = async () => (await getGradebook(assistant, classId)).learners[0].grades[0].cells;
  expect((await cells()).map(({ score }) => score)).toEqual([null, 40, null]);

  const key = { roundId, userId: ada.actor.id, problemSlug: TOUR };
  const override = { comment: "Copied in part", computed: 40 };
  await overrideScore(assistant, key, { score: 0, comment: override.comment });
  await updateRound(teacher, roundId, settings({ problems: problems.slice(1) }));
  expect((await cells())[0]).toMatchObject({ score: 0, submissionId, override });
  expect(await gradeOf(ada, roundId)).toMatchObject({ score: 0, override });
  await expect(overrideScore(teacher, key, { score: 41, comment: "x" })).rejects.toThrow("40");
  await removeOverride(teacher, key);
  expect((await cells())[0]).toMatchObject({ score: 40, override: null });
});

test("staff read the submissions of their rounds, and no others", async () => {
  const { setRound, assistant, ada, bob } = await newClass(open);
  await setRound();
  const within = await sentAt(ada, inMinutes(-5), "accepted");
  expect((await getSubmission(assistant, within)).id).toBe(within);

  const elsewhere = await newClass(open);
  await elsewhere.setRound();
  for (const [reader, id] of [
    [bob, within],
    [elsewhere.assistant, within],
    [assistant, await sentAt(ada, inMinutes(-90), "accepted")],
    [assistant, await sentAt(ada, inMinutes(-5), "accepted", { problemSlug: TOUR })],
  ] as const) {
    await expect(getSubmission(reader, id)).rejects.toMatchObject(refusal("noSuchSubmission"));
  }
});

test("each role can do only its part", async () => {
  const { setRound, classId, teacher, assistant, ada } = await newClass(open);
  const roundId = await setRound();
  const key = { roundId, userId: ada.actor.id };
  const stranger = await open.newCaller("instructor");
  for (const [act, cause] of [
    [() => getRound(stranger, roundId), "noSuchRound"],
    [() => getRound(open.visitor, roundId), "signInFirst"],
    [() => getGradebook(ada, classId), "classStaffOnly"],
    [() => scoreboard(ada, roundId), "contestsOnly"],
    [() => grantExtension(ada, key, { days: 1 }), "classStaffOnly"],
    [
      () => grantExtension(teacher, { roundId, userId: stranger.actor.id }, { days: 1 }),
      "noSuchLearner",
    ],
    [() => grantExtension(teacher, key, { endsAt: inMinutes(1) }), "extensionTooEarly"],
    [() => updateRound(assistant, roundId, settings()), "classStaffOnly"],
    [() => updateRound(teacher, roundId, settings({ kind: "contest" })), "roundKindFixed"],
    [() => deleteRound(assistant, roundId), "classStaffOnly"],
  ] as const) {
    await expect(act()).rejects.toMatchObject(refusal(cause));
  }
});

test.each([
  [{ endsAt: inMinutes(-90) }, "endsBeforeStart"],
  [{ timeZone: "Berlin" }, "noSuchTimeZone"],
  [{ languages: ["cobol"] }, "unknownLanguage"],
  [{ languages: ["javascript"], problems: [{ slug: "tile-a-floor" }] }, "problemOutsideLanguages"],
  [{ problems: [{ slug: "no-such" }] }, "noSuchProblem"],
  [{ problems: [{ slug: TOUR }, { slug: TOUR }] }, "problemTwice"],
  [{ kind: "contest", freezeMinutes: 121 }, "freezeTooLong"],
])("%o is refused as %s", async (changed, cause) => {
  const { setRound } = await newClass(open);
  await expect(setRound(changed)).rejects.toMatchObject(refusal(cause));
});
