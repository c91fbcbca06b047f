/** The probe that writes a trace. */
import { MAX_READS, MAX_STEPS, MAX_TEXT_LENGTH } from "#core/tracing/limits.ts";
import type { CellRead, Step, VariableChange } from "#core/tracing/trace.ts";
import { STEP_END } from "../../../../sandbox/trace-text.ts";
import { HEADER, type Layout, type Probe, type Reader } from "../probe.ts";
import { Call, type Keeper } from "./call.ts";
import { Heap, type Copy } from "./heap.ts";
import type { Log } from "./log.ts";
import { followMutators } from "./mutators.ts";
import { ABSENT, type Realm } from "./realm.ts";

/** Tests, snippets and the supplied queues write unseen. So many items are looked at after them. */
const RECHECKED_ITEMS = 256;
const SUPPLIED = /^(?:(?:Min|Max)?PriorityQueue|Queue|Deque)$/;
const MARKS = /[\uFDD0-\uFDD3]/g;

export class Recorder implements Probe<Call>, Keeper {
  readonly top: Call;
  readonly layout: Layout;
  readonly realm: Realm;
  readonly heap: Heap;
  private readonly log: Log;
  private readonly stack: Call[];
  private readonly supplied = new Set<unknown>();
  private reads: CellRead[] = [];
  private steps = 0;
  private hasPrinted = false;
  private hasTopEnded = false;

  constructor(layout: Layout, log: Log, realm: Realm) {
    this.layout = layout;
    this.log = log;
    this.realm = realm;
    this.heap = new Heap(realm);
    const { undeclared } = layout;
    const readers = undeclared.map((name) => () => realm.builtIns.globalNamed(name, ABSENT));
    this.top = new Call(this, { name: "", line: 1, borrowed: undeclared }, undefined, readers);
    this.top.depth = 0;
    this.stack = [this.top];
    followMutators(realm.builtIns, this.heap, () => this.stack.at(-1)?.settle());
  }

  enter(
    index: number,
    around: Call,
    borrowed: (() => unknown)[],
    site: number,
    read: Reader,
  ): Call {
    const call = new Call(this, this.layout.routines[index] as Call["routine"], around, borrowed);
    call.reach(site, read);
    this.surface(call);
    return call;
  }

  /** Text goes straight into the coming step, which the runner completes if none comes. */
  print(text: string): void {
    const json = JSON.stringify(text.replace(MARKS, "")).slice(1, -1);
    if (json === "") return;
    this.log.write(this.hasPrinted ? json : `{"printed":"${json}`);
    this.hasPrinted = true;
  }

  /** Makes a call the innermost. Some stop and go on unannounced, as at `yield*` or `for await`. */
  surface(call: Call): void {
    const { stack } = this;
    if (call.depth === stack.length - 1) return;
    if (call.depth >= 0) {
      while (stack.at(-1) !== call) this.leave(stack.at(-1) as Call, undefined);
      return;
    }
    const caller = stack.at(-1) as Call;
    const variables: VariableChange[] = [];
    caller.settle();
    caller.compareVariables(variables);
    call.depth = stack.push(call) - 1;
    if (caller === this.top && this.hasTopEnded) this.recheck(call.values());
    const { name, borrowed } = call.routine;
    const outer = borrowed.length > 0 ? borrowed : undefined;
    this.write(call, { line: call.site.line, call: name, outer }, variables);
  }

  leave(call: Call, result: unknown, hasFailed = false): void {
    this.hasTopEnded ||= call === this.top;
    if (call === this.top && this.steps === 0) return;
    this.surface(call);
    const { line } = call.stepped;
    call.settle();
    this.write(
      call,
      hasFailed
        ? { line, throw: this.realm.describeError(result).slice(0, MAX_TEXT_LENGTH) }
        : { line, return: this.heap.encode(result) },
    );
    if (call === this.top) return;
    this.stack.pop();
    call.forget();
  }

  noteRead(read: CellRead, replaced?: CellRead): void {
    const { reads } = this;
    if (replaced && reads.at(-1) === replaced) reads.pop();
    if (reads.push(read) > MAX_READS) reads.shift();
  }

  noteValue(value: unknown): void {
    const name = this.heap.copies.get(value as object)?.name;
    if (name !== undefined && SUPPLIED.test(name)) this.supplied.add(value);
  }

  write(call: Call, step: Step, variables: VariableChange[] = []): void {
    if (this.steps++ === MAX_STEPS) this.log.stop();
    for (let one: Call | undefined = call; one; one = one.around) one.compareVariables(variables);
    if (this.supplied.size > 0) this.recheck(call.values().filter((one) => this.supplied.has(one)));
    if (variables.length > 0) step.variables = variables;
    step.objects = this.heap.takeChanges();
    if (this.reads.length > 0) {
      step.read = this.reads;
      this.reads = [];
    }
    const json = JSON.stringify(step) + STEP_END;
    this.log.write(this.hasPrinted ? `",${json.slice(1)}` : json);
    this.log.header[HEADER.line] = step.line;
    this.hasPrinted = false;
  }

  private recheck(values: unknown[]): void {
    const found = new Set<Copy>();
    const add = (value: unknown): void => {
      const copy = this.heap.copies.get(value as object);
      // One that has yet to be described is looked at anyway.
      if (copy && !copy.change?.kind) found.add(copy);
    };
    values.forEach(add);
    let left = RECHECKED_ITEMS;
    for (const copy of found) {
      if (copy.size > left) continue;
      left -= this.heap.compare(copy);
      (copy.entries ?? copy.items).forEach(add);
    }
  }
}
