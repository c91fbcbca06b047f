import * as fc from "fast-check";
import { expect, it } from "vitest";
import { Replay } from "#core/tracing/replay.ts";
import { callRows } from "#ui/stepping/call-rows.ts";
import { changeOf } from "#ui/stepping/jumps.ts";
import { targetOf } from "#ui/stepping/moves.ts";
import { outlineOf } from "#ui/stepping/outline.ts";
import { snapshotOf } from "#ui/stepping/snapshot.ts";
import { layOut } from "#ui/structures/layout.ts";

const runOf = (steps) => ({ replay: new Replay(steps), outline: outlineOf(steps) });
const list = (id, items) => ({ id, kind: "list", splice: [[0, 0, items]] });
const node = (id, fields) => ({ id, kind: "instance", put: Object.entries(fields) });
const ref = (id) => ({ ref: id });

function snapshotAt(run, index, board?) {
  const state = run.replay.stateAt(index);
  return snapshotOf(run, { index, state, depth: state.frames.length - 1, isPython: true, board });
}

const ALIASED = runOf([
  { line: 1 },
  {
    line: 2,
    variables: [[0, "grid", ref(1)]],
    objects: [list(1, [ref(2), ref(2), ref(2)]), list(2, [0, 0, 0])],
  },
  { line: 3, variables: [[0, "n", 1]] },
  { line: 4, objects: [{ id: 2, splice: [[1, 1, [7]]] }] },
  {
    line: 5,
    read: [
      [1, 2],
      [2, 1],
    ],
  },
]);

it("shows that a grid's rows are one list, and which of them was read", () => {
  const { rows } = snapshotAt(ALIASED, 3).scopes[0].variables[0].picture;
  expect(rows.map(({ sameAs }) => sameAs)).toEqual([undefined, "grid[0]", "grid[0]"]);
  expect(rows.map(({ cells }) => cells.findIndex(({ isChanged }) => isChanged))).toEqual([1, 1, 1]);
  expect(snapshotAt(ALIASED, 4).scopes[0].variables[0].picture.read).toEqual({ row: 2, col: 1 });
});

it("folds a list's empty neighbours, but not one that was just read, and hides a class", () => {
  const ids = [2, 3, 4, 5, 6, 7];
  const run = runOf([
    {
      line: 1,
      variables: [
        [0, "Box", { text: "<class Box>" }],
        [0, "boxes", ref(1)],
      ],
      objects: [
        list(1, ids.map(ref)),
        ...ids.map((id) => ({ id, kind: "set", put: id === 5 ? [[1]] : [] })),
      ],
    },
    { line: 2, read: [[1, 5]] },
  ]);
  const labelsAt = (index) =>
    snapshotAt(run, index).scopes[0].variables.map(({ picture }) =>
      picture.items.map(({ label }) => label),
    );
  expect(labelsAt(0)).toEqual([["0–2", "3", "4–5"]]);
  expect(labelsAt(1)).toEqual([["0–2", "3", "4", "5"]]);
});

it("counts a change inside a value as a change of its variable", () => {
  const grid = { name: "grid", calledAt: -1 };
  const from = (direction) => [0, 1, 2, 3, 4].map((at) => changeOf(ALIASED, grid, at, direction));
  expect(from(1)).toEqual([1, 3, 3, undefined, undefined]);
  expect(from(-1)).toEqual([undefined, undefined, 1, 1, 3]);
});

it("marks the square that was read on a chessboard kept as one list", () => {
  const run = runOf([
    { line: 1, variables: [[0, "seen", ref(1)]], objects: [list(1, Array(12).fill(false))] },
    { line: 2, read: [[1, 6]] },
  ]);
  const { picture } = snapshotAt(run, 1, { look: "chess", rows: 3, cols: 4 }).scopes[0]
    .variables[0];
  expect(picture).toMatchObject({ look: "chess", read: { row: 1, col: 2 } });
});

it("draws a linked list once, with its cycle and the variables on their nodes", () => {
  const variables = [
    [0, "slow", ref(2)],
    [0, "head", ref(1)],
  ];
  const objects = [2, 3, 2].map((next, at) => node(at + 1, { val: at, next: ref(next) }));
  const { sketches } = snapshotAt(runOf([{ line: 1, variables, objects }]), 0);
  expect(sketches).toHaveLength(1);
  expect(sketches[0].structure.nodes.map(({ links }) => links)).toEqual([[], [], [1]]);
  expect(Object.fromEntries(sketches[0].names)).toEqual({ 0: "head", 1: "slow" });
});

it("goes over and out of calls", () => {
  const run = runOf([
    { line: 4 },
    { line: 1, call: "f" },
    { line: 2 },
    { line: 2, return: 1 },
    { line: 5 },
  ]);
  expect(targetOf(run, 0, "over")).toBe(4);
  expect(targetOf(run, 4, "backOver")).toBe(0);
  expect([1, 3].map((at) => targetOf(run, at, "out"))).toEqual([3, 4]);
  expect(targetOf(run, 5, "next")).toBeUndefined();
});

it("keeps the call tree short, however deep or wide", () => {
  const call = { line: 1, call: "f" };
  const deep = Array(20_000).fill(call);
  const wide = deep.flatMap(() => [call, { line: 1, return: 0 }]);
  for (const outline of [deep, wide].map(outlineOf)) {
    const current = outline.calls[10_000];
    const rows = callRows(outline, current);
    expect(rows.length).toBeLessThan(20);
    expect(rows.some((row) => row.call === current && !row.leftOut)).toBe(true);
  }
});

it("draws and walks any nonsense that has a trace's shape", async () => {
  const small = fc.integer({ min: -1, max: 4 });
  const word = fc.constantFrom("val", "next", "left", "right", "neighbors", "ab", "__proto__");
  const value = fc.oneof(small.map(ref), small.map(ref), small, word, fc.constant(null));
  const few = (item) => fc.array(item, { maxLength: 5 });
  const object = fc.record(
    {
      id: small,
      kind: fc.constantFrom("list", "tuple", "set", "map", "instance", "function"),
      splice: few(fc.tuple(small, small, few(value))),
      put: few(fc.tuple(fc.oneof(word, word, value), value)),
      size: small,
    },
    { requiredKeys: ["id"] },
  );
  const step = fc.record(
    {
      line: small,
      call: word,
      return: value,
      variables: few(fc.tuple(small, word, value)),
      objects: few(object),
      read: few(fc.tuple(fc.oneof(small, word), value, value)),
    },
    { requiredKeys: ["line"] },
  );
  await fc.assert(
    fc.property(fc.array(step, { minLength: 1, maxLength: 12 }), (steps) => {
      const run = runOf(steps);
      for (const [index, call] of run.outline.calls.entries()) {
        expect(call.at).toBe(run.replay.stateAt(index).frames.at(-1).calledAt);
        expect(targetOf(run, index, "over")).toBeGreaterThan(index);
        expect(targetOf(run, index, "out")).toBeGreaterThan(index);
        const { scopes, sketches } = snapshotAt(run, index, { look: "chess", rows: 2, cols: 2 });
        for (const { structure } of sketches) expect(layOut(structure).dots).not.toEqual([]);
        for (const variable of scopes[0].variables) {
          expect(changeOf(run, variable, index + 1, -1)).toBeLessThanOrEqual(index);
        }
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});
