import { expect, it, onTestFinished } from "vitest";
import { Scheduler } from "#server/platform/services/scheduler.ts";
import { getOperations } from "#server/operations/get-operations.ts";
import { retryTask } from "#server/operations/retry-failed.ts";
import { outage } from "#server/platform/process/outage.ts";
import { TaskRunner } from "#server/platform/tasks/task-runner.ts";
import { addSerialTask, addTask, hastenTask } from "#server/platform/tasks/task.ts";
import { scratchDatabase } from "./scratch-database.ts";

const KEY = { type: "search", subject: "a judging" } as const;
const TASK = { ...KEY, priority: "background", owner: "someone" } as const;
const PATIENT = { timeout: 20_000 };
const log = { error: () => undefined, warn: () => undefined };

async function openDatabase() {
  const database = await scratchDatabase();
  onTestFinished(() => database[Symbol.asyncDispose]());
  return database.db;
}

/** A node with one handler. Its sweep treats every wait and every lease as over. */
function nodeOn(db, handler) {
  const scheduler = new Scheduler(2);
  const runner = new TaskRunner({ db, log, scheduler }, { search: handler });
  onTestFinished(() => runner[Symbol.asyncDispose]());
  async function sweep() {
    await db.task.updateMany({ where: { status: "waiting" }, data: { dueAt: null } });
    await runner.sweep(undefined);
    await scheduler.idle();
  }
  return { runner, scheduler, sweep };
}

it("runs a task on one of two nodes, step by step, and never one that was rolled back", async () => {
  const db = await openDatabase();
  const ran = [];
  const run = async (subject) => (ran.push(subject), async () => (ran.push("next"), "done"));
  const nodes = [nodeOn(db, { run }), nodeOn(db, { run })];
  await db.$transaction((tx) => addTask(tx, TASK));
  const undone = db.$transaction(async (tx) => {
    await addTask(tx, { ...TASK, subject: "undone" });
    throw new Error("Undone.");
  });
  await expect(undone).rejects.toThrow("Undone.");

  await Promise.all(nodes.map(({ runner }) => runner.sweep(new Date())));
  await Promise.all(nodes.map(({ scheduler }) => scheduler.idle()));
  expect(ran).toEqual([KEY.subject, "next"]);
  expect(await db.task.count()).toBe(0);
});

it("takes over from a node that has gone, whose late end changes nothing", async () => {
  const db = await openDatabase();
  const [started, stuck] = [Promise.withResolvers(), Promise.withResolvers()];
  const gone = nodeOn(db, { run: () => (started.resolve(), stuck.promise) });
  const other = nodeOn(db, { run: async () => "later" });
  gone.runner.start(await db.$transaction((tx) => addTask(tx, TASK)));
  await started.promise;

  await other.runner.sweep(new Date());
  expect(await db.task.findMany()).toMatchObject([{ status: "running", faults: 0 }]);
  await other.sweep();
  stuck.resolve("done");
  await gone.scheduler.idle();
  expect(await db.task.findMany()).toMatchObject([{ status: "waiting" }]);
});

it("waits out any outage, backs off from faults, and shows the admin the fifth", async () => {
  const db = await openDatabase();
  let [error, tries, givenUp] = [outage("noWorker"), 0, 0];
  const run = async () => (tries++, error ? Promise.reject(error) : "done");
  const node = nodeOn(db, { run, giveUp: async () => givenUp++ });
  await db.$transaction((tx) => addTask(tx, TASK));
  for (let sweep = 0; sweep < 7; sweep++) await node.sweep();
  expect(await db.task.findMany()).toMatchObject([{ status: "waiting", faults: 0 }]);

  [error, tries] = [new Error("No disk."), 0];
  await node.sweep();
  await node.runner.sweep(new Date());
  await node.scheduler.idle();
  expect(tries).toBe(1);
  for (let sweep = 0; sweep < 7; sweep++) await node.sweep();
  expect({ tries, givenUp }).toEqual({ tries: 5, givenUp: 1 });

  const site = { db, judges: { machines: () => [] } };
  const admin = { site, actor: { id: "admin", role: "admin" }, locale: "en" };
  expect((await getOperations(admin)).failedTasks).toEqual([{ ...KEY, error: "Error: No disk." }]);
  error = undefined;
  expect(await retryTask(admin, KEY)).toEqual({ retried: 1 });
  await node.sweep();
  expect(await db.task.count()).toBe(0);
});

it("never gives up on another host, and waits longer each time, up to a quarter of an hour", async () => {
  const db = await openDatabase();
  const run = () => Promise.reject(new Error("Down."));
  const { runner } = nodeOn(db, { run, atOnce: 1, neverGivesUp: true });
  await db.$transaction((tx) => addSerialTask(tx, TASK));
  await db.task.updateMany({ data: { faults: 2000 } });
  runner.start(TASK);
  await expect
    .poll(() => db.task.findFirst(), PATIENT)
    .toMatchObject({ status: "waiting", faults: 2001 });
  await db.$transaction((tx) => addSerialTask(tx, TASK));
  const { dueAt } = await db.task.findFirstOrThrow();
  expect(dueAt.getTime() - Date.now()).toBeLessThanOrEqual(15 * 60_000);
  expect(dueAt.getTime() - Date.now()).toBeGreaterThan(10 * 60_000);
  await db.$transaction((tx) => hastenTask(tx, TASK));
  expect(await db.task.findFirst()).toMatchObject({ dueAt: null, faults: 0 });
});

it("runs a serial task again after its run, never beside it, and a few at once", async () => {
  const db = await openDatabase();
  const [ran, gate] = [[], Promise.withResolvers()];
  const run = (subject) => (ran.push(subject), gate.promise);
  const [one, other] = [nodeOn(db, { run, atOnce: 2 }), nodeOn(db, { run })];
  const add = (subject) => db.$transaction((tx) => addSerialTask(tx, { ...TASK, subject }));
  one.runner.start(await add("a"), await add("b"), await add("c"));
  await expect.poll(() => ran.toSorted(), PATIENT).toEqual(["a", "b"]);
  other.runner.start(await add("a"));
  await other.scheduler.idle();
  expect(ran).toHaveLength(2);

  gate.resolve("done");
  await expect.poll(() => db.task.count(), PATIENT).toBe(0);
  expect(ran.toSorted()).toEqual(["a", "a", "b", "c"]);
});
