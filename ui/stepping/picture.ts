/** What is drawn of a value. Whatever the program holds, a picture is small and has no cycle. */
import type { Cell } from "./reads.ts";

interface Marks {
  isChanged?: boolean;
  isRead?: boolean;
}

interface TextPicture extends Marks {
  shape: "text";
  text: string;
}

/** An object that is drawn elsewhere, under this path. */
interface SamePicture extends Marks {
  shape: "same";
  path: string;
}

export interface ItemsPicture extends Marks {
  shape: "list" | "set" | "map";
  id?: number;
  name?: string;
  items: { label: string; picture: Picture }[];
  /** How many are left out before these, and after. */
  before: number;
  after: number;
}

export interface GridPicture extends Marks {
  shape: "grid";
  id: number;
  look: "plain" | "sudoku" | "chess";
  size: { rows: number; cols: number };
  firstCol: number;
  rows: { index: number; id?: number; sameAs?: string; cells: TextPicture[] }[];
  read?: Cell;
}

export type Picture = TextPicture | SamePicture | ItemsPicture | GridPicture;

/** The start of a stretch of `room` places among `count`, with the focus inside it. */
export function startAround(focus: number, room: number, count: number): number {
  if (focus < room) return 0;
  return Math.max(Math.min(focus - Math.floor(room / 2), count - room), 0);
}

/** Empty neighbours share a row, as "0–4", so that those which hold something stay in view. */
export function foldEmpty(items: ItemsPicture["items"]): ItemsPicture["items"] {
  const isIdle = (picture: Picture): boolean =>
    "items" in picture &&
    picture.before + picture.items.length + picture.after === 0 &&
    !picture.isChanged &&
    !picture.isRead;
  const folded: ItemsPicture["items"] = [];
  for (const { label, picture } of items) {
    const last = folded.at(-1);
    if (last?.picture.shape === picture.shape && isIdle(last.picture) && isIdle(picture))
      last.label = `${parseInt(last.label)}–${label}`;
    else folded.push({ label, picture });
  }
  return folded;
}
