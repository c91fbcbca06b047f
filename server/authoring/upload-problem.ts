import { EventEmitter, on } from "node:events";
import { createWriteStream } from "node:fs";
import { mkdtempDisposable } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { pipeline } from "node:stream/promises";
import type { ImportEvent, ImportQuery } from "#core/api/imports.ts";
import { formatMessage } from "#core/messages/format.ts";
import { isRefusal, Refusal } from "#core/messages/refusal.ts";
import { onlyProblemOf, type ReadProblem, type ReadProblems } from "#judge";
import { requireActor, requireRole } from "../accounts/access.ts";
import { requireEditor } from "../problems/access.ts";
import type { Caller } from "../platform/site/site.ts";
import { fileCacheIn } from "../platform/versions/file-store.ts";
import { batchEvents } from "./batches/batch-events.ts";
import { startBatch } from "./batches/batches.ts";
import { createBatch } from "./batches/create-batch.ts";
import { importProblem } from "./import-problem.ts";
import { requireRoomForProblems, storeVersion } from "./problem-quota.ts";

/**
 * Imports a zip or an XML file, and tells how that goes. What can be refused without running anything is refused
 * before the first event. The import goes on if nobody listens any more.
 */
export async function* uploadProblem(
  caller: Caller,
  body: () => AsyncIterable<Uint8Array>,
  query: ImportQuery,
  signal?: AbortSignal,
): AsyncGenerator<ImportEvent> {
  requireRole(caller, "instructor");
  await requireRoomForProblems(caller, 1);
  const found = await receive(caller, body(), query.name);
  const [first, second] = found.problems;
  if (query.slug && second)
    throw new Refusal("invalid", { key: "imports.slugForMany" }, { field: "slug" });
  if (query.slug && first) first.source.slug = query.slug;

  const total = found.problems.length + found.leftOut.length;
  if (!found.isCollection || (total === 1 && !query.choose)) {
    const isPublic = !query.private && !found.isCollection;
    yield* uploadOne(caller, onlyProblemOf(found, query.name), query.replace, isPublic);
    return;
  }
  const batch = await createBatch(caller, query.name, found);
  if (!query.choose) await startBatch(caller, batch, { replace: query.replace });
  yield { progress: { step: "submissions", done: 0, total }, batch };
  if (!query.choose) yield* batchEvents(caller, batch, signal);
}

async function* uploadOne(
  caller: Caller,
  read: ReadProblem,
  replace: boolean,
  isPublic: boolean,
): AsyncGenerator<ImportEvent> {
  const { slug } = read.source;
  const exists = (await caller.site.db.problem.count({ where: { slug } })) > 0;
  if (exists && !replace)
    throw new Refusal(
      "conflict",
      { key: "errors.importSlugTaken", params: { slug } },
      { field: "slug" },
    );
  if (exists) await requireEditor(caller, slug);

  const emitter = new EventEmitter();
  const events = on(emitter, "event", { close: ["end"] }) as AsyncIterable<[ImportEvent]>;
  const tell = (event: ImportEvent): void => void emitter.emit("event", event);
  tell({ progress: { step: "inputs", done: 0, total: read.source.tests.length } });
  void finish(caller, read, { exists, isPublic }, tell)
    .then(tell)
    .then(() => emitter.emit("end"));
  for await (const [event] of events) yield event;
}

async function receive(
  { site }: Caller,
  body: AsyncIterable<Uint8Array>,
  name: string,
): Promise<ReadProblems> {
  await using scratch = await mkdtempDisposable(path.join(tmpdir(), "mizan-upload-"));
  const file = path.join(scratch.path, /\.xml$/i.test(name) ? "upload.xml" : "upload.zip");
  await pipeline(body, createWriteStream(file));
  return await site.threads.run("readUpload", file, fileCacheIn(site.settings.dataFolder), name);
}

async function finish(
  caller: Caller,
  read: ReadProblem,
  { exists, isPublic }: { exists: boolean; isPublic: boolean },
  tell: (event: ImportEvent) => void,
): Promise<ImportEvent> {
  const { site, locale } = caller;
  const { slug, content } = read.source;
  const actor = requireActor(caller);
  try {
    const settings = exists ? {} : { ownerId: actor.id, isPublic };
    const { version, warnings } = await importProblem(site, actor, read, settings, {
      mustBeNew: !exists,
      onProgress: (progress) => tell({ progress }),
      store: (...versions) => storeVersion(caller, ...versions),
    });
    return {
      imported: {
        slug,
        version,
        warnings: warnings.map((one) => formatMessage(one, locale, content)),
      },
    };
  } catch (error) {
    if (!isRefusal(error)) site.log.error({ err: error, slug }, "An import failed");
    return {
      refused: formatMessage(
        isRefusal(error) ? error.reason : { key: "errors.importFailed" },
        locale,
        content,
      ),
    };
  }
}
