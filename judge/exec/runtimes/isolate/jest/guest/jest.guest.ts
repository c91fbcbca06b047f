/** The test framework. It is bundled into one script, which each test's fresh context runs. */
import type { TestPlan, Resume } from "../plan.ts";
import { guarded, whenSettled } from "./built-ins.ts";
import { conclude, fail, hold, isAwaiting, limitOutput, report } from "./conclusion.ts";
import { listTests, stepsOf, type Body, type Chain } from "./definitions.ts";
import { loop } from "./environment.ts";
import { checkAssertionCount } from "./expect.ts";
import { load } from "./modules.ts";

let steps: Chain<Body> | undefined;

function begin(plan: TestPlan): void {
  limitOutput(plan);
  const { file, test } = plan;
  const define = (): unknown => load(file, plan);
  if (test !== undefined) {
    steps = stepsOf(test, define);
    return;
  }
  const tests = listTests(define);
  guarded(() => conclude({ kind: "listed", tests }));
}

/** A hook or a test ends when it returns, when its promise settles, or when it calls `done`. */
function take(body: Body): void {
  const release = hold();
  if (body.length > 0) {
    const result = body((error?: unknown) => (error ? fail(error) : release()));
    whenSettled(result, () => undefined, fail);
  } else if (!whenSettled(body(), release, fail)) release();
}

function advance(): void {
  if (isAwaiting()) {
    if (!loop.runNext(false)) conclude({ kind: "unsettled" });
  } else if (steps) {
    const { item } = steps;
    steps = steps.next;
    take(item);
  }
  if (steps || isAwaiting() || report()) return;
  checkAssertionCount();
  conclude({ kind: "passed" });
}

export const turn: Resume = (plan) => {
  try {
    if (plan !== undefined) begin(JSON.parse(plan) as TestPlan);
    if (!report()) advance();
  } catch (error) {
    fail(error);
  }
  return report();
};
