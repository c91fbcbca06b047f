import { setTimeout as sleep } from "node:timers/promises";
import type { Context, Isolate, Script } from "isolated-vm";
import type { CallSpec, Ending, Outcome } from "../../sandbox/protocol.ts";
import { Meter } from "./meter.ts";
import { WarmIsolate, type HarnessedContext } from "./warm-isolate.ts";

/** After a call that used this much, the next gets a new isolate, so that it isn't charged for the garbage. */
export const BLOATED_KB = 48 * 1024;
export const OUT_OF_MEMORY =
  /^RangeError: (Array buffer allocation failed|Invalid string length|(Map|Set) maximum size exceeded)/;

/** A few of V8's own operations can't be interrupted. */
export const INTERRUPT_MS = 100;

export type Report = Pick<Outcome, "ending" | "output">;

/** What is done with a program for each input. */
export interface Driver {
  /** Throws the program's syntax error. */
  compile(isolate: Isolate): Script[];
  /**
   * `scripts` are those that the context has yet to run. The program must be entered by async calls:
   * only they run on a thread with the big stack, and leave this one free to measure.
   */
  perform(harnessed: HarnessedContext, scripts: Script[], input: string): Promise<Report>;
}

/** What a runner keeps of a program. */
export type Program = Pick<LoadedProgram, "calibrate" | "call" | "interrupt" | "dispose">;

/** Prepares a context, before any of the program has run in it. */
export type Attach = (isolate: Isolate, context: Context) => void;

/** A compiled program in its isolate. */
export class LoadedProgram {
  private readonly spec: CallSpec;
  private readonly driver: Driver;
  private readonly attach?: Attach;
  private warmed: WarmIsolate;
  private scripts: Script[];
  private sharedContext?: HarnessedContext;
  private performing?: Promise<void>;
  private baseBytes = 0;
  private isBloated = false;

  /** Throws the syntax error, if the program has one. */
  constructor(warmed: WarmIsolate, spec: CallSpec, driver: Driver, attach?: Attach) {
    this.attach = attach;
    this.spec = spec;
    this.driver = driver;
    this.warmed = warmed;
    this.scripts = driver.compile(warmed.isolate);
  }

  /** Takes all that the process holds now, apart from this isolate's heap, as not the program's. */
  calibrate(): void {
    const { used_heap_size: heapBytes } = this.warmed.isolate.getHeapStatisticsSync();
    this.baseBytes = process.memoryUsage.rss() - heapBytes;
  }

  /** After a `time` or `memory` ending the isolate may be running still: the process must end. */
  async call(input: string, callsLeft: number, timeMs = this.spec.limits.timeMs): Promise<Outcome> {
    if (this.isBloated) this.renewIsolate();
    const wanted = this.isBloated || this.spec.sharedState ? 1 : callsLeft;
    const harnessed = this.sharedContext ?? this.warmed.takeContext(wanted);
    const { promise, resolve, reject } = Promise.withResolvers<Report>();
    const stop = (ending: Ending): void => resolve({ ending, output: "" });
    const meter = new Meter({ ...this.spec.limits, timeMs }, this.baseBytes, stop);
    this.warmed.onCollapse = () => stop({ kind: "memory" });
    this.performing = this.perform(harnessed, input).then(resolve, (error: unknown) => {
      if (this.warmed.isolate.isDisposed) stop({ kind: "memory" });
      else reject(error);
    });
    const outcome = { ...(await promise), ...meter.stop() };
    this.isBloated = outcome.memoryKb > BLOATED_KB;
    return outcome;
  }

  /** Stops a call that ran out of time. If that works, the process can go on after all. */
  async interrupt(): Promise<boolean> {
    this.warmed.dispose();
    const stopped = await Promise.race([this.performing?.then(() => true), sleep(INTERRUPT_MS)]);
    if (stopped) this.renewIsolate();
    return stopped === true;
  }

  dispose(): void {
    this.warmed.dispose();
  }

  private async perform(harnessed: HarnessedContext, input: string): Promise<Report> {
    const scripts = harnessed === this.sharedContext ? [] : this.scripts;
    this.attach?.(this.warmed.isolate, harnessed.context);
    const report = await this.driver.perform(harnessed, scripts, input);
    if (this.spec.sharedState) {
      this.sharedContext = report.ending.kind === "threw" ? undefined : harnessed;
    } else {
      harnessed.harness.release();
      harnessed.context.release();
    }
    return report;
  }

  private renewIsolate(): void {
    this.warmed.dispose();
    this.warmed = new WarmIsolate(this.spec.limits.memoryMb);
    this.scripts = this.driver.compile(this.warmed.isolate);
    this.sharedContext = undefined;
    this.calibrate();
  }
}
