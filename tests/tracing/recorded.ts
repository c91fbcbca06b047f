import { traceReportSchema } from "#core/api/traces.ts";
import { refOf } from "#core/tracing/heap.ts";
import { Replay } from "#core/tracing/replay.ts";

/** What the judge recorded, with its steps parsed and held to the API's description. */
export function readRecorded({ steps: text, ...rest }) {
  const steps = JSON.parse(text);
  traceReportSchema.shape.steps.parse(steps.slice(0, 2000));
  const replay = new Replay(steps);
  const last = replay.stateAt(steps.length);
  return { ...rest, steps, replay, last, printed: last.printed, bytes: text.length };
}

/** A value with no cycle as plain data: a set is its sorted members, and a map its entries. */
function plainOf(state, value) {
  if (refOf(value) === undefined) return value;
  const { kind, items, entries } = state.objects[refOf(value)];
  const plain = (item) => plainOf(state, item);
  if (kind === "list" || kind === "tuple") return items.map(plain);
  if (kind === "set") return [...entries.values()].map(([one]) => plain(one)).sort((a, b) => a - b);
  return [...entries.values()].map((entry) => entry.map(plain));
}

export function variableIn(state, name, frame = -1) {
  return plainOf(state, state.frames.at(frame).variables.get(name));
}
