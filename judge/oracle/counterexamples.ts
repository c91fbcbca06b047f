import { hash } from "node:crypto";
import { LRUCache } from "lru-cache";
import type { Counterexample } from "#core/judging/grading.ts";
import type { Program } from "#core/judging/program.ts";
import { signatureOf } from "#core/kinds/kinds.ts";
import { statesConstraints } from "#core/problems/constraints.ts";
import { checkInput } from "#core/problems/input.ts";
import type { Test } from "#core/problems/problem.ts";
import { Uncompilable } from "../exec/sandbox/session.ts";
import type { Audience } from "../grading/kind.ts";
import type { Oracle, TestlessProblem } from "./oracle.ts";
import { Prober } from "./prober.ts";

const NAME = "generated";
const BATCH = 16;
const BATCHES = 40;
const CACHE_CHARS = 32 * 1024 * 1024;

interface Plan {
  firstSeed: number;
  /** For finding a failing input, again for the slow inputs, and again for shrinking it. */
  budgetMs: number;
  /** Where no generated input fails. */
  triesExamples: boolean;
}

const PLANS: Record<Audience, Plan> = {
  learner: { firstSeed: 0, budgetMs: 3000, triesExamples: true },
  // What it finds may become a hidden test, so it starts from inputs that no learner is shown.
  author: { firstSeed: 1_000_000, budgetMs: 10_000, triesExamples: false },
};

/**
 * Seeds are fixed, so every search of a version begins with the same inputs and answers. And
 * learners make the same few mistakes, so they shrink the same inputs.
 */
const batches = new LRUCache<string, Test[]>({
  maxSize: CACHE_CHARS,
  sizeCalculation: (tests) => tests.reduce((size, test) => size + sizeOf(test), 1000),
});
const neighbourhoods = new LRUCache<string, string[]>({
  maxSize: CACHE_CHARS / 4,
  sizeCalculation: (inputs) => inputs.reduce((size, input) => size + input.length, 1000),
});

function sizeOf({ input, expected, transcript }: Test): number {
  return input.length + expected.length + (transcript ? JSON.stringify(transcript).length : 0);
}

async function remembered<Item>(
  cache: LRUCache<string, Item[]>,
  key: string,
  make: () => Promise<Item[]>,
): Promise<Item[]> {
  const items = cache.get(key) ?? (await make());
  if (!cache.has(key)) cache.set(key, items);
  return items;
}

/** Looks for a small input that a program gets wrong. It never reads a hidden test. */
export async function findCounterexample(
  oracle: Oracle,
  problem: TestlessProblem & { examples: Test[] },
  program: Program,
  audience: Audience,
): Promise<Counterexample | undefined> {
  if (!statesConstraints(problem)) return undefined;
  await using prober = new Prober(oracle, program, problem.manifest.limits.timeMs);
  const search = new Search(problem, oracle, prober, PLANS[audience]);
  try {
    const found = (await search.find()) ?? (await search.findAmongExamples(problem.examples));
    return found && (await search.shrink(found));
  } catch (error) {
    if (error instanceof Uncompilable) return undefined;
    throw error;
  }
}

/** One program against one problem's generator. */
class Search {
  private readonly problem: TestlessProblem;
  private readonly oracle: Oracle;
  private readonly prober: Prober;
  private readonly plan: Plan;

  constructor(problem: TestlessProblem, oracle: Oracle, prober: Prober, plan: Plan) {
    this.problem = problem;
    this.oracle = oracle;
    this.prober = prober;
    this.plan = plan;
  }

  async find(): Promise<Counterexample | undefined> {
    const { problem, prober, plan } = this;
    const tried = new Set<string>();
    await prober.start(plan.budgetMs);
    for (let batch = 0; batch < BATCHES && prober.hasTime(); batch++) {
      const key = `${problem.hash} ${plan.firstSeed} ${batch}`;
      const tests = await remembered(batches, key, () => this.generate(batch));
      const found = await prober.firstFailure(tests.filter(({ input }) => !tried.has(input)));
      if (found) return found;
      for (const { input } of tests) tried.add(input);
    }
    return prober.firstSlowFailure(plan.budgetMs);
  }

  async findAmongExamples(examples: Test[]): Promise<Counterexample | undefined> {
    if (!this.plan.triesExamples) return undefined;
    await this.prober.start(this.plan.budgetMs);
    return this.prober.firstFailure(examples.map((test) => ({ ...test, name: NAME })));
  }

  /** Sizes go from 0 to 1 four times over, dwelling on the small ones. */
  private async generate(batch: number): Promise<Test[]> {
    const requests = Array.from({ length: BATCH }, (_, index) => {
      const seed = batch * BATCH + index;
      const ramp = (BATCH * BATCHES) / 4;
      return { seed: this.plan.firstSeed + seed, size: ((seed % ramp) / (ramp - 1)) ** 2 };
    });
    return this.answer(this.wellTyped(await this.oracle.generate(requests)));
  }

  /** Moves to the first smaller neighbour that fails too, until none does. */
  async shrink(start: Counterexample): Promise<Counterexample> {
    await this.prober.start(this.plan.budgetMs);
    const tried = new Set([start.input]);
    for (let smallest = start; ;) {
      const smaller = await this.failingNeighbour(smallest.input, tried);
      if (!smaller) return smallest;
      smallest = smaller;
    }
  }

  private async failingNeighbour(
    input: string,
    tried: Set<string>,
  ): Promise<Counterexample | undefined> {
    const key = `${this.problem.hash} ${hash("sha256", input)}`;
    const neighbours = await remembered(neighbourhoods, key, async () =>
      this.wellTyped(await this.oracle.shrink(input)),
    );
    for (let start = 0; start < neighbours.length && this.prober.hasTime(); start += BATCH) {
      const answered = await remembered(batches, `${key} ${start}`, () =>
        this.answer(neighbours.slice(start, start + BATCH), input),
      );
      const tests = answered.filter((test) => !tried.has(test.input));
      const failure = await this.prober.firstFailure(tests);
      // Those after the one that failed may fail too, and so may be wanted again.
      for (const test of tests) {
        tried.add(test.input);
        if (test.input === failure?.input) return failure;
      }
    }
    return undefined;
  }

  private wellTyped(candidates: unknown[]): string[] {
    const checked = candidates.map((given) => checkInput(given, signatureOf(this.problem)));
    return [...new Set(checked.flatMap((each) => ("input" in each ? each.input : [])))];
  }

  /** Drops the inputs that break a constraint. */
  private async answer(candidates: string[], shrunkFrom?: string): Promise<Test[]> {
    const complaints = await this.oracle.validate(candidates);
    const inputs = candidates.filter((_, index) => !complaints[index]);
    // Types and ranges alone don't say that an empty stack is never popped, but the reference may.
    const answers = await this.oracle.solve(inputs, {
      mayFail: this.problem.validator === undefined,
      shrunkFrom,
    });
    return inputs.flatMap((input, index) => {
      const answer = answers[index];
      return answer ? { name: NAME, visibility: "visible", input, ...answer } : [];
    });
  }
}
