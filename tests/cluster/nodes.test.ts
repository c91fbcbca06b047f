import { once } from "node:events";
import { createServer } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, beforeAll, expect, it, vi } from "vitest";
import { importQuerySchema } from "#core/api/imports.ts";
import { addTest } from "#server/authoring/add-test.ts";
import { uploadProblem } from "#server/authoring/upload-problem.ts";
import { Bus } from "#server/platform/cluster/bus.ts";
import { startWorker as startInProcess } from "#server/platform/cluster/worker.ts";
import { servedMachineRoute } from "#server/operations/machine-routes.ts";
import { findProblem } from "#server/problems/find-problem.ts";
import { checkHealth } from "#server/operations/check-health.ts";
import { openSite } from "#server/assembly/open-site.ts";
import { run } from "#server/submissions/run.ts";
import { submit } from "#server/submissions/submit.ts";
import { trace } from "#server/submissions/trace.ts";
import { watchSubmission } from "#server/submissions/watch-submission.ts";
import { ADD, LEGACY, zipped } from "../icpc/packages.ts";
import { useOpenSite } from "../server/use-open-site.ts";
import { RIGHT_SUDOKU } from "../site/attempts.ts";
import { mizan, startWorker } from "../site/running-site.ts";

const MIZAN_WORKER_TOKEN = "the-token-of-these-tests";
const { site, newCaller, visitor } = useOpenSite({ MIZAN_SLOTS: "0", MIZAN_WORKER_TOKEN });
const server = createServer((request, response) => servedMachineRoute(site, request, response));
const until = (check) => vi.waitFor(check, 30_000);
let other, siteUrl, problem;

beforeAll(async () => {
  const { versionHash } = await site.db.problem.delete({ where: { slug: "greet-a-guest" } });
  await site.db.problemVersion.delete({ where: { hash: versionHash } });
  other = await openSite(site.settings, () => undefined);
  await once(server.listen(0, "127.0.0.1"), "listening");
  siteUrl = `http://127.0.0.1:${server.address().port}`;
  problem = await findProblem(visitor, "valid-sudoku");
});
afterAll(async () => {
  server.close();
  await other[Symbol.asyncDispose]();
});

/** A worker whose judge only notes what it was given, and waits to be let go. */
async function heldWorker(ids, slots, environments = []) {
  const { redisUrl } = site.settings;
  const given = [];
  const gate = Promise.withResolvers();
  const judge = {
    languages: ids.map((id) => ({ id, name: id, walls: [], passedOver: [] })),
    languagesFor: () => judge.languages,
    environments: environments.map((name) => ({ name, packages: [] })),
    perform: ({ program }) => (given.push(program.source), gate.promise),
  };
  const bus = await Bus.connect(redisUrl, site.log);
  const worker = await startInProcess({ ...site, redisUrl, bus, judge, slots });
  const known = (node) =>
    node.judges.machines().some(({ languages }) => languages.length === ids.length);
  await until(() => expect([site, other].every(known)).toBe(true));
  return {
    given,
    letGo: gate.resolve,
    async [Symbol.asyncDispose]() {
      gate.resolve();
      await worker[Symbol.asyncDispose]();
      bus[Symbol.dispose]();
      await until(() => expect([site, other].some(known)).toBe(false));
    },
  };
}

const grade = (node, priority, owner, language = "javascript") =>
  node.scheduler.run(priority, owner, async () =>
    node.judge.grade(await node.versions.get(problem.hash), { language, source: owner }),
  );

it("turns away a worker with the wrong token, and is unwell with none", async () => {
  const env = { REDIS_URL: site.settings.redisUrl, MIZAN_WORKER_TOKEN: "another-token-altogether" };
  expect(await mizan(["worker", "--site", siteUrl], "", env)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("not the site's MIZAN_WORKER_TOKEN"),
  });
  expect((await fetch(`${siteUrl}/worker/versions/${problem.hash}`)).status).toBe(401);
  await expect(checkHealth(visitor)).rejects.toThrow("No worker");
});

it("builds a bundled problem whose reference is in Python, with no worker", async () => {
  expect(await site.db.problem.count({ where: { slug: "greet-a-guest" } })).toBe(1);
});

it("does not hear a worker of release 1.0.0", async () => {
  using bus = await Bus.connect(site.settings.redisUrl, site.log);
  const notice = JSON.stringify(["present", { id: "old", kind: "worker", languages: [] }]);
  const listeners = await bus.redis.publish(`mizan:${bus.redis.options.db}`, notice);
  expect(listeners).toBe(0);
});

