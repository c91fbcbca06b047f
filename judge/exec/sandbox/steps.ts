/**
 * How a test reaches a program that has nodes, a class or a changed argument, and every compiled one.
 * A harness only makes objects, calls, and describes what it finds. Lists, trees and graphs are
 * built and checked by the judge, so no harness needs to know how they are written, or to recurse.
 *
 * In values, a node is `{"node": place}` among its step's rows, a map is a list of pairs, and a set
 * is a list. A node's links are places too, or -1: `next`; `left` and `right`; `next` and `random`;
 * or each of its `neighbors`. A script's list in the place of a map is sent as the text `array`.
 */
import type { Routine } from "#core/problems/routines.ts";
import type { Shape } from "#core/types/shape.ts";
import type { Value } from "#core/values/value.ts";

export type Step = [routine: number, rows: [val: number, ...links: number[]][], values: Value[]];

/** Empty if the routine threw, and was allowed to. */
export type StepResult =
  [] | [rows: [val: number, wasGiven: boolean, ...links: number[]][], value: unknown];

export interface StepPlan {
  routines: (Pick<Routine, "role" | "name" | "throws"> & {
    parameters: Shape[];
    /** Of the changed argument, if there is one. */
    result: Shape;
    /** The place of that argument. */
    changes?: number;
  })[];
  /** By the kind of each node that the signature has. */
  nodes: Record<string, { className: string; links: string[] }>;
}
