import { setImmediate as tick } from "node:timers/promises";
import { expect, it, onTestFinished, vi } from "vitest";
import { currentTurn } from "#judge";
import { Scheduler } from "#server/platform/services/scheduler.ts";

async function orderOf(slots, tasks) {
  const scheduler = new Scheduler(slots);
  const started = [];
  const work = (owner) => async () => {
    started.push(owner);
    await tick();
  };
  await Promise.all(tasks.map(([priority, owner]) => scheduler.run(priority, owner, work(owner))));
  return started;
}

it("lets one user's hundred submissions delay another's by one", async () => {
  const order = await orderOf(1, [...Array(100).fill(["live", "eager"]), ["live", "patient"]]);
  // The first was already running.
  expect(order.indexOf("patient")).toBe(2);
});

it("takes live work first, then searches, then the rest", async () => {
  const tasks = ["live", "background", "search", "live"].map((priority) => [priority, priority]);
  expect(await orderOf(1, tasks)).toEqual(["live", "live", "search", "background"]);
});

it("keeps a slot for a run while a thousand rejudges wait", async () => {
  const order = await orderOf(2, [...Array(1000).fill(["background", "rejudge"]), ["live", "run"]]);
  expect(order.indexOf("run")).toBe(1);
});

it("is crowded while many learners wait, but not for rejudges", async () => {
  const scheduler = new Scheduler(1);
  const crowdedWith = (priority) =>
    Promise.all(
      Array.from({ length: 200 }, (_, at) =>
        scheduler.run(priority, `owner-${at}`, () => tick().then(() => scheduler.isCrowded)),
      ),
    );
  const live = await crowdedWith("live");
  expect([live[0], live.at(-1)]).toEqual([true, false]);
  expect(await crowdedWith("background")).not.toContain(true);
});

it("refuses what is still waiting when it stops", async () => {
  const scheduler = new Scheduler(1);
  const [running, waiting] = [1, 2].map((value) => scheduler.run("live", "a", () => tick(value)));
  scheduler.stop();
  await expect(waiting).rejects.toThrow("stopping");
  expect(await running).toBe(1);
});

/** Jobs that hold their slot until they are told to wait for another, or to end. */
function jobsOn(scheduler) {
  const running = [];
  function start(owner, name = owner, options = {}) {
    const end = Promise.withResolvers();
    const leave = () => running.splice(running.indexOf(name), 1);
    let turn;
    const work = () => ((turn = currentTurn()), running.push(name), end.promise);
    const done = scheduler.run("live", owner, work, options);
    return {
      done,
      turn: () => turn,
      outgrow: () => (leave(), turn.outgrow().then(() => running.push(name))),
      end: () => (leave(), end.resolve(), tick()),
    };
  }
  return { running, start };
}

it("lets no owner hold every slot, and says who would start at once", async () => {
  const scheduler = new Scheduler(2);
  const { running, start } = jobsOn(scheduler);
  const [first, second] = [start("eager", 1), start("eager", 2)];
  expect(running).toEqual([1]);
  expect(["eager", "other"].map((owner) => scheduler.wouldStartAtOnce(owner))).toEqual([
    false,
    true,
  ]);
  await first.outgrow();
  void second.outgrow();
  await start("other").outgrow();
  expect(running).toEqual([1, "other"]);
});

it("starts a newcomer at once however many long jobs there are, and starves none", async () => {
  const scheduler = new Scheduler(2);
  const { running, start } = jobsOn(scheduler);
  const jobs = [];
  for (let owner = 0; owner < 30; owner++) {
    jobs.push(start(owner));
    void jobs[owner].outgrow();
    await tick();
  }
  expect(running).toEqual([0, 1]);
  await start("newcomer").end();

  // Medium jobs have one of the two slots, and those that have shown themselves long the other.
  await jobs[0].end();
  void jobs[2].outgrow();
  await jobs[1].end();
  expect(running.toSorted()).toEqual([2, 3]);
  expect([2, 3].map((owner) => jobs[owner].turn().length)).toEqual(["long", "medium"]);
  while (running.length > 0) await jobs[running[0]].end();
  await scheduler.idle();
});

it("drops an abandoned job that waits, for its first turn or a later one", async () => {
  const { running, start } = jobsOn(new Scheduler(1));
  const left = new AbortController();
  await start("long").outgrow();
  const interrupted = start("a", "interrupted", left).outgrow();
  const holder = start("holder");
  const waiting = start("b", "waiting", left);
  left.abort();
  for (const dropped of [interrupted, waiting.done]) await expect(dropped).rejects.toThrow("abort");
  await holder.end();
  expect(running).toEqual(["long"]);
});

it("tells a thousand who wait their places, and then only those for whom there is news", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout"] });
  onTestFinished(() => vi.useRealTimers());
  const scheduler = new Scheduler(1);
  const holder = jobsOn(scheduler).start("holder");
  const told = [];
  for (let owner = 1; owner <= 1000; owner++) {
    const onPlace = (place) => told.push([owner, place]);
    scheduler.enqueue("live", owner, owner, () => new Promise(() => undefined), { onPlace });
  }
  void scheduler.run("live", "last", () => tick());
  vi.advanceTimersByTime(1000);
  expect(told.splice(0)).toEqual(Array.from({ length: 1000 }, (_, at) => [at + 1, at + 1]));
  expect([1, "last"].map((owner) => scheduler.placeOf(owner))).toEqual([0, 1001]);
  await holder.end();
  vi.advanceTimersByTime(1000);
  expect(told).toEqual(Array.from({ length: 9 }, (_, at) => [at + 1, at]));
});
