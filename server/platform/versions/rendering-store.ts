import { LRUCache } from "lru-cache";
import { hash } from "node:crypto";
import { readFileSync } from "node:fs";
import type { ProblemVersion } from "#core/problems/problem.ts";
import type { RenderedTexts, TextSources } from "#core/problems/rendered-texts.ts";
import { packagePath } from "#judge";
import type { Database } from "../database/database.ts";
import { giveWay } from "../process/slices.ts";
import type { ThreadPool } from "../services/thread-pool.ts";
import { renderingOf } from "./hashes.ts";

const CACHE_CHARACTERS = 32 * 1024 * 1024;

/** Versions' texts as HTML. What is missing, or was made by another renderer, is rendered anew. */
export class RenderingStore {
  readonly #db: Database;
  readonly #threads: ThreadPool;
  /** The threads' bundle names its chunks by their content, so any change to the renderer shows. */
  readonly #renderer = hash("sha256", readFileSync(packagePath("dist", "cli", "thread.js")));
  readonly #cache = new LRUCache<string, RenderedTexts, ProblemVersion>({
    maxSize: CACHE_CHARACTERS,
    fetchMethod: async (_hash, _stale, { context, options }) => {
      const json = await this.keep(context);
      options.size = json.length;
      return JSON.parse(json) as RenderedTexts;
    },
    ignoreFetchAbort: true,
  });

  constructor(db: Database, threads: ThreadPool) {
    this.#db = db;
    this.#threads = threads;
  }

  get(version: ProblemVersion): Promise<RenderedTexts> {
    return this.#cache.forceFetch(version.hash, { context: version });
  }

  /** Renders the texts unless they are stored, and gives them as JSON. */
  async keep(version: TextSources): Promise<string> {
    const { sources, ...where } = renderingOf(version);
    const stored = await this.#db.rendering.findUnique({ where });
    if (stored?.renderer === this.#renderer) return stored.texts;

    const texts = JSON.stringify(await this.#threads.run("renderTexts", sources));
    await giveWay();
    const made = { renderer: this.#renderer, texts };
    await this.#db.rendering
      .upsert({ where, create: { ...where, ...made }, update: made, select: { renderer: true } })
      // On a full disk, problems can still be read.
      .catch(() => undefined);
    return texts;
  }
}
