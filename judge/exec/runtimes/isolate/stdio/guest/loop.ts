type Task = (...values: unknown[]) => void;

export interface Loop {
  soon(task: () => void): void;
  /** How many milliseconds its timers would have waited by now. */
  skippedMs(): number;
  /** Runs one task, unless there is none, or input is awaited and should have its turn first. */
  runNext(inputAwaited: boolean): boolean;
}

/**
 * Timers, on a clock that never waits: one with a delay runs when there is nothing else to do. A
 * person at a terminal is slower than any that fires once.
 */
export function createLoop(isAtTerminal = false): Loop {
  const timers = new Map<number, { due: number; run: () => void; patient: boolean }>();
  const ticks: (() => void)[] = [];
  let [now, lastId, sinceInput] = [0, 0, 0];

  function schedule(task: Task, delay: number, values: unknown[], repeats = false): number {
    const id = ++lastId;
    const patient = delay > 1 && (repeats || !isAtTerminal);
    const arm = (): void => void timers.set(id, { due: now + delay, run, patient });
    function run(): void {
      if (repeats) arm();
      task(...values);
    }
    arm();
    return id;
  }

  const delayOf = (given: unknown): number => Math.max(1, Number(given) || 1);
  const clear = (id: number): void => void timers.delete(id);
  Object.assign(globalThis, {
    setTimeout: (task: Task, delay: unknown, ...values: unknown[]) =>
      schedule(task, delayOf(delay), values),
    setInterval: (task: Task, delay: unknown, ...values: unknown[]) =>
      schedule(task, delayOf(delay), values, true),
    setImmediate: (task: Task, ...values: unknown[]) => schedule(task, 0, values),
    clearTimeout: clear,
    clearInterval: clear,
    clearImmediate: clear,
  });

  return {
    soon: (task) => void ticks.push(task),
    skippedMs: () => now,
    runNext(inputAwaited) {
      if (ticks.length > 0) {
        for (const tick of ticks.splice(0)) tick();
        return true;
      }
      let first;
      for (const entry of timers) if (!first || entry[1].due < first[1].due) first = entry;
      // A program that polls with a timer must not starve its own input.
      if (!first || (inputAwaited && (first[1].patient || sinceInput++ > 100))) {
        sinceInput = 0;
        return false;
      }
      timers.delete(first[0]);
      now = first[1].due;
      first[1].run();
      return true;
    },
  };
}
