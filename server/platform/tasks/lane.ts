/** Runs work in the order of its coming, a few at once. */
export class Lane {
  readonly #waiting = new Map<string, () => Promise<void>>();
  #free: number;

  constructor(atOnce: number) {
    this.#free = atOnce;
  }

  /** For work that handles its own errors. A key waits only once. */
  add(key: string, work: () => Promise<void>): void {
    this.#waiting.set(key, work);
    this.#fill();
  }

  #fill(): void {
    for (const [key, work] of this.#waiting) {
      if (this.#free === 0) return;
      this.#waiting.delete(key);
      this.#free--;
      void work().finally(() => {
        this.#free++;
        // SQLite answers without a turn of the event loop, so a long line would hold the thread.
        setImmediate(() => this.#fill());
      });
    }
  }
}
