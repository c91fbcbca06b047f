import { changeObject, copyOfObject, emptyObject, type HeapObject } from "./heap.ts";
import type { ObjectChange, Step, TracedValue, VariableChange } from "./trace.ts";

const STEPS_BETWEEN_CHECKPOINTS: number = 128;

export interface Frame {
  /** The function's. The file's own frame has none. */
  name: string | undefined;
  /** The step that called it, which tells it from other calls. -1 for the file's own frame. */
  calledAt: number;
  line: number;
  /** In the order in which they first had a value. */
  variables: Map<string, TracedValue>;
}

/** The program at one step. States share their unchanged parts, so nobody may change one. */
export interface State {
  /** The file's own frame comes first, and the innermost last. */
  frames: Frame[];
  /** By id. It keeps objects that nothing refers to any more. */
  objects: (HeapObject | undefined)[];
  /** All that was printed so far. */
  printed: string;
}

/** Gives the state at any step, by playing on from the checkpoint before it. */
export class Replay {
  readonly steps: readonly Step[];
  /** The nth is the state before step n × STEPS_BETWEEN_CHECKPOINTS. */
  private readonly checkpoints: State[] = [];

  constructor(steps: readonly Step[]) {
    this.steps = steps;
    const file: Frame = { name: undefined, calledAt: -1, line: 1, variables: new Map() };
    let state: State = { frames: [file], objects: [], printed: "" };
    for (let from = 0; from <= steps.length; from += STEPS_BETWEEN_CHECKPOINTS) {
      this.checkpoints.push(state);
      state = this.play(state, from, from + STEPS_BETWEEN_CHECKPOINTS);
    }
  }

  /** Step -1 is the empty state before the first. An index past the end gives the last. */
  stateAt(index: number): State {
    const played: number = Math.max(0, Math.min(index + 1, this.steps.length));
    const nearest: number = Math.floor(played / STEPS_BETWEEN_CHECKPOINTS);
    const checkpoint: State = this.checkpoints[nearest] as State;
    return this.play(checkpoint, nearest * STEPS_BETWEEN_CHECKPOINTS, played);
  }

  private play(before: State, from: number, to: number): State {
    const builder: StateBuilder = new StateBuilder(before);
    for (const [offset, step] of this.steps.slice(from, to).entries()) {
      builder.apply(step, from + offset, this.steps[from + offset - 1]);
    }
    return builder.state;
  }
}

/** Whether the step's frame is gone at the next one, unless it is the file's own. */
export function leavesFrame(step: Step): boolean {
  return step.return !== undefined || step.throw !== undefined;
}

/** A state in the making. It copies a frame or an object when it first changes it. */
class StateBuilder {
  readonly state: State;
  private readonly own: Set<Frame | HeapObject> = new Set();

  constructor({ frames, objects, printed }: State) {
    this.state = { frames: frames.slice(), objects: objects.slice(), printed };
  }

  apply(step: Step, index: number, previous: Step | undefined): void {
    const { frames } = this.state;
    if (previous && leavesFrame(previous) && frames.length > 1) frames.pop();
    if (step.call !== undefined) {
      frames.push({ name: step.call, calledAt: index, line: step.line, variables: new Map() });
    }
    const innermost: Frame | undefined = this.ownFrame(frames.length - 1);
    if (innermost) innermost.line = step.line;
    for (const change of step.variables ?? []) this.changeVariable(change);
    for (const change of step.objects ?? []) this.changeHeap(change);
    this.state.printed += step.printed ?? "";
  }

  private ownFrame(depth: number): Frame | undefined {
    const frame: Frame | undefined = this.state.frames[depth];
    if (!frame || this.own.has(frame)) return frame;
    const copy: Frame = { ...frame, variables: new Map(frame.variables) };
    this.own.add(copy);
    this.state.frames[depth] = copy;
    return copy;
  }

  private changeVariable([depth, name, value]: VariableChange): void {
    const frame: Frame | undefined = this.ownFrame(depth);
    if (value === undefined) frame?.variables.delete(name);
    else frame?.variables.set(name, value);
  }

  private changeHeap(change: ObjectChange): void {
    let object: HeapObject | undefined = this.state.objects[change.id];
    if (change.kind) object = emptyObject(change.id, change.kind, change.name);
    else if (!object) return;
    else if (!this.own.has(object)) object = copyOfObject(object);
    this.own.add(object);
    this.state.objects[change.id] = object;
    changeObject(object, change);
  }
}
