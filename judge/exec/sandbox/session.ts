import { constants } from "node:os";
import type { ProgramError } from "#core/judging/grading.ts";
import type { Message } from "#core/messages/message.ts";
import type { Pool } from "./pool.ts";
import {
  KEPT_OUTPUT_CHARS,
  readable,
  type CallSpec,
  type Outcome,
  type ReplyOf,
} from "./protocol.ts";
import { RunnerGone, type Runner } from "./runner.ts";
import { currentTurn, outlastsSlice } from "./turn.ts";

/** A call may run this much past its time limit. One that ends in between gets a second try. */
export const OVERTIME = 1.25;
export const SECOND_TRIES = 3;
const LOAD_WALL_MS = 3000;
const BATCH_CHARS = 1024 * 1024;
/** About how much of an answer this process reads and checks in a millisecond. */
const CHARS_PER_MS = 50_000;
const { SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGKILL, SIGSEGV, SIGTRAP } = constants.signals;
/** What a process dies of by its own doing. Any other signal came from outside. */
const CRASH_SIGNALS = [SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGSEGV, SIGTRAP];
const OUT_OF_MEMORY =
  /out of memory|is_heap_oom|invalid (table )?size|invalid array length|bad_alloc/i;

/** A program that can't be loaded. Without an error, its compiler crashed or never finished. */
export class Uncompilable extends Error {
  readonly error?: ProgramError;
  /** Where the judge can say it better than the compiler. */
  readonly reason?: Message;

  constructor(error?: ProgramError, reason?: Message) {
    super(error?.text ?? "The program could not be compiled");
    this.error = error;
    this.reason = reason;
  }
}

/** A program whose function can be called. */
export interface Callable extends Disposable {
  /** Those that the source seems to define; known once it has run. */
  readonly functions: string[];
  /** An outcome for each input, in order. Throws Uncompilable, even when there are no inputs. */
  run(inputs: string[]): AsyncGenerator<Outcome>;
  follow?(earlier: Callable): void;
}

/** A runner that a session has taken. */
interface Held {
  runner: Runner;
  pool: Pool;
  /** Outcomes that it has yet to give. */
  owed: number;
}

/** One program at work. It moves to a fresh runner whenever a call or a turn has used one up. */
export class Session implements Callable {
  functions: string[] = [];
  private readonly pool: Pool;
  private readonly id: string;
  private readonly spec: CallSpec;
  private readonly turn = currentTurn();
  private readonly leavesAtTurnEnd = this.turn?.onEnd(() => this.leaveRunner());
  private held?: Held;
  private secondTries = SECOND_TRIES;

  /** Within a pool, one id must always mean the same spec, as long as a runner may hold it. */
  constructor(pool: Pool, id: string, spec: CallSpec) {
    this.pool = pool.forDriver(spec.driver);
    this.id = id;
    this.spec = spec;
  }

  async *run(inputs: string[]): AsyncGenerator<Outcome> {
    const { turn } = this;
    const { onDemand } = this.pool.runtime;
    // Merely starting such a runner takes longer than a short turn, or a slice.
    if (onDemand && turn?.isShort) await turn.makeWay();
    let done = 0;
    let triedAgain = -1;
    do {
      if (turn?.isOver(inputs.length - done)) await turn.makeWay();
      const held = await this.loadedRunner();
      const { runner } = held;
      using _abandoned = turn?.onAbandoned(() => runner.kill());
      const sliceMs = onDemand ? undefined : turn?.sliceOf(this.spec.limits.timeMs);
      const batch = batchFrom(inputs, done);
      const bounds = { sliceMs, pauseAfterMs: turn?.pauseAfterMs };
      if (batch.length > 0) runner.send({ type: "run", id: this.id, inputs: batch, ...bounds });
      held.owed = batch.length;
      try {
        // While an outcome was being checked, the checker may have ended the turn.
        while (held.owed > 0 && this.held === held) {
          const { outcome, spent, paused } = await this.nextOutcome(runner);
          held.owed = paused ? 0 : held.owed - 1;
          if (spent) runner.kill();
          if (sliceMs !== undefined && outlastsSlice(outcome.ending)) {
            held.owed = 0;
            await turn?.outgrow();
            break;
          }
          if (this.isDoubtful(outcome) && triedAgain < done && this.secondTries > 0) {
            this.secondTries--;
            triedAgain = done;
            runner.kill();
            break;
          }
          done++;
          turn?.charge(costOf(outcome));
          yield this.isOvertime(outcome) ? { ...outcome, ending: { kind: "time" } } : outcome;
          if (spent) break;
          if (held.owed > 0 && turn?.isOver(inputs.length - done)) await turn.makeWay();
        }
      } finally {
        if (held.owed > 0 || !runner.alive) this.leaveRunner();
      }
    } while (done < inputs.length);
  }

  /**
   * Goes on in the runner of the same program's earlier session, which still has forks ready. One
   * that has been given files loads nothing more, as it would import from among them.
   */
  follow(earlier: Callable): void {
    if (!(earlier instanceof Session) || earlier.pool !== this.pool || this.held) return;
    if (!this.pool.runtime.renewable || this.spec.givenFiles || earlier.held?.owed !== 0) return;
    [this.held, earlier.held] = [earlier.held, undefined];
    this.held.runner.programs.clear();
  }

