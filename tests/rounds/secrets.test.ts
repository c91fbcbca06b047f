import { afterEach, expect, test } from "vitest";
import { removeMember } from "#server/classes/remove-member.ts";
import { getSolvers } from "#server/leaderboard/get-solvers.ts";
import { getEditorial } from "#server/learning/get-editorial.ts";
import { getWorkspace } from "#server/learning/get-workspace.ts";
import { openHint } from "#server/learning/hints.ts";
import { getProblem } from "#server/learning/get-problem.ts";
import { listProblems } from "#server/problems/list-problems.ts";
import { updateRound } from "#server/rounds/change-round.ts";
import { grantExtension } from "#server/rounds/extensions.ts";
import { getRound, listRounds } from "#server/rounds/get-round.ts";
import { getSubmission } from "#server/submissions/get-submission.ts";
import { run } from "#server/submissions/run.ts";
import { submit } from "#server/submissions/submit.ts";
import { trace } from "#server/submissions/trace.ts";
import { watchSubmission } from "#server/submissions/watch-submission.ts";
import { useOpenSite } from "../server/use-open-site.ts";
import { BOX_BLIND_SUDOKU, filed, RIGHT_SUDOKU, RIGHT_TOUR } from "../site/attempts.ts";
import {
  FIRST_PAGE,
  inMinutes,
  judged,
  newClass,
  refusal,
  scoreboard,
  settings,
  SUDOKU,
  TOUR,
} from "./fixtures.ts";

const open = useOpenSite();
afterEach(() => open.site.db.round.deleteMany());

/** What the caller gets of Valid Sudoku, by the routes that anyone practises with. */
async function aidsOf(caller) {
  const [{ input }] = (await getProblem(caller, SUDOKU)).examples;
  const aids = {
    hints: () => openHint(caller, SUDOKU, 1),
    editorial: () => getEditorial(caller, SUDOKU),
    oracle: () => run(caller, { ...RIGHT_SUDOKU, inputs: [input] }),
    traces: () => trace(caller, { ...filed(SUDOKU, "accepted/one-pass.py"), input }),
  };
  const given = [];
  for (const [name, ask] of Object.entries(aids)) {
    await ask().then(
      () => given.push(name),
      (error) => expect(error.reason.key).toMatch(/withheld/i),
    );
  }
  return given;
}
const ALL = ["hints", "editorial", "oracle", "traces"];

test("a round withholds from its learners and from visitors, and from nobody else", async () => {
  const { setRound, teacher, assistant, ada } = await newClass(open);
  const roundId = await setRound({ feedback: "verdicts", startsAt: inMinutes(5) });
  expect(await aidsOf(ada)).toEqual(ALL);

  await updateRound(teacher, roundId, settings({ feedback: "verdicts" }));
  expect(await aidsOf(ada)).toEqual([]);
  expect(await aidsOf(open.visitor)).toEqual([]);
  expect((await getWorkspace(ada, SUDOKU)).hints).toEqual({ opened: [] });
  expect((await run(ada, RIGHT_SUDOKU)).verdict).toBe("accepted");
  expect((await getProblem(open.visitor, SUDOKU)).roundId).toBeUndefined();
  expect(await aidsOf(assistant)).toEqual(ALL);
  expect(await aidsOf(await open.newCaller())).toEqual(ALL);

  await updateRound(teacher, roundId, settings({ feedback: "guided" }));
  expect(await aidsOf(ada)).toEqual(["hints", "oracle", "traces"]);
});

test("feedback is withheld from all until the last learner can no longer submit", async () => {
  const { setRound, classId, teacher, ada, bob } = await newClass(open);
  const ended = { feedback: "verdicts", endsAt: inMinutes(-1) };
  const roundId = await setRound(ended);
  await grantExtension(teacher, { roundId, userId: ada.actor.id }, { days: 1 });
  expect([await aidsOf(ada), await aidsOf(open.visitor), await aidsOf(bob)]).toEqual([[], [], []]);
  expect((await getProblem(bob, SUDOKU)).roundId).toBeUndefined();

  await removeMember(teacher, classId, ada.actor.id);
  expect([await aidsOf(open.visitor), await aidsOf(bob)]).toEqual([ALL, ALL]);

  await updateRound(teacher, roundId, settings({ ...ended, lateDays: 1 }));
  expect(await aidsOf(bob)).toEqual([]);
});

test("counterexamples, old and new, are withheld from pages and events until the end", async () => {
  const { setRound, teacher, ada } = await newClass(open);
  const old = await judged(ada, BOX_BLIND_SUDOKU);
  expect(old.counterexample).toBeDefined();
  const roundId = await setRound({ feedback: "verdicts" });

  const { id } = await submit(ada, BOX_BLIND_SUDOKU);
  const events = await Array.fromAsync(watchSubmission(ada, id, new AbortController().signal));
  await open.site.scheduler.idle();
  const seen = [
    events.at(-1).submission,
    await getSubmission(ada, id),
    await getSubmission(ada, old.id),
  ];
  for (const submission of seen) {
    expect(submission).toMatchObject({
      verdict: "wrong_answer",
      search: null,
      counterexample: undefined,
    });
  }

  await updateRound(teacher, roundId, settings({ feedback: "verdicts", endsAt: inMinutes(-1) }));
  expect((await getSubmission(ada, id)).counterexample).toBeDefined();
});

test("an open round refuses a language that would not count", async () => {
  const { setRound, ada } = await newClass(open);
  const roundId = await setRound({ languages: ["typescript"] });
  await expect(submit(ada, RIGHT_SUDOKU)).rejects.toThrow("takes only: TypeScript");
  expect(await getProblem(ada, SUDOKU)).toMatchObject({
    roundId,
    languages: [{ id: "typescript" }],
  });
  expect((await judged(await open.newCaller(), RIGHT_SUDOKU)).verdict).toBe("accepted");
});

test("a problem that isn't public is unseen until the start, and outside the class", async () => {
  const { setRound, classId, teacher, assistant, ada } = await newClass(open);
  const data = { isPublic: false, ownerId: teacher.actor.id };
  await open.site.db.problem.update({ where: { slug: TOUR }, data });
  const contest = { kind: "contest", problems: [{ slug: TOUR }] };
  const roundId = await setRound({ ...contest, startsAt: inMinutes(5) });

  async function expectUnseen(caller) {
    expect(JSON.stringify(await listProblems(caller))).not.toContain(`"slug":"${TOUR}"`);
    for (const ask of [
      () => getProblem(caller, TOUR),
      () => openHint(caller, TOUR, 1),
      () => getEditorial(caller, TOUR),
      () => run(caller, RIGHT_TOUR),
      () => submit(caller, RIGHT_TOUR),
      () => getSolvers(caller, TOUR, FIRST_PAGE),
    ]) {
      await expect(ask()).rejects.toMatchObject(refusal("noSuchProblem"));
    }
  }
  await expectUnseen(ada);
  const pages = [getRound(ada, roundId), listRounds(ada, classId), scoreboard(ada, roundId)];
  expect(JSON.stringify(await Promise.all(pages))).not.toMatch(/knight/i);
  expect((await getProblem(assistant, TOUR)).slug).toBe(TOUR);

  await updateRound(teacher, roundId, settings(contest));
  expect((await getProblem(ada, TOUR)).roundId).toBe(roundId);
  const elsewhere = await newClass(open);
  await expectUnseen(elsewhere.ada);
  await expect(elsewhere.setRound(contest)).rejects.toMatchObject(refusal("noSuchProblem"));
});
