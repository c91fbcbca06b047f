import { expect, test } from "vitest";
import { ThreadPool } from "#server/platform/services/thread-pool.ts";

const rosterOf = (email: string) => Buffer.from(`name,email\nAda,${email}\n`);

test("more jobs than threads each get their own result", async () => {
  await using threads = new ThreadPool();
  const emails = Array.from({ length: 8 }, (_, index) => `ada${index}@example.org`);
  const rosters = await Promise.all(emails.map((one) => threads.run("readRoster", rosterOf(one))));
  expect(rosters.map(({ learners }) => learners[0].email)).toEqual(emails);
});

test("a refusal keeps its message and field, and our own error stays an error", async () => {
  await using threads = new ThreadPool();
  await expect(threads.run("readLayout", rosterOf("a@b.org"), { sheet: 2 })).rejects.toMatchObject({
    name: "Refusal",
    kind: "invalid",
    reason: { key: "errors.fieldTooBig", params: { limit: 1 } },
    details: { field: "sheet" },
  });
  await expect(threads.run("readRoster", undefined)).rejects.toMatchObject({ name: "TypeError" });
  expect((await threads.run("readRoster", rosterOf("a@b.org"))).learners).toHaveLength(1);
});

test("a job that overflows the stack is refused", async () => {
  await using threads = new ThreadPool();
  const endless = {};
  endless.inner = endless;
  const sides = { base: endless, ours: endless, theirs: endless };
  await expect(threads.run("mergeProblems", sides)).rejects.toMatchObject({ kind: "too_large" });
});

test("stopping ends the jobs that run and those that wait", async () => {
  const threads = new ThreadPool();
  const jobs = Promise.allSettled(
    [1, 2, 3].map(() => threads.run("readRoster", rosterOf("a@b.org"))),
  );
  await new Promise(setImmediate);
  await threads[Symbol.asyncDispose]();
  expect((await jobs).map(({ status }) => status)).toEqual(["rejected", "rejected", "rejected"]);
});