  [Symbol.dispose](): void {
    this.leavesAtTurnEnd?.[Symbol.dispose]();
    this.leaveRunner();
  }

  private leaveRunner(): void {
    if (!this.held) return;
    const { runner, pool, owed } = this.held;
    this.held = undefined;
    if (owed > 0) runner.kill();
    pool.giveBack(runner);
  }

  private async takeRunner(): Promise<Held> {
    const pool = this.turn?.isShort === false ? this.pool.forLongerJobs() : this.pool;
    return { runner: await pool.take(), pool, owed: 0 };
  }

  private async loadedRunner(triesLeft = 1): Promise<Held> {
    const held = (this.held ??= await this.takeRunner());
    const { runner } = held;
    try {
      const loaded = runner.programs.get(this.id) ?? (await this.load(runner));
      runner.programs.delete(this.id);
      runner.programs.set(this.id, loaded);
      runner.allowValues(this.spec.limits.outputKb * 1024);
      this.functions = loaded.functions;
      return held;
    } catch (error) {
      if (!endingOf(error)) throw error;
      if (this.turn?.isShort) {
        await this.turn.makeWay();
        return this.loadedRunner(triesLeft);
      }
      // The compiler crashed or stalled. Only if it does so twice is the program to blame.
      if (triesLeft === 0) throw new Uncompilable();
      this.leaveRunner();
      return this.loadedRunner(triesLeft - 1);
    }
  }

  private async load(runner: Runner): Promise<ReplyOf<"loaded">> {
    const spec = { ...this.spec, limits: { ...this.spec.limits, timeMs: this.runnerTimeMs() } };
    runner.send({ type: "load", id: this.id, spec, keptOutputChars: this.keptOutputChars() });
    const { timeScale, loadWallMs: wallMs = LOAD_WALL_MS * timeScale } = this.pool.runtime;
    const reply = await runner.reply(["loaded", "rejected"], this.turn?.patienceMs ?? wallMs);
    if (reply.type === "rejected") throw new Uncompilable(reply.error);
    return reply;
  }

  private async nextOutcome(
    runner: Runner,
  ): Promise<{ outcome: Outcome; spent: boolean; paused?: boolean }> {
    try {
      // Generous, because waiting for a busy CPU must not count. Runners stop sleepers sooner.
      const wallMs = this.turn?.patienceMs ?? 10_000 + 10 * this.runnerTimeMs();
      const { ending, output, trace, cpuMs, memoryKb, spent, paused } = await runner.reply(
        ["outcome"],
        wallMs,
      );
      const scaledMs = Math.round((cpuMs / this.pool.runtime.timeScale) * 10) / 10;
      const kept = readable(output, this.keptOutputChars());
      const outcome: Outcome = { ending, output: kept, cpuMs: scaledMs, memoryKb };
      if (this.spec.traced) outcome.trace = trace;
      return { outcome, spent, paused };
    } catch (error) {
      const ending = endingOf(error);
      if (!ending) throw error;
      return { outcome: { ending, output: "", cpuMs: 0, memoryKb: 0 }, spent: true };
    }
  }

  private keptOutputChars(): number {
    return this.spec.keepsOutput ? this.spec.limits.outputKb * 1024 : KEPT_OUTPUT_CHARS;
  }

  private runnerTimeMs(): number {
    return Math.ceil(this.spec.limits.timeMs * OVERTIME * this.pool.runtime.timeScale);
  }

  private isOvertime({ ending, cpuMs }: Outcome): boolean {
    return cpuMs > this.spec.limits.timeMs && ending.kind !== "memory" && ending.kind !== "output";
  }

  /** Whether a busy machine could be to blame. */
  private isDoubtful(outcome: Outcome): boolean {
    const { ending } = outcome;
    if (ending.kind === "crashed") return ending.signal === SIGKILL;
    return ending.kind === "wall" || (ending.kind !== "time" && this.isOvertime(outcome));
  }
}

/** How a program ended, if it is to blame for the loss of its runner. */
export function endingOf(
  error: unknown,
): { kind: "wall" | "memory" } | { kind: "crashed"; signal: number } | undefined {
  if (!(error instanceof RunnerGone)) return undefined;
  if (error.stalled) return { kind: "wall" };
  if (error.signal === undefined || !CRASH_SIGNALS.includes(error.signal)) return undefined;
  if (OUT_OF_MEMORY.test(error.log)) return { kind: "memory" };
  return { kind: "crashed", signal: error.signal };
}

function costOf({ ending, output, cpuMs }: Outcome): number {
  const chars = output.length + (ending.kind === "returned" ? ending.json.length : 0);
  return cpuMs + chars / CHARS_PER_MS;
}

function batchFrom(inputs: string[], start: number): string[] {
  let end = start;
  for (let chars = 0; end < inputs.length && chars < BATCH_CHARS; end++) {
    chars += inputs[end]?.length ?? 0;
  }
  return inputs.slice(start, end);
}
