import { beforeAll, expect, it, vi } from "vitest";
import { claim, giveUp } from "#server/judging/lease.ts";
import { storeResults } from "#server/judging/store-grading.ts";
import { getProblem } from "#server/learning/get-problem.ts";
import { findProblem } from "#server/problems/find-problem.ts";
import { getSubmission } from "#server/submissions/get-submission.ts";
import { submit } from "#server/submissions/submit.ts";
import { BOX_BLIND_SUDOKU, RIGHT_SUDOKU } from "../site/attempts.ts";
import { publishVariant } from "./publish-variant.ts";
import { useOpenSite } from "./use-open-site.ts";

const { site, newCaller } = useOpenSite();
let caller;

beforeAll(async () => {
  site.log.level = "silent";
  caller = await newCaller();
});

async function publishSudoku(slug, change) {
  const sudoku = await findProblem(caller, "valid-sudoku");
  await publishVariant(site, sudoku, { slug, ...change(sudoku) });
}

it("fails a judging after three tries when the checker crashes, at no cost to the learner", async () => {
  await publishSudoku("broken", ({ task }) => ({
    task: { ...task, comparison: "checker" },
    checker: "export function check() { throw new Error('broken'); }",
  }));
  const { id } = await submit(caller, { ...BOX_BLIND_SUDOKU, problem: "broken" });
  await vi.waitFor(async () => {
    expect(await getSubmission(caller, id)).toMatchObject({ status: "failed", verdict: null });
  }, 30_000);
  expect(await site.db.judging.findMany({ where: { submissionId: id } })).toMatchObject([
    { attempt: 3 },
  ]);
});

it("refuses the result of a judge whose lease was taken over", async () => {
  const { id } = await submit(caller, RIGHT_SUDOKU);
  await site.scheduler.idle();
  const [judging] = await site.db.judging.updateManyAndReturn({
    where: { submissionId: id },
    data: { status: "queued", attempt: 0 },
  });
  const [stale] = await claim(site.db, [judging]);
  expect(await claim(site.db, [judging])).toEqual([]);
  await giveUp(site.db, stale);
  const [current] = await claim(site.db, [judging]);

  const fresh = { judging: current, grading: { verdict: "accepted", tests: [] } };
  const late = { judging: stale, grading: { verdict: "runtime_error", tests: [] } };
  expect((await storeResults(site, site.db, [late, fresh])).judgings).toMatchObject([
    { submissionId: id },
  ]);
  expect((await getSubmission(caller, id)).verdict).toBe("accepted");
});

it("falls back to the language that a problem was written in, and says which", async () => {
  await publishSudoku("arabic-only", ({ content }) => ({ content: { ar: content.ar } }));
  expect((await getProblem({ ...caller, locale: "fa" }, "arabic-only")).texts.locale).toBe("ar");
});
