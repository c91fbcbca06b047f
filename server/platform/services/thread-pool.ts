import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { Semaphore } from "async-mutex";
import { Refusal, refusingOverflow, tooHeavy } from "#core/messages/refusal.ts";
import { packagePath } from "#judge";

const THREADS = 3;
const HEAP_MB = 768;
const IDLE_MS = 10_000;
const LONGEST_JOB_MS = 10 * 60_000;

/** @public Filled in by `assembly/thread-jobs.ts`, as this floor knows no subject. */
export interface ThreadJobs {}

type JobName = keyof ThreadJobs;
type Job<Name extends JobName> = Awaited<ReturnType<ThreadJobs[Name]>>;

export interface ThreadRequest {
  name: JobName;
  given: unknown[];
}

export type ThreadReply =
  | { result: unknown }
  | { refusal: Pick<Refusal, "kind" | "reason" | "details"> }
  | { error: unknown };

/** Does long computations off the site's thread. A thread starts when needed, and ends when idle. */
export class ThreadPool implements AsyncDisposable {
  readonly #free = new Semaphore(THREADS);
  readonly #freeForJob = new Map<JobName, Semaphore>();
  readonly #threads = new Set<Worker>();
  readonly #idle = new Map<Worker, NodeJS.Timeout>();
  #isClosed = false;

  /** Arguments and the result are copied, so they are plain data. A Buffer arrives as a Uint8Array. */
  async run<Name extends JobName>(
    name: Name,
    ...given: Parameters<Job<Name>>
  ): Promise<Awaited<ReturnType<Job<Name>>>> {
    // No one job takes every thread, so a rush of uploads doesn't hold up a statement.
    const share = this.#freeForJob.get(name) ?? new Semaphore(THREADS - 1);
    this.#freeForJob.set(name, share);
    const reply = await share.runExclusive(() =>
      this.#free.runExclusive(() => this.#ask({ name, given })),
    );
    if ("result" in reply) return reply.result as Awaited<ReturnType<Job<Name>>>;
    if ("error" in reply) throw refusingOverflow(reply.error);
    throw new Refusal(reply.refusal.kind, reply.refusal.reason, reply.refusal.details);
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.#isClosed = true;
    await Promise.all([...this.#threads].map((thread) => this.#end(thread)));
  }

  async #ask(request: ThreadRequest): Promise<ThreadReply> {
    if (this.#isClosed) throw new Error("The site has stopped.");
    const thread = this.#take();
    const ended = new AbortController();
    const onExit = (): void => ended.abort();
    const deadline = setTimeout(() => ended.abort(tooHeavy()), LONGEST_JOB_MS);
    thread.once("exit", onExit).ref();
    try {
      thread.postMessage(request);
      const [reply] = (await once(thread, "message", ended)) as [ThreadReply];
      thread.unref();
      this.#idle.set(thread, setTimeout(() => void this.#end(thread), IDLE_MS).unref());
      return reply;
    } catch (error) {
      await this.#end(thread);
      const { code, cause } = error as NodeJS.ErrnoException;
      if (code === "ERR_WORKER_OUT_OF_MEMORY") throw tooHeavy();
      throw cause instanceof Refusal ? cause : error;
    } finally {
      clearTimeout(deadline);
      thread.off("exit", onExit);
    }
  }

  /** The one that worked last, so that the others can end. */
  #take(): Worker {
    const warm = [...this.#idle.keys()].at(-1);
    if (warm) return this.#wake(warm);
    const thread = new Worker(packagePath("dist", "cli", "thread.js"), {
      execArgv: [],
      resourceLimits: { maxOldGenerationSizeMb: HEAP_MB },
    });
    this.#threads.add(thread);
    // Unheard, an error between two jobs would end the process.
    return thread.on("error", () => void this.#end(thread));
  }

  #wake(thread: Worker): Worker {
    clearTimeout(this.#idle.get(thread));
    this.#idle.delete(thread);
    return thread;
  }

  async #end(thread: Worker): Promise<void> {
    this.#threads.delete(this.#wake(thread));
    await thread.terminate();
  }
}
