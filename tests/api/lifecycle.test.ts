import Sqlite from "better-sqlite3";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, it, vi } from "vitest";
import { BOX_BLIND_SUDOKU, RIGHT_SUDOKU, sleepingSudoku } from "../site/attempts.ts";
import { PASSWORD } from "../site/client.ts";
import { descendantsOf } from "../site/processes.ts";
import { mizan, startSite } from "../site/running-site.ts";

async function expectGone(pids: number[]) {
  expect(pids.length).toBeGreaterThan(0);
  await vi.waitFor(
    () => expect(pids.filter((pid) => existsSync(`/proc/${pid}/exe`))).toEqual([]),
    10_000,
  );
}

it("judges every acknowledged submission once, and runs every task, after kill -9, and stops cleanly on Ctrl-C", async () => {
  await using first = await startSite();
  const learner = await first.learner();
  const source = `for (const end = Date.now() + 15; Date.now() < end; );\n${RIGHT_SUDOKU.source}`;
  // Slow enough that the search for its failing input is under way at the kill.
  const slowly = `for (const end = Date.now() + 40; Date.now() < end; );\n`;
  const wrong = await learner.ok("POST /api/v1/submissions", {
    ...BOX_BLIND_SUDOKU,
    source: slowly + BOX_BLIND_SUDOKU.source,
  });
  const db = new Sqlite(join(first.data, "mizan.db"));
  const tasks = () => db.prepare("SELECT status FROM Task").pluck().all();
  await vi.waitFor(() => expect(tasks()).toEqual(["running"]), { timeout: 30_000, interval: 5 });
  const sandboxes = descendantsOf(first.pid);
  const sent = Array.from({ length: 10 }, () =>
    learner.ok("POST /api/v1/submissions", { ...RIGHT_SUDOKU, source }),
  );
  const acknowledged = await Promise.all(sent);
  await first.stop("SIGKILL");
  await expectGone(sandboxes);

  const judgings = () => db.prepare("SELECT status FROM Judging").pluck().all();
  expect(judgings()).toContain("judging");
  expect(tasks()).toEqual(["running"]);

  await using second = await startSite({ data: first.data });
  expect(second.output()).not.toContain("Loading");
  learner.url = second.url;
  for (const { id } of acknowledged) expect((await learner.settled(id)).verdict).toBe("accepted");
  expect((await learner.settled(wrong.id)).search).toMatch(/found$/);
  expect(judgings()).toEqual(Array(11).fill("done"));
  expect((await learner.ok("GET /api/v1/leaderboard")).rows).toMatchObject([{ points: 10 }]);
  db.close();

  const flags = ["--email", "boss@example.org", "--name", "Boss", "--role", "admin"];
  await mizan(["user", "create", ...flags, "--data", first.data], PASSWORD);
  expect((await second.visitor().signIn("boss@example.org")).user.role).toBe("admin");

  const taken = await mizan(["start", "--port", new URL(second.url).port, "--data", first.data]);
  expect(taken).toMatchObject({ code: 1, stderr: expect.stringMatching(/Port \d+ is in use/) });
  expect(await mizan(["start", "--port", "0", "--data", first.data])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(`Another Mizan is running on the data folder ${first.data}.`),
  });

  const running = descendantsOf(second.pid);
  expect(await second.stop("SIGINT")).toBe(0);
  await expectGone(running);
}, 180_000);

it("hands a judging back at SIGTERM, and counts no fault", async () => {
  await using first = await startSite();
  const learner = await first.learner();
  const { id } = await learner.ok("POST /api/v1/submissions", sleepingSudoku(0.15));
  expect(await first.stop("SIGTERM")).toBe(0);
  const db = new Sqlite(join(first.data, "mizan.db"));
  expect(db.prepare("SELECT status, attempt, faults FROM Judging").all()).toEqual([
    { status: "queued", attempt: 1, faults: 0 },
  ]);
  db.close();

  await using second = await startSite({ data: first.data });
  learner.url = second.url;
  expect((await learner.settled(id)).verdict).toBe("accepted");
});

it("lets no visitor run once the site has a public URL", async () => {
  await using site = await startSite({ env: { MIZAN_PUBLIC_URL: "https://localhost:8443" } });
  expect((await site.visitor().send("POST /api/v1/runs", RIGHT_SUDOKU)).status).toBe(401);
  const learner = await site.learner();
  expect(learner.cookie).toMatch(/^__Secure-/);
  const run = await learner.send("POST /api/v1/runs", RIGHT_SUDOKU, {
    origin: "https://localhost:8443",
  });
  expect(run.body.verdict).toBe("accepted");
});
