/** The probe that finds where the time goes: the innermost loop or call that outlasts the watch. */
import type { Hotspot } from "../../../../sandbox/hotspot.ts";
import { HEADER, PHASE, type Activation, type Layout, type Probe } from "../probe.ts";
import type { Routine, Site } from "../probe.ts";
import type { Log } from "./log.ts";

const { load } = Atomics;

export class Profiler implements Probe<Visit> {
  readonly top: Visit;
  /** The innermost call. */
  current: Visit;
  readonly layout: Layout;
  private readonly log: Log;
  /** Those that were on the stack when the watch began, innermost first. */
  private watched: Visit[] | undefined;
  private readonly entered = new Set<Routine | undefined>();

  constructor(layout: Layout, log: Log) {
    this.layout = layout;
    this.log = log;
    this.current = this.top = new Visit(this, undefined, undefined);
  }

  enter(index: number): Visit {
    const routine = this.layout.routines[index];
    if (this.watched) this.entered.add(routine);
    return (this.current = new Visit(this, routine, this.current));
  }

  print(): void {
    // What was printed is known from the first run.
  }

  tick(visit: Visit, { line }: Site): void {
    const { header } = this.log;
    this.current = visit;
    header[HEADER.line] = line;
    const phase = load(header, HEADER.phase);
    if (phase === PHASE.waiting) return;
    if (!this.watched) {
      this.watched = [];
      for (let one: Visit | undefined = visit; one; one = one.caller) {
        one.unleft = one.site?.loops ?? [];
        this.watched.push(one);
      }
    }
    if (phase === PHASE.watching) return;
    this.log.write(JSON.stringify(this.hotspot(this.watched, line)));
    this.log.stop();
  }

  private hotspot(watched: Visit[], line: number): Hotspot {
    const { routine, unleft, site } = watched.find((one) => !one.hasLeft) ?? this.current;
    if (routine && this.entered.has(routine))
      return { kind: "recursion", line: routine.line, name: routine.name };
    const loop = unleft?.at(-1);
    if (loop !== undefined) return { kind: "loop", line: loop };
    return { kind: "line", line: site?.line ?? line };
  }
}

const first = (value?: unknown): unknown => value;
const second = (_slot: number, value: unknown): unknown => value;

class Visit implements Activation {
  readonly routine: Routine | undefined;
  readonly caller: Visit | undefined;
  site: Site | undefined;
  /** The loops that it has been in for all of the watch. */
  unleft: number[] | undefined;
  hasLeft = false;
  readonly hold = second;
  readonly read = second;
  readonly write = second;
  readonly change = first;
  readonly changeAt = first;
  readonly reach = first;
  readonly give = first;
  readonly fail = first;
  readonly resume = first;
  private readonly profiler: Profiler;

  constructor(profiler: Profiler, routine: Routine | undefined, caller: Visit | undefined) {
    this.profiler = profiler;
    this.routine = routine;
    this.caller = caller;
  }

  step(index: number): void {
    const site = (this.site = this.profiler.layout.sites[index] as Site);
    const { unleft } = this;
    if (unleft?.some((line, at) => line !== site.loops[at]))
      this.unleft = unleft.filter((line, at) => line === site.loops[at]);
    this.profiler.tick(this, site);
  }

  pause(value?: unknown): unknown {
    this.profiler.current = this.caller ?? this;
    return value;
  }

  leave(): void {
    this.hasLeft = true;
    this.pause();
  }
}
