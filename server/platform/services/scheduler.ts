import { AsyncLocalStorage } from "node:async_hooks";
import { inTurn, Turn, type Longer } from "#judge";
import { outage } from "../process/outage.ts";
import { OwnerQueue } from "./owner-queue.ts";
import { PLACES_EVERY_MS, QueuePlace } from "./queue-place.ts";
import { isLonger, PRIORITIES, Slots, type Priority, type QueueName } from "./slots.ts";

const LONGER = ["medium", "long"] as const;
const LIVE = ["live", ...LONGER] as const;

/** Of runs and submissions. Past it, new ones are told when to come back. */
const MAX_WAITING = 5000;
/** With more than this waiting, verdicts come before anything that only explains one. */
const CROWD = 100;
/** An owner who has this many jobs waiting to go on starts no more. */
const MAX_INTERRUPTED = 3;

interface WorkOptions {
  /** Drops the work, whether it waits or runs. */
  signal?: AbortSignal;
  /** While the work waits: its place, from 1. Then 0, when it has a slot. */
  onPlace?: (place: number) => void;
}

interface Job {
  priority: Priority;
  owner: string;
  signal?: AbortSignal;
  place: QueuePlace;
  /** Somebody's request waits for it, and it is not stored. */
  isAwaited: boolean;
}

interface Waiter {
  job: Job;
  owner: string;
  start: (as: QueueName) => void;
  cancel: (reason: unknown) => void;
}

/**
 * Shares the judge: by priority, and within a priority by owners taking turns. A live job's first
 * turn is short, so a slot is soon free whatever others have sent. Those that need more wait for as
 * many slots again, whose sandboxes have a low priority for the CPU.
 */
