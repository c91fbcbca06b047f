import { MISTAKE_LIMITS } from "#core/mistakes/limits.ts";
import { COUNTEREXAMPLE_FORMAT } from "#core/storage/formats.ts";
import { keyOf } from "../judging/symptoms.ts";
import type { Database } from "../platform/database/database.ts";
import { slicesOf } from "../platform/process/slices.ts";
import type { ProblemFailures } from "./load-failures.ts";

const JUDGINGS_A_READ = 50;

/**
 * Adds learners' small failing inputs to those that all are tried on, and gives them all. None is
 * ever taken out, or groups that it told apart would merge when its learner solved the problem.
 */
export async function shareInputs(
  db: Database,
  roundId: string,
  problem: ProblemFailures,
): Promise<string[]> {
  const where = { roundId, problemSlug: problem.slug };
  const offered = await unsharedInputs(db, problem);
  if (offered.length > 0) {
    await db.$transaction(async (tx) => {
      const shared = await tx.sharedInput.findMany({ where, select: { key: true } });
      const data = offered
        .map((input) => ({ ...where, input, key: keyOf(input) }))
        .filter(({ key }) => !shared.some((one) => one.key === key))
        .slice(0, MISTAKE_LIMITS.sharedInputs - shared.length);
      await tx.sharedInput.createMany({ data });
    });
  }
  const shared = await db.sharedInput.findMany({ where, orderBy: { key: "asc" } });
  return shared.map(({ input }) => input);
}

/** The commonest first. */
async function unsharedInputs(
  db: Database,
  { failures, sharedKeys }: ProblemFailures,
): Promise<string[]> {
  if (sharedKeys.length >= MISTAKE_LIMITS.sharedInputs) return [];
  const unshared = failures.filter(
    ({ search, diagnosis }) =>
      search === "found" && !sharedKeys.includes(diagnosis?.inputKey ?? ""),
  );
  const counts = new Map<string, number>();
  for await (const some of slicesOf(unshared, JUDGINGS_A_READ)) {
    const judgings = await db.judging.findMany({
      where: { id: { in: some.map(({ judgingId }) => judgingId) } },
      select: { counterexample: true },
    });
    for (const { counterexample } of judgings) {
      const input = counterexample && COUNTEREXAMPLE_FORMAT.decode(counterexample).input;
      if (input && input.length <= MISTAKE_LIMITS.sharedInputCharacters)
        counts.set(input, (counts.get(input) ?? 0) + 1);
    }
  }
  return [...counts].sort(([, a], [, b]) => b - a).map(([input]) => input);
}
