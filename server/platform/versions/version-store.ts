import { LRUCache } from "lru-cache";
import { createHash } from "node:crypto";
import type { Manifest } from "#core/problems/manifest.ts";
import type { ProblemSource, ProblemVersion, Test } from "#core/problems/problem.ts";
import { filesIn, type StoredFile } from "#core/problems/stored-file.ts";
import { PROBLEM_FORMAT } from "#core/storage/formats.ts";
import type { FileStore } from "#judge";
import type { Database } from "../database/database.ts";
import { paced } from "../process/slices.ts";
import type { ThreadPool } from "../services/thread-pool.ts";
import { keepFiles, unkeptFiles } from "./file-store.ts";
import { wholeDocument } from "./hashes.ts";
import { RenderingStore } from "./rendering-store.ts";
import { markInUse } from "./mark-in-use.ts";

const INLINE_LENGTH = 2048;
const CACHE_CHARACTERS = 64 * 1024 * 1024;

/** Large test data is stored once, however many versions share it. */
type StoredText = string | { blob: string };
type StoredTest = Omit<Test, "input" | "expected"> & { input: StoredText; expected: StoredText };
type StoredDocument = Omit<ProblemVersion, "hash" | "manifest" | "tests"> & { tests: StoredTest[] };

/** Problem versions by hash. They never change, so what is cached is never stale. */
export class VersionStore {
  readonly #db: Database;
  readonly files: FileStore;
  readonly renderings: RenderingStore;
  readonly #cache: LRUCache<string, ProblemVersion>;
  readonly #handedOut = new WeakSet();

  constructor(db: Database, files: FileStore, threads: ThreadPool) {
    this.files = files;
    this.renderings = new RenderingStore(db, threads);
    this.#db = db;
    this.#cache = new LRUCache({
      maxSize: CACHE_CHARACTERS,
      sizeCalculation: sizeOf,
      fetchMethod: async (hash) => {
        const version = await this.#read(hash);
        this.#handedOut.add(version);
        return version;
      },
      ignoreFetchAbort: true,
    });
  }

  get(hash: string): Promise<ProblemVersion> {
    return this.#cache.forceFetch(hash);
  }

  /** Whether `get` gave this very object. An altered copy may carry the same hash. */
  isStored(value: unknown): value is ProblemVersion {
    return typeof value === "object" && value !== null && this.#handedOut.has(value);
  }

  unkeptFilesOf(holder: unknown): Promise<StoredFile[]> {
    return unkeptFiles(this.#db, holder);
  }

  keepFilesOf(holder: unknown): Promise<void> {
    return keepFiles(this.#db, this.files, holder);
  }

  async has(hash: string): Promise<boolean> {
    await markInUse(this.#db, [hash]);
    return (await this.#db.problemVersion.count({ where: { hash } })) > 0;
  }

  /** Rendered texts, files and blobs go first, so a version that exists is whole. */
  async put({ hash, manifest, ...rest }: ProblemVersion): Promise<void> {
    await markInUse(this.#db, [hash]);
    await this.renderings.keep(rest);
    await this.keepFilesOf(rest);
    const document: StoredDocument = { ...rest, tests: [] };
    for await (const test of paced(rest.tests)) {
      const input = await this.#putText(test.input);
      document.tests.push({ ...test, input, expected: await this.#putText(test.expected) });
    }
    await this.#db.problemVersion.upsert({
      where: { hash },
      create: {
        hash,
        manifest: JSON.stringify(manifest),
        document: PROBLEM_FORMAT.encode(document as ProblemSource),
      },
      update: {},
      select: { hash: true },
    });
  }

  async #read(hash: string): Promise<ProblemVersion> {
    const row = await this.#db.problemVersion.findUniqueOrThrow({ where: { hash } });
    const whole = wholeDocument(row);
    const document = PROBLEM_FORMAT.decode(whole) as StoredDocument & { manifest: Manifest };
    const tests: Test[] = [];
    for await (const test of paced(document.tests)) {
      const input = await this.#readText(test.input);
      tests.push({ ...test, input, expected: await this.#readText(test.expected) });
    }
    return { ...document, hash, tests };
  }

  async #putText(text: string): Promise<StoredText> {
    if (text.length <= INLINE_LENGTH) return text;
    const bytes = new TextEncoder().encode(text);
    const hash = createHash("sha256").update(bytes).digest("hex");
    await markInUse(this.#db, [hash]);
    await this.#db.blob.upsert({
      where: { hash },
      create: { hash, bytes },
      update: {},
      select: { hash: true },
    });
    return { blob: hash };
  }

  async #readText(stored: StoredText): Promise<string> {
    if (typeof stored === "string") return stored;
    const { bytes } = await this.#db.blob.findUniqueOrThrow({ where: { hash: stored.blob } });
    return new TextDecoder().decode(bytes);
  }
}

/** About what `put` stores, where the files and large texts of `previous` are there already. */
export function bytesAddedBy(version: ProblemVersion, previous?: ProblemVersion): number {
  const textsOf = (of?: ProblemVersion): string[] =>
    of?.tests.flatMap(({ input, expected }) => [input, expected]) ?? [];
  const there = new Set([...textsOf(previous), ...filesIn(previous).map(({ sha256 }) => sha256)]);
  const tests = version.tests.map((test) => ({ ...test, input: "", expected: "" }));
  let bytes = Buffer.byteLength(JSON.stringify({ ...version, tests }));
  for (const text of textsOf(version)) {
    if (text.length <= INLINE_LENGTH || !there.has(text)) bytes += Buffer.byteLength(text);
    there.add(text);
  }
  for (const file of filesIn(version)) {
    if (!there.has(file.sha256)) bytes += file.bytes;
    there.add(file.sha256);
  }
  return bytes;
}

/** For lists. Every format has the keys of today's manifest in this column. */
export function manifestOf(row: { manifest: string }): Manifest {
  return JSON.parse(row.manifest) as Manifest;
}

function sizeOf({ tests, ...rest }: ProblemVersion): number {
  const testData = tests.reduce((sum, test) => sum + test.input.length + test.expected.length, 0);
  return testData + JSON.stringify(rest).length;
}