it("has a worker finish what it holds on SIGTERM, and tells another node's watcher", async () => {
  const env = { REDIS_URL: site.settings.redisUrl, MIZAN_WORKER_TOKEN, MIZAN_SLOTS: "1" };
  await using worker = await startWorker(siteUrl, env);
  await until(() => checkHealth(visitor));
  const caller = await newCaller();
  const source = `for (const end = Date.now() + 120; Date.now() < end; );\n${RIGHT_SUDOKU.source}`;
  const { id } = await submit(caller, { ...RIGHT_SUDOKU, source });

  let exited, last;
  for await (last of watchSubmission({ ...caller, site: other }, id, AbortSignal.timeout(40_000))) {
    // In its first second, a job may still be sent back for a longer turn.
    if (last.testsDone >= 10) exited ??= worker.stop("SIGTERM");
  }
  expect(await exited).toBe(0);
  expect(last.submission.verdict).toBe("accepted");
  expect(await site.db.judging.findMany()).toMatchObject([{ attempt: 1 }]);
  await expect(run(caller, RIGHT_SUDOKU)).rejects.toThrow("No worker");
}, 120_000);

it("gives a worker a package's files, and takes back the answers that it makes", async () => {
  const env = { REDIS_URL: site.settings.redisUrl, MIZAN_WORKER_TOKEN, MIZAN_SLOTS: "1" };
  await using worker = await startWorker(siteUrl, env);
  await until(() => checkHealth(visitor));
  const teacher = await newCaller("instructor");
  const zip = await zipped(LEGACY);
  const query = importQuerySchema.parse({ slug: "baskets" });
  await Array.fromAsync(uploadProblem(teacher, () => ReadableStream.from([zip]).values(), query));
  await addTest(teacher, "baskets", { visibility: "visible", input: { stdin: "20 22\n" } });

  const attempt = { problem: "baskets", language: "python", source: ADD };
  expect((await run(teacher, attempt)).tests.at(-1)).toMatchObject({
    expected: "42\n",
    verdict: "accepted",
  });
  expect((await run(teacher, { ...attempt, inputs: [{ stdin: "9 4" }] })).verdict).toBe("accepted");
  const { steps } = await trace(teacher, { ...attempt, input: { stdin: "1 2\n" } });
  expect(JSON.parse(steps).at(-1).printed).toBe("3\n");
  await worker.stop("SIGTERM");
}, 120_000);

it("gives a program only to a worker that has its language", async () => {
  await using small = await heldWorker(["javascript", "typescript"], 4);
  await expect(grade(site, "live", "nobody", "python")).rejects.toThrow("No worker");
  await using large = await heldWorker(["javascript", "typescript", "python"], 1);
  for (const worker of [small, large]) worker.letGo();
  await Promise.all([grade(site, "live", "py", "python"), grade(site, "live", "js")]);
  expect([small.given, large.given]).toEqual([["js"], ["py"]]);
});

it("sends a job only to a worker with its Python environment", async () => {
  const needing = { ...problem, manifest: { ...problem.manifest, environment: "science" } };
  const send = (source) =>
    site.scheduler.run("live", source, () =>
      site.judge.grade(needing, { language: "javascript", source }),
    );
  await using plain = await heldWorker(["javascript", "typescript"], 4);
  await expect(send("early")).rejects.toThrow("“science”");
  await using having = await heldWorker(["javascript", "typescript", "go"], 1, ["science"]);
  for (const worker of [plain, having]) worker.letGo();
  await send("late");
  expect([plain.given, having.given]).toEqual([[], ["late"]]);
});

it("lets a learner on one node go before a crowd and a rejudge on another", async () => {
  await using worker = await heldWorker(["javascript", "typescript"], 1);
  const crowd = Array.from({ length: 5 }, () => grade(site, "live", "eager"));
  await until(() => expect(worker.given).toHaveLength(1));
  const rest = [grade(site, "background", "rejudge"), grade(other, "live", "patient")];
  await sleep(500);
  worker.letGo();
  await Promise.all([...crowd, ...rest]);
  expect(worker.given).toEqual(["eager", "patient", ...Array(4).fill("eager"), "rejudge"]);
});

it("keeps a slot for learners while both nodes have rejudges", async () => {
  await using worker = await heldWorker(["javascript", "typescript"], 3);
  const all = [site, other].flatMap((node) =>
    [1, 2, 3].map(() => grade(node, "background", "rejudge")),
  );
  await until(() => expect(worker.given).toHaveLength(2));
  all.push(grade(site, "live", "learner"));
  await until(() => expect(worker.given).toEqual(["rejudge", "rejudge", "learner"]));
  worker.letGo();
  await Promise.all(all);
});

it("counts a limit across nodes", async () => {
  for (let count = 0; count < 10; count++)
    await [site, other][count % 2].limits.spend("signIns", "x");
  await expect(other.limits.spend("signIns", "x")).rejects.toThrow("10 wrong passwords");
});

it("lets nodes take turns at changing a problem", async () => {
  const steps = [];
  const change = async () => {
    steps.push("begin");
    await sleep(300);
    steps.push("end");
  };
  await Promise.all([site, other].map((node) => node.problemLocks.run("valid-sudoku", change)));
  expect(steps).toEqual(["begin", "end", "begin", "end"]);
});
