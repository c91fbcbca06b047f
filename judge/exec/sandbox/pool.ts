import { Runner } from "./runner.ts";
import type { Launch, Runtime } from "./runtime.ts";

export interface PoolOptions {
  /** How many runners to keep started. More start when all are taken, and stop later. */
  size: number;
  /**
   * A submission's runner forgets it at once and gets ready for the next. A problem's own programs
   * stay loaded, in runners that never see a submission.
   */
  serves: "submissions" | "problems";
}

const KEPT_PROGRAMS = { submissions: 0, problems: 6 };
const MEASURE_WALL_MS = 10_000;
/** With no work for this long, a pool shrinks to its size. */
const REST_AFTER_MS = 5000;
/** A process keeps memory that it once needed, so one that has grown this much is replaced. */
const MAX_GROWTH_MB = { busy: 128, resting: 20 };

/** Runners of one runtime, started beforehand. */
export class Pool implements AsyncDisposable {
  readonly runtime: Runtime;
  private readonly launch: Launch;
  private readonly options: PoolOptions;
  private readonly running = new Set<Runner>();
  /** Each with a promise that settles when it is ready, or has failed to become so. */
  private readonly idle = new Map<Runner, Promise<void>>();
  private lowPriority?: Pool;
  private readonly byDriver = new Map<string, Pool>();
  private taken = 0;
  private restTimer?: NodeJS.Timeout;
  private filled = false;
  private closed = false;

  constructor(runtime: Runtime, launch: Launch, options: PoolOptions) {
    this.runtime = runtime;
    this.launch = launch;
    this.options = options;
  }

  /** For jobs that are not short. They take no runner that is kept ready for those that are. */
  forLongerJobs(): Pool {
    if (this.closed) throw new Error("The judge has stopped");
    const launch = { ...this.launch, isLowPriority: true };
    return (this.lowPriority ??= new Pool(this.runtime, launch, { ...this.options, size: 0 }));
  }

  /** Itself, unless the driver has runners of its own. None of those starts until it is first used. */
  forDriver(name = ""): Pool {
    const { driverCommands, ...launch } = this.launch;
    const command = driverCommands?.[name];
    if (!command) return this;
    if (this.closed) throw new Error("The judge has stopped");
    const pool =
      this.byDriver.get(name) ?? new Pool(this.runtime, { ...launch, command }, this.options);
    pool.filled = this.filled;
    this.byDriver.set(name, pool);
    return pool;
  }

  /** Starts the runners that it lacks, now and from now on. Resolves when they are ready. */
  async fill(): Promise<void> {
    this.filled = true;
    while (!this.closed && this.idle.size + this.taken < this.options.size) {
      const runner = this.start();
      this.shelve(runner, runner.started());
    }
    await Promise.all(this.idle.values());
  }

  /** The caller must give the runner back, dead or alive. */
  async take(): Promise<Runner> {
    this.taken++;
    try {
      for (const [runner, ready] of this.idle) {
        this.idle.delete(runner);
        await ready;
        if (runner.alive) return runner;
      }
      const runner = this.start();
      await runner.started();
      return runner;
    } catch (error) {
      this.taken--;
      throw error;
    }
  }

  giveBack(runner: Runner): void {
    this.taken--;
    if (runner.alive && this.runtime.reusable) {
      this.unload(runner);
      this.shelve(runner, this.replaceIfGrown(runner, MAX_GROWTH_MB.busy));
    } else if (runner.alive && this.runtime.renewable) {
      runner.programs.clear();
      runner.send({ type: "renew" });
      this.shelve(runner, runner.started());
    } else {
      this.replace(runner);
    }
    clearTimeout(this.restTimer);
    this.restTimer = setTimeout(() => this.rest(), REST_AFTER_MS).unref();
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.closed = true;
    clearTimeout(this.restTimer);
    for (const runner of this.running) runner.kill();
    await this.lowPriority?.[Symbol.asyncDispose]();
    await Promise.all(this.byDriver.values().map((pool) => pool[Symbol.asyncDispose]()));
    await Promise.all([...this.running].map((runner) => runner.exited));
  }

  private start(): Runner {
    if (this.closed) throw new Error("The judge has stopped");
    const runner = new Runner(this.launch, KEPT_PROGRAMS[this.options.serves] + 1);
    this.running.add(runner);
    void runner.exited.then(() => {
      this.running.delete(runner);
      if (this.idle.delete(runner)) this.warmNext();
    });
    return runner;
  }

  private shelve(runner: Runner, ready: Promise<void>): void {
    // Whoever finds no live runner starts one, and learns the cause if that fails too.
    this.idle.set(
      runner,
      ready.catch(() => runner.kill()),
    );
    this.warmNext();
  }

  /** Only the next in line, as what it prepares takes memory. */
  private warmNext(): void {
    const [runner, ready] = this.idle.entries().next().value ?? [];
    if (!runner || this.options.serves !== "submissions" || this.launch.isLowPriority) return;
    void ready?.then(() => {
      if (this.idle.has(runner)) runner.send({ type: "warm" });
    });
  }

  private unload(runner: Runner): void {
    for (const id of runner.programs.keys()) {
      if (runner.programs.size <= KEPT_PROGRAMS[this.options.serves]) return;
      runner.programs.delete(id);
      runner.send({ type: "release", id });
    }
  }

  private async replaceIfGrown(runner: Runner, maxMb: number): Promise<void> {
    runner.send({ type: "measure" });
    const { grownMb } = await runner.reply(["measured"], MEASURE_WALL_MS);
    if (grownMb > maxMb) this.replace(runner);
  }

  private replace(runner: Runner): void {
    this.idle.delete(runner);
    runner.kill();
    if (!this.filled) return;
    // Starting a process blocks this one for a moment, so the verdict goes out first.
    void runner.exited.then(() => this.fill()).catch(() => undefined);
  }

  private rest(): void {
    for (const [runner, ready] of [...this.idle].reverse()) {
      if (this.idle.size + this.taken > this.options.size) {
        this.idle.delete(runner);
        runner.kill();
      } else if (this.runtime.reusable) {
        this.shelve(
          runner,
          ready.then(() => this.replaceIfGrown(runner, MAX_GROWTH_MB.resting)),
        );
      }
    }
  }
}
