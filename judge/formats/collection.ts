import type { Message } from "#core/messages/message.ts";
import { isRefusal, Refusal, refusingOverflow } from "#core/messages/refusal.ts";
import { numberedSlug } from "#core/problems/slug.ts";
import { MAX_PROBLEMS } from "#core/problems/stored-file.ts";
import type { FileStore } from "../files/file-store.ts";
import type { ReadProblem } from "../judge.ts";

export interface LeftOut {
  /** As its author knows it: a question's name, or an exercise's folder. */
  name: string;
  reason: Message;
}

/** What one folder or file holds. Both lists keep its order. */
export interface Collection {
  problems: ReadProblem[];
  leftOut: LeftOut[];
}

/** A format that may hold many problems. */
export interface CollectionFormat {
  /** Of a folder, or of a file. A zip that no format holds is unpacked, and its folder asked about. */
  holds(location: string): Promise<boolean>;
  /** Throws a Refusal where the whole is broken, and then nothing is imported. */
  read(location: string, store: FileStore): Promise<Collection>;
}

/** Reads each item. One that is refused is left out, and a slug that comes again gets a number. */
export async function collect<Item extends { name: string }>(
  items: Item[],
  read: (item: Item) => ReadProblem | Promise<ReadProblem>,
): Promise<Collection> {
  if (items.length > MAX_PROBLEMS) {
    const params = { limit: MAX_PROBLEMS };
    throw new Refusal("too_large", { key: "imports.tooManyProblems", params });
  }
  const collection: Collection = { problems: [], leftOut: [] };
  const slugs = new Set<string>();
  for (const item of items) {
    try {
      const problem = await read(item);
      const slug = freeSlug(problem.source.slug, slugs);
      slugs.add(slug);
      collection.problems.push({ ...problem, source: { ...problem.source, slug } });
    } catch (thrown) {
      const error = refusingOverflow(thrown);
      if (!isRefusal(error)) throw error;
      collection.leftOut.push({ name: item.name, reason: error.reason });
    }
  }
  return collection;
}

function freeSlug(wanted: string, taken: Set<string>): string {
  let number = 1;
  while (taken.has(numberedSlug(wanted, number))) number++;
  return numberedSlug(wanted, number);
}
