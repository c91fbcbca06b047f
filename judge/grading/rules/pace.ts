import { setImmediate } from "node:timers/promises";
import { currentTurn } from "../../exec/sandbox/turn.ts";

const SLICE_MS = 4;
/** The longest source that may be sent usually takes under a tenth of this. */
const BUDGET_MS = 5000;

/** The source can't be read within the budget. */
export class TooIntricate extends Error {}

/** Does a long piece of work in slices, as the site answers others on the same thread. */
export class Pace {
  private readonly turn = currentTurn();
  private since = performance.now();
  private spentMs = 0;

  get isDue(): boolean {
    return performance.now() - this.since > SLICE_MS;
  }

  async rest(): Promise<void> {
    this.spentMs += performance.now() - this.since;
    if (this.spentMs > BUDGET_MS) throw new TooIntricate();
    await (this.turn?.isOver() ? this.turn.makeWay() : setImmediate());
    this.since = performance.now();
  }
}
