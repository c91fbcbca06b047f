import { setTimeout } from "node:timers/promises";
import type { BatchEntry, ImportEvent } from "#core/api/imports.ts";
import { formatMessage } from "#core/messages/format.ts";
import type { Message } from "#core/messages/message.ts";
import type { Caller } from "../../platform/site/site.ts";
import { getBatch } from "./batches.ts";

const POLL_MS = 500;

/** Tells of each problem as an upload of one would, until the last or until nobody listens. */
export async function* batchEvents(
  caller: Caller,
  id: string,
  signal?: AbortSignal,
): AsyncGenerator<ImportEvent> {
  const told = new Set<number>();
  while (!signal?.aborted) {
    const { status, entries } = await getBatch(caller, id);
    const news = entries.filter((entry) => entry.status !== "waiting" && !told.has(entry.number));
    if (news.length > 0) {
      const done = told.size + news.length;
      yield { progress: { step: "submissions", done, total: entries.length }, batch: id };
    }
    for (const entry of news) {
      told.add(entry.number);
      yield await eventOf(caller, entry);
    }
    if (status === "done") return;
    await setTimeout(POLL_MS);
  }
}

async function eventOf({ site, locale }: Caller, entry: BatchEntry): Promise<ImportEvent> {
  const { name, status, slug = "", warnings } = entry;
  if (status === "imported" || status === "unchanged") {
    const version = await site.db.publication.count({ where: { problemSlug: slug } });
    return { imported: { slug, version, warnings } };
  }
  const reason: Message =
    entry.reason === undefined
      ? { key: "errors.importSlugTaken", params: { slug } }
      : { key: "judge.verbatim", params: { text: entry.reason } };
  return { refused: formatMessage({ key: "imports.leftOut", params: { name, reason } }, locale) };
}
