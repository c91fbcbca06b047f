import * as fc from "fast-check";
import { expect, it } from "vitest";
import { Replay } from "#core/tracing/replay.ts";
import { variableIn } from "./recorded.ts";

const START = {
  line: 1,
  variables: [
    [0, "list", { ref: 1 }],
    [0, "map", { ref: 2 }],
  ],
  objects: [
    { id: 1, kind: "list" },
    { id: 2, kind: "map" },
  ],
};

/** Steps, and a snapshot after each. */
function played(numbers) {
  const [list, map, depths] = [[], new Map(), [undefined]];
  let [printed, isLeaving] = ["", false];
  return numbers.map((number) => {
    if (isLeaving && depths.length > 1) depths.pop();
    isLeaving = number % 3 === 0;
    const isCall = number % 3 === 1;
    if (isCall) depths.push(undefined);
    depths[depths.length - 1] = number;
    const [at, removed] = [number % (list.length + 1), number % 2];
    list.splice(at, removed, number);
    map.delete(number % 7);
    map.set(number % 5, number);
    printed += number;
    const step = {
      line: number,
      ...(isCall ? { call: "f" } : isLeaving && { return: null }),
      variables: [[depths.length - 1, "n", number]],
      objects: [
        { id: 1, splice: [[at, removed, [number]]] },
        { id: 2, remove: [number % 7], put: [[number % 5, number]] },
      ],
      printed: String(number),
    };
    return { step, snapshot: [[...list], [...map], [...depths], printed] };
  });
}

it("gives the same state at a step, whatever was asked before", async () => {
  const numbers = fc.array(fc.nat(999), { minLength: 300, maxLength: 400 });
  const property = fc.property(numbers, fc.array(fc.nat(299), { minLength: 10 }), (made, jumps) => {
    const run = played(made);
    const replay = new Replay([START, ...run.map(({ step }) => step)]);
    for (const index of [...jumps, 127, 126]) {
      const state = replay.stateAt(index + 1);
      const own = state.frames.map(({ variables }) => variables.get("n"));
      const shown = [variableIn(state, "list", 0), variableIn(state, "map", 0), own, state.printed];
      expect(shown).toEqual(run[index].snapshot);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 20 });
});

it("starts empty, and passes over changes to what isn't there", () => {
  const replay = new Replay([{ line: 2, variables: [[5, "a", 1]], objects: [{ id: 9, size: 1 }] }]);
  expect(replay.stateAt(-1).frames).toMatchObject([{ line: 1 }]);
  expect(replay.stateAt(99)).toMatchObject({ frames: [{ line: 2 }], objects: [] });
  expect(new Replay([]).stateAt(0).printed).toBe("");
});
