import type { KeyboardEvent } from "react";
import { out, over, type Run } from "./jumps.ts";

export type Move = "first" | "back" | "backOver" | "next" | "over" | "out" | "last";

/** Undefined where the move leads nowhere. */
export function targetOf(run: Run, index: number, move: Move): number | undefined {
  const end = run.replay.steps.length;
  const target = {
    first: 0,
    back: index - 1,
    backOver: over(run, index, -1),
    next: index + 1,
    over: over(run, index, 1),
    out: out(run, index),
    last: end,
  }[move];
  return target < 0 || target > end || target === index ? undefined : target;
}

/** The arrow that points along the page's direction goes forward. */
export function moveFor(event: KeyboardEvent<HTMLElement>): Move | undefined {
  const { key, shiftKey, altKey, ctrlKey, metaKey, currentTarget } = event;
  const target = event.target as HTMLElement;
  const scrollsSideways = target.scrollWidth > target.clientWidth && target.matches("div, pre");
  if (altKey || ctrlKey || metaKey || scrollsSideways || target.matches("select, [role=tab]"))
    return undefined;
  const isMirrored = getComputedStyle(currentTarget).direction === "rtl";
  const [forward, backward] = isMirrored
    ? ["ArrowLeft", "ArrowRight"]
    : ["ArrowRight", "ArrowLeft"];
  if (key === forward) return shiftKey ? "over" : "next";
  if (key === backward) return shiftKey ? "backOver" : "back";
  if (key === "ArrowUp" && shiftKey) return "out";
  if (key === "Home") return "first";
  return key === "End" ? "last" : undefined;
}
