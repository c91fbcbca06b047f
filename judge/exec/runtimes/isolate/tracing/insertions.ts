import type { AnyNode } from "acorn";
import { INSERTED } from "./probe.ts";

export type Insertion = [at: number, text: string];

/** Texts to be put into a program, by their offsets in it. */
export class Insertions {
  private readonly all: Insertion[] = [];

  add(at: number, text: string): Insertion {
    const insertion: Insertion = [at, text];
    this.all.push(insertion);
    return insertion;
  }

  /** `inside` adds those within the node. */
  wrap(node: AnyNode, before: string, after: string, inside: () => void): void {
    this.add(node.start, before);
    inside();
    this.add(node.end, after);
  }

  applyTo(code: string): string {
    let [written, from] = ["", 0];
    // The sort is stable, and what surrounds a node was added before and after what is inside it.
    for (const [at, text] of this.all.toSorted(([a], [b]) => a - b)) {
      written += `${code.slice(from, at)}${INSERTED.start}${text}${INSERTED.end}`;
      from = at;
    }
    return written + code.slice(from);
  }
}
