import { addTest } from "#server/authoring/add-test.ts";
import { findProblem } from "#server/problems/find-problem.ts";
import { applyRejudge } from "#server/rejudging/apply-rejudge.ts";
import { startRejudge } from "#server/rejudging/start-rejudge.ts";
import type { Caller } from "#server/platform/site/site.ts";
import { submit } from "#server/submissions/submit.ts";
import { timed, type Measurement } from "../measurement.ts";
import { newCaller } from "../site/new-caller.ts";
import { openScratchSite } from "../site/scratch-site.ts";

const PROBLEM = "valid-sudoku";
const INTERPRETED = ["javascript", "typescript", "python"];
const LEARNERS = 100;
const SUBMISSIONS_EACH = 10;
const SUBMISSIONS = LEARNERS * SUBMISSIONS_EACH;

export async function run(): Promise<Measurement[]> {
  await using cleanUp = new AsyncDisposableStack();
  const site = await openScratchSite(cleanUp);
  const teacher = await newCaller(site, "instructor");
  await submitAll(teacher);

  const board = ["12.......", ...new Array<string>(8).fill(".........")];
  await addTest(teacher, PROBLEM, { visibility: "hidden", input: { board } });
  const newTestOnly = await timed(() => rejudge(teacher, false));
  const full = await timed(() => rejudge(teacher, true));
  return [
    {
      name: `One new test over ${String(SUBMISSIONS)} submissions, to a full rejudge`,
      figures: { "new test, ms": newTestOnly, "full, ms": full },
      ratio: newTestOnly / full,
      target: { atMost: 1 / 3 },
    },
  ];
}

/** The problem's accepted solutions in turn, no two texts alike. Compiling would dwarf the tests. */
async function submitAll(teacher: Caller): Promise<void> {
  const { solutions } = await findProblem(teacher, PROBLEM);
  const accepted = solutions.filter(
    ({ expected, language }) => expected === "accepted" && INTERPRETED.includes(language),
  );
  const attempts = Array.from({ length: SUBMISSIONS }, () => accepted)
    .flat()
    .map(({ language, source }, index) => ({ language, source: source + "\n".repeat(index) }));
  for (let count = 0; count < LEARNERS; count++) {
    const learner = await newCaller(teacher.site, "learner");
    for (const attempt of attempts.splice(0, SUBMISSIONS_EACH)) {
      await submit(learner, { ...attempt, problem: PROBLEM });
    }
  }
  await teacher.site.scheduler.idle();
}

/** From the start to the last standing. */
async function rejudge(teacher: Caller, full: boolean): Promise<void> {
  const { id } = await startRejudge(teacher, PROBLEM, { full });
  await teacher.site.scheduler.idle();
  const { done, changed, failed } = await applyRejudge(teacher, id);
  if (done !== SUBMISSIONS || changed + failed > 0) throw new Error("The rejudge went wrong.");
}
