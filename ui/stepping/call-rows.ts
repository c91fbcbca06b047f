/** The part of the call tree that is shown. A large tree is open only around the current call. */
import type { Call, Outline } from "./outline.ts";
import { startAround } from "./picture.ts";

const WHOLE = { calls: 60, levels: 10 };
const LEVELS_ABOVE = 5;
const SIBLINGS = 9;

export interface CallRow {
  /** Where a click leads. For calls that are left out, the nearest of them. */
  call: Call;
  level: number;
  leftOut?: { where: "above" | "before" | "after"; count: number };
  /** It makes calls that aren't shown. */
  isClosed?: boolean;
}

export function callRows(outline: Outline, current: Call): CallRow[] {
  const path: Call[] = [];
  for (let call: Call | undefined = current; call; call = call.parent) path.push(call);
  const isWhole = outline.callCount <= WHOLE.calls && heightOf(outline.file) <= WHOLE.levels;
  const open = isWhole ? path : path.slice(0, LEVELS_ABOVE + 2);
  const top = open.at(-1) ?? current;
  const rows: CallRow[] = [];
  if (top.parent) {
    rows.push({
      call: top,
      level: 0,
      leftOut: { where: "above", count: path.length - open.length },
    });
  }

  function addChildren({ children }: Call, parent: number, level: number): void {
    const room = isWhole ? children.length : SIBLINGS;
    const start = startAround(open[parent - 1]?.place ?? 0, room, children.length);
    const [earlier, later] = [children[start - 1], children[start + room]];
    if (earlier) rows.push({ call: earlier, level, leftOut: { where: "before", count: start } });
    for (const call of children.slice(start, start + room)) {
      const isOpen = isWhole || open.includes(call);
      rows.push({ call, level, isClosed: !isOpen && call.children.length > 0 });
      if (isOpen) addChildren(call, open.indexOf(call), level + 1);
    }
    const count = children.length - start - room;
    if (later) rows.push({ call: later, level, leftOut: { where: "after", count } });
  }
  addChildren(top, open.length - 1, 0);
  return rows;
}

function heightOf({ children }: Call): number {
  return Math.max(0, ...children.map((child) => 1 + heightOf(child)));
}
