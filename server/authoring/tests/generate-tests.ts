import { hash } from "node:crypto";
import type { AddedTests, Generation } from "#core/api/tests.ts";
import { Refusal } from "#core/messages/refusal.ts";
import { MAX_TESTS } from "#core/problems/problem.ts";
import { checkTestList } from "#core/problems/test-list.ts";
import { requireActor } from "../../accounts/access.ts";
import type { Caller } from "../../platform/site/site.ts";
import { turnsOf } from "../turns.ts";
import { addBatch } from "./add-batch.ts";
import { openTestList } from "./listed-tests.ts";
import { nameFor, type Candidate } from "./new-tests.ts";

const INPUTS_A_TASK = 25;
/** A generator may repeat itself, or be refused by the validator. */
const TRIES_A_TEST = 5;

/** The same count and seed give the same tests, from small to large; fewer if no more are found. */
export async function generateTests(
  caller: Caller,
  slug: string,
  { count, seed, visibility }: Generation,
): Promise<AddedTests> {
  const { site } = caller;
  const { source } = await openTestList(caller, slug);
  if (source.tests.length + count > MAX_TESTS) {
    const params = { count: source.tests.length + count, limit: MAX_TESTS };
    throw new Refusal("too_large", { key: "judge.testCount", params });
  }

  const run = turnsOf(site, requireActor(caller).id);
  const found = new Map<string, Candidate>();
  for (let tried = 0; found.size < count && tried < TRIES_A_TEST * count + INPUTS_A_TASK;) {
    const requests = Array.from(
      { length: Math.min(INPUTS_A_TASK, count - found.size) },
      (_, index) => ({
        seed: hash("sha256", `${seed} ${tried + index}`, "buffer").readInt32BE(),
        size: (((tried + index) % count) + 1) / count,
      }),
    );
    tried += requests.length;
    for (const input of await run(() => site.judge.generateInputs(source, requests))) {
      found.set(input, { name: nameFor(input), visibility, input });
    }
    checkTestList([...found.values()]);
  }
  if (found.size === 0) throw new Refusal("invalid", { key: "errors.nothingGenerated" });
  return addBatch(caller, source, [...found.values()]);
}