export class Scheduler {
  readonly #slots: Slots;
  readonly #waiting: Record<QueueName, OwnerQueue<Waiter>> = {
    live: new OwnerQueue(),
    search: new OwnerQueue(),
    background: new OwnerQueue(),
    medium: new OwnerQueue(),
    long: new OwnerQueue(),
  };
  readonly #begun = new Set<Promise<void>>();
  readonly #current = new AsyncLocalStorage<Job>();
  readonly #queuedKeys = new Set<string>();
  #lastLonger: Longer = "long";
  #willTellPlaces = false;
  #stopped = false;

  constructor(slots: number) {
    this.#slots = new Slots(slots);
  }

  /** Call it before taking on a run or a submission. */
  requireRoom(): void {
    if (this.#waiting.live.size + this.#interrupted() >= MAX_WAITING) throw outage("queueFull");
  }

  get isCrowded(): boolean {
    return this.#waiting.live.size + this.#interrupted() > CROWD;
  }

  /** Whether a live job of this owner would get a slot now. */
  wouldStartAtOnce(owner: string): boolean {
    return !this.#stopped && this.#slots.hasRoomFor("live") && this.#mayStart("live", owner);
  }

  /** The place of this owner's first live job that somebody awaits; 0 if none has waited. */
  placeOf(owner: string): number {
    const waiters = LIVE.flatMap((name) => this.#waiting[name].itemsOf(owner));
    return waiters.find(({ job }) => job.isAwaited)?.job.place.current ?? 0;
  }

  run<T>(
    priority: Priority,
    owner: string,
    work: () => Promise<T>,
    options: Pick<WorkOptions, "signal"> = {},
  ): Promise<T> {
    const { promise, resolve, reject } = Promise.withResolvers<T>();
    const job = jobOf(priority, owner, true, options);
    this.#wait(priority, {
      job,
      owner,
      start: () =>
        this.#begin(job, () =>
          // Whatever its sandboxes said on being killed, the cause is that it was dropped.
          work().then(resolve, (error: unknown) => reject(job.signal?.reason ?? error)),
        ),
      cancel: reject,
    });
    return promise;
  }

  /** For work that nobody awaits and that handles its own errors. A key waits only once. */
  enqueue(
    priority: Priority,
    owner: string,
    key: string,
    work: () => Promise<void>,
    options: Pick<WorkOptions, "onPlace"> = {},
  ): void {
    if (this.#queuedKeys.has(key)) return;
    this.#queuedKeys.add(key);
    const leaveQueue = (): void => void this.#queuedKeys.delete(key);
    const job = jobOf(priority, owner, false, options);
    this.#wait(priority, {
      job,
      owner,
      start: () => {
        leaveQueue();
        this.#begin(job, work);
      },
      cancel: leaveQueue,
    });
  }

  /** For background work that has come to a pause: lends its slot to more urgent work that waits. */
  async giveWay(): Promise<void> {
    const job = this.#current.getStore();
    const { live, search } = this.#waiting;
    if (!job || live.size + search.size === 0) return;
    // Once the site is stopping, it finishes without a slot.
    await this.#waitAgain(job, job.priority).catch(() => undefined);
  }

  /** For work that needs the judge no more: the next job starts while this one stores its result. */
  leaveSlot(): void {
    const job = this.#current.getStore();
    if (job) this.#slots.release(job);
    this.#fillSlots();
  }

  /** Drops what is waiting. Stored work is found again at the next start. */
  stop(): void {
    this.#stopped = true;
    this.#cancel(() => true, outage("stopping"));
  }

  async idle(): Promise<void> {
    while (this.#begun.size > 0) await Promise.all(this.#begun);
  }

  /** With no slots, stored work waits for some, and work that somebody awaits is refused. */
  protected resize(slots: number, slowerSlots: number): void {
    if (slots === 0 && this.#slots.total > 0)
      this.#cancel(({ isAwaited }) => isAwaited, this.noSlots());
    this.#slots.total = slots;
    this.#slots.forSlower = slowerSlots;
    this.#fillSlots();
  }

  protected noSlots(): Error {
    return outage("noWorker");
  }

  protected begin(_priority: Priority, _owner: string, start: () => Promise<void>): Promise<void> {
    return start();
  }

  #begin(job: Job, work: () => Promise<void>): void {
    const start = (): Promise<void> => this.begin(job.priority, job.owner, work);
    const turn = job.priority === "live" ? this.#turnOf(job) : undefined;
    const begun = this.#current
      .run(job, () => inTurn(turn, start))
      .finally(() => {
        this.#begun.delete(begun);
        this.#slots.release(job);
        this.#fillSlots();
      });
    this.#begun.add(begun);
  }

  #turnOf(job: Job): Turn {
    return new Turn({
      signal: job.signal,
      next: (length) => this.#waitAgain(job, length) as Promise<Longer>,
      isWanted: () =>
        LONGER.some((name) =>
          this.#waiting[name]
            .owners()
            .some((owner) => owner === job.owner || this.#mayStart(name, owner)),
        ),
    });
  }

  #waitAgain(job: Job, name: QueueName): Promise<QueueName> {
    const { promise, resolve, reject } = Promise.withResolvers<QueueName>();
    const waiter = { job, owner: job.owner, start: resolve, cancel: reject };
    this.#slots.release(job);
    if (this.#stopped && isLonger(name) && this.#slots.hasRoomFor(name)) this.#grant(waiter, name);
    else this.#wait(name, waiter, isLonger(name) ? "push" : "unshift");
    return promise;
  }

  #wait(name: QueueName, waiter: Waiter, end?: "push" | "unshift"): void {
    const { signal } = waiter.job;
    const refusal = this.#refusalOf(waiter.job);
    if (refusal) {
      waiter.cancel(refusal);
      return;
    }
    const queue = this.#waiting[name];
    queue.add(waiter, end);
    this.#fillSlots();
    if (this.#slots.isHeldBy(waiter.job)) return;

    signal?.addEventListener("abort", () => {
      if (queue.remove(waiter)) waiter.cancel(signal.reason);
    });
    if (waiter.job.priority === "live") this.#tellPlacesSoon();
  }

  #refusalOf({ signal, isAwaited }: Job): unknown {
    if (this.#stopped) return outage("stopping");
    if (isAwaited && this.#slots.total === 0) return this.noSlots();
    return signal?.reason;
  }

  #cancel(isChosen: (job: Job) => boolean, reason: Error): void {
    for (const queue of Object.values(this.#waiting)) {
      for (const waiter of queue.inOrder().filter(({ job }) => isChosen(job))) {
        queue.remove(waiter);
        waiter.cancel(reason);
      }
    }
  }

  #fillSlots(): void {
    while (this.#longerQueuesByTurn().some((name) => this.#startNext(name)));
    for (const priority of PRIORITIES) while (this.#startNext(priority));
  }

  /** The two share their slots evenly, so that neither starves. */
  #longerQueuesByTurn(): Longer[] {
    if (this.#interrupted() === 0) return [];
    const lead = this.#slots.heldAs("medium") - this.#slots.heldAs("long");
    const isLongsTurn = lead === 0 ? this.#lastLonger === "medium" : lead > 0;
    return isLongsTurn ? ["long", "medium"] : ["medium", "long"];
  }

  #startNext(name: QueueName): boolean {
    const queue = this.#waiting[name];
    if (queue.size === 0 || !this.#slots.hasRoomFor(name)) return false;
    const waiter = queue.take((owner) => this.#mayStart(name, owner));
    if (!waiter) return false;
    if (isLonger(name)) this.#lastLonger = name;
    // A medium turn is wasted on a long job, which is worth it only for others who wait.
    this.#grant(waiter, name === "medium" && this.#interrupted() === 0 ? "long" : name);
    return true;
  }

  #grant({ job, start }: Waiter, as: QueueName): void {
    this.#slots.grant(job, as);
    job.place.update(0);
    start(as);
  }

  #mayStart(name: QueueName, owner: string): boolean {
    const { medium, long } = this.#waiting;
    const interrupted = medium.itemsOf(owner).length + long.itemsOf(owner).length;
    if (name === "live" && interrupted >= MAX_INTERRUPTED) return false;
    return this.#slots.isWithinShare(name, owner);
  }

  #interrupted(): number {
    return this.#waiting.medium.size + this.#waiting.long.size;
  }

  #tellPlacesSoon(): void {
    if (this.#willTellPlaces) return;
    this.#willTellPlaces = true;
    setTimeout(() => {
      this.#willTellPlaces = false;
      for (const name of LIVE) {
        this.#waiting[name].inOrder().forEach(({ job }, index) => job.place.update(index + 1));
      }
      if (this.#waiting.live.size + this.#interrupted() > 0) this.#tellPlacesSoon();
    }, PLACES_EVERY_MS).unref();
  }
}

function jobOf(
  priority: Priority,
  owner: string,
  isAwaited: boolean,
  { signal, onPlace }: WorkOptions,
): Job {
  return { priority, owner, isAwaited, signal, place: new QueuePlace(onPlace) };
}
