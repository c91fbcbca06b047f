/**
 * A backup is gzipped JSON, a value a line: a header, each table's name followed by its rows, and
 * an end mark. It follows the tables that the database has, so a new model needs nothing here.
 */
import { createReadStream, createWriteStream } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { pipeline as pipe } from "node:stream";
import { pipeline } from "node:stream/promises";
import { createGunzip, createGzip } from "node:zlib";
import { z } from "zod";
import { Refusal } from "#core/messages/refusal.ts";
import { appliedMigrations } from "./migrate.ts";
import { MIGRATION_HISTORY, type Tables } from "./tables.ts";

const FORMAT = "mizan-backup";
const NEWLINE = 0x0a;
const CHUNK_LENGTH = 64 * 1024;

const entrySchema = z.union([
  z.array(z.union([z.string(), z.number(), z.boolean(), z.null()])),
  z.object({ name: z.string(), columns: z.array(z.string()) }),
  z.object({ format: z.literal(FORMAT), migrations: z.array(z.string()).min(1) }),
  z.object({ end: z.literal(true) }),
]);
type Entry = z.infer<typeof entrySchema>;

/** Call it in a transaction. The file appears whole or not at all, and only its owner can read it. */
export async function writeBackup(tables: Tables, file: string): Promise<void> {
  const draft = `${file}.${String(process.pid)}.part`;
  try {
    const output = createWriteStream(draft, { mode: 0o600, flush: true });
    await pipeline(chunksOf(entriesOf(tables)), createGzip(), output);
    await rename(draft, file);
  } catch (error) {
    await rm(draft, { force: true });
    const params = { file, cause: String(error) };
    throw new Refusal("unavailable", { key: "errors.backupNotWritten", params });
  }
}

async function* entriesOf(tables: Tables): AsyncGenerator<Entry> {
  yield { format: FORMAT, migrations: await appliedMigrations(tables) };
  for (const table of await tables.list()) {
    if (table.name === MIGRATION_HISTORY) continue;
    yield table;
    yield* tables.rows(table);
  }
  yield { end: true };
}

async function* chunksOf(entries: AsyncIterable<Entry>): AsyncGenerator<string> {
  let chunk = "";
  for await (const entry of entries) {
    chunk += `${JSON.stringify(entry)}\n`;
    if (chunk.length < CHUNK_LENGTH) continue;
    yield chunk;
    chunk = "";
  }
  yield chunk;
}

/** Reads all of it, which tests gzip's checksum, and gives the migrations that its data has had. */
export async function verifyBackup(file: string): Promise<string[]> {
  let first: Entry | undefined;
  let last: Entry | undefined;
  try {
    for await (last of readBackup(file)) first ??= last;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).syscall !== undefined) {
      const params = { file, cause: String(error) };
      throw new Refusal("not_found", { key: "errors.backupNotRead", params });
    }
    last = undefined;
  }
  if (first && "format" in first && last && "end" in last) return first.migrations;
  throw new Refusal("invalid", { key: "errors.backupDamaged", params: { file } });
}

/** Not by `readline`, which also ends a line at U+2028, and JSON leaves that in its texts. */
export async function* readBackup(file: string): AsyncGenerator<Entry> {
  // An error at any step reaches the loop, through the last stream.
  const bytes = pipe(createReadStream(file), createGunzip(), () => undefined);
  let parts: Buffer[] = [];
  for await (let chunk of bytes as AsyncIterable<Buffer>) {
    for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE)) {
      const line = Buffer.concat([...parts, chunk.subarray(0, end)]).toString();
      parts = [];
      chunk = chunk.subarray(end + 1);
      yield entrySchema.parse(JSON.parse(line));
    }
    parts.push(chunk);
  }
}
