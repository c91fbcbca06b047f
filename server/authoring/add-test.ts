import type { AddedTest, NewTest } from "#core/api/tests.ts";
import { Refusal } from "#core/messages/refusal.ts";
import type { ProblemVersion } from "#core/problems/problem.ts";
import { inOrder } from "#core/problems/test-list.ts";
import { parseJson } from "#core/values/json.ts";
import type { Value } from "#core/values/value.ts";
import { hashOf } from "#judge";
import { requireActor } from "../accounts/access.ts";
import { requireEditor } from "../problems/access.ts";
import { publishVersion } from "../problems/publish-version.ts";
import type { Caller } from "../platform/site/site.ts";
import { storeVersion } from "./problem-quota.ts";
import { requireListedTests } from "./tests/listed-tests.ts";
import { answerNewTest } from "./tests/new-tests.ts";

/** Publishes the current version with one more test. A draft stays a draft, and gains the test. */
export async function addTest(caller: Caller, slug: string, given: NewTest): Promise<AddedTest> {
  const { site } = caller;
  await requireEditor(caller, slug);
  return site.problemLocks.run(slug, async () => {
    // The lock holds only in this process; another may publish meanwhile, and then we start again.
    for (;;) {
      const { versionHash, isPublished } = await requireEditor(caller, slug);
      if (!isPublished) throw new Refusal("conflict", { key: "errors.neverPublished" });
      const added = await addTo(caller, await site.versions.get(versionHash), given);
      if (added) return added;
    }
  });
}

async function addTo(
  caller: Caller,
  current: ProblemVersion,
  given: NewTest,
): Promise<AddedTest | undefined> {
  const { site } = caller;
  requireListedTests(current);
  const test = await answerNewTest(caller, current, given, current.tests);

  const next = { ...current, tests: inOrder([...current.tests, test]) };
  next.hash = hashOf(next);
  await storeVersion(caller, next, current);
  const version = await site.db.$transaction(async (tx) => {
    const where = { slug: current.slug, versionHash: current.hash };
    if ((await tx.problem.count({ where })) === 0) return undefined;
    const reason = { key: `audit.${test.visibility}TestPublished` } as const;
    return publishVersion(tx, next, next.hash, { author: requireActor(caller), reason });
  });
  if (version === undefined) return undefined;
  return { name: test.name, expected: parseJson(test.expected) as Value, version };
}
