import * as most from "#core/tracing/limits.ts";
import type { RecordedRun } from "#core/tracing/recorded-run.ts";
import type { Sandboxes } from "../backends/sandboxes.ts";
import type { CallSpec, Outcome } from "../exec/sandbox/protocol.ts";
import type { Callable } from "../exec/sandbox/session.ts";
import { CUT, STEP_END } from "../exec/sandbox/trace-text.ts";

/** Added to a problem's limits, so that the recorder's own work fails no program. */
const RECORDER = { timeMs: 2000, memoryMb: 96 };
export const TRACED: Pick<CallSpec, "traced" | "traceLimits"> = {
  traced: true,
  traceLimits: {
    steps: most.MAX_STEPS,
    bytes: most.MAX_TRACE_BYTES,
    textLength: most.MAX_TEXT_LENGTH,
    items: most.MAX_ITEMS,
    newObjects: most.MAX_NEW_OBJECTS,
    reads: most.MAX_READS,
  },
};
const CUT_SHORT: string[] = ["time", "wall", "memory", "output", "threads", "crashed"];

/** Opens sandboxes that record their program, and keeps what they write. */
export class Recording {
  /** Whether the recorder stopped the program, which leaves its ending without a meaning. */
  isStopped: boolean = false;
  private isKilled: boolean = false;
  /** A round trip is two runs, and the second describes its objects afresh. */
  private readonly runs: string[] = [];
  private readonly sandboxes: Sandboxes;

  constructor(sandboxes: Sandboxes) {
    this.sandboxes = sandboxes;
  }

  get trace(): Pick<RecordedRun, "steps" | "truncated"> {
    return { steps: `[${this.runs.join(STEP_END)}]`, truncated: this.isStopped || this.isKilled };
  }

  readonly open = (spec: CallSpec): Callable => {
    const timeMs: number = spec.limits.timeMs + RECORDER.timeMs;
    const memoryMb: number = spec.limits.memoryMb + RECORDER.memoryMb;
    const limits = { ...spec.limits, timeMs, memoryMb };
    const session: Callable = this.sandboxes.forSubmission({ ...spec, limits, ...TRACED });
    return {
      get functions() {
        return session.functions;
      },
      run: (inputs) => this.keepTraces(session.run(inputs)),
      [Symbol.dispose]: () => session[Symbol.dispose](),
    };
  };

  private async *keepTraces(outcomes: AsyncIterable<Outcome>): AsyncGenerator<Outcome> {
    for await (const { trace = "", ...outcome } of outcomes) {
      const end: number = trace.lastIndexOf(STEP_END);
      if (end > 0) this.runs.push(trace.slice(0, end));
      this.isStopped ||= trace.endsWith(CUT);
      this.isKilled ||= CUT_SHORT.includes(outcome.ending.kind);
      yield outcome;
    }
  }
}
