import type { Sandboxes } from "../backends/sandboxes.ts";
import { readHotspot, type Hotspot } from "../exec/sandbox/hotspot.ts";
import type { CallSpec, Outcome } from "../exec/sandbox/protocol.ts";
import type { Callable } from "../exec/sandbox/session.ts";
import { TRACED } from "./recording.ts";

/** No problem's limit makes it longer, and a profiler stops its program well before. */
const TIME_MS = 400;

/** Opens sandboxes that watch where their program's time goes. */
export class Profiling {
  hotspot: Hotspot | undefined;
  private readonly sandboxes: Sandboxes;

  constructor(sandboxes: Sandboxes) {
    this.sandboxes = sandboxes;
  }

  readonly open = (spec: CallSpec): Callable => {
    const limits = { ...spec.limits, timeMs: Math.min(spec.limits.timeMs, TIME_MS) };
    const session = this.sandboxes.forSubmission({ ...spec, limits, ...TRACED, profiled: true });
    return {
      functions: [],
      run: (inputs) => this.keepHotspot(session.run(inputs)),
      [Symbol.dispose]: () => session[Symbol.dispose](),
    };
  };

  private async *keepHotspot(outcomes: AsyncIterable<Outcome>): AsyncGenerator<Outcome> {
    for await (const { trace = "", ...outcome } of outcomes) {
      this.hotspot ??= readHotspot(trace);
      yield outcome;
    }
  }
}
