import type { LintRequest, Mark } from "./marks.ts";

const PAUSE_MS = 500;
const TRIES = 3;

/** Lints in a worker, which it starts when first asked, whenever the typing pauses. */
export class Linter {
  private readonly onMarks: (marks: Mark[]) => void;
  private worker?: Worker;
  private timer?: number;
  private wanted?: LintRequest;
  private sent?: LintRequest;
  private failures = 0;

  constructor(onMarks: (marks: Mark[]) => void) {
    this.onMarks = onMarks;
  }

  /** Without a request, nothing is marked. */
  check(request?: LintRequest): void {
    this.wanted = request;
    clearTimeout(this.timer);
    if (request) this.timer = window.setTimeout(() => this.send(), PAUSE_MS);
    else this.onMarks([]);
  }

  stop(): void {
    clearTimeout(this.timer);
    this.worker?.terminate();
    this.worker = this.sent = undefined;
  }

  private send(): void {
    if (this.sent || !this.wanted || this.failures >= TRIES) return;
    this.worker ??= Object.assign(new Worker("/monaco/python-worker.js", { type: "module" }), {
      onmessage: ({ data }: MessageEvent<Mark[] | null>) =>
        data ? this.receive(data) : this.fail(),
      onerror: () => this.fail(),
    });
    this.sent = this.wanted;
    this.worker.postMessage(this.sent);
  }

  private receive(marks: Mark[]): void {
    const isCurrent = this.sent === this.wanted;
    this.sent = undefined;
    if (isCurrent) this.onMarks(marks);
    else this.check(this.wanted);
  }

  /** The next edit tries again. */
  private fail(): void {
    this.failures++;
    this.stop();
    this.onMarks([]);
  }
}
