import { createReadStream } from "node:fs";
import { readdir, rm, stat } from "node:fs/promises";
import path from "node:path";
import { filesIn, type StoredFile } from "#core/problems/stored-file.ts";
import { FolderStore, type FileStore } from "#judge";
import type { Database } from "../database/database.ts";
import { markInUse } from "./mark-in-use.ts";

const PIECE_BYTES = 512 * 1024;
const CACHED_DAYS = 30;

export function fileCacheIn(dataFolder: string): string {
  return path.join(dataFolder, "file-cache");
}

/** The database holds problems' files, so that one backup holds everything. */
export function openFileStore(db: Database, dataFolder: string): Promise<FileStore> {
  return openFileCache(dataFolder, ({ sha256 }) => readPieces(db, sha256));
}

/** The folder from which the judge reads them. Opening it clears it of old files. */
export async function openFileCache(
  dataFolder: string,
  origin: (file: StoredFile) => AsyncIterable<Uint8Array>,
): Promise<FileStore> {
  const folder = fileCacheIn(dataFolder);
  for (const name of await readdir(folder).catch(() => [])) {
    const file = path.join(folder, name);
    const found = await stat(file).catch(() => undefined);
    if (found && Date.now() - found.mtimeMs > CACHED_DAYS * 86_400_000)
      await rm(file, { force: true });
  }
  return new FolderStore(folder, origin);
}

export async function* readPieces(db: Database, sha256: string): AsyncGenerator<Uint8Array> {
  const { pieces } = await db.storedFile.findUniqueOrThrow({ where: { sha256 } });
  for (let position = 0; position < pieces; position++) {
    yield (
      await db.filePiece.findUniqueOrThrow({ where: { sha256_position: { sha256, position } } })
    ).bytes;
  }
}

/** The files that `holder` refers to and the database lacks. */
export async function unkeptFiles(db: Database, holder: unknown): Promise<StoredFile[]> {
  const wanted = new Map(filesIn(holder).map((file) => [file.sha256, file]));
  if (wanted.size === 0) return [];
  await markInUse(db, [...wanted.keys()]);
  const kept = await db.storedFile.findMany({ where: { sha256: { in: [...wanted.keys()] } } });
  for (const { sha256 } of kept) wanted.delete(sha256);
  return [...wanted.values()];
}

/** Copies into the database each file that `holder` refers to, in writes that others can come between. */
export async function keepFiles(db: Database, files: FileStore, holder: unknown): Promise<void> {
  for (const file of await unkeptFiles(db, holder)) {
    const { sha256 } = file;
    let position = 0;
    for await (const chunk of createReadStream(await files.pathOf(file), {
      highWaterMark: PIECE_BYTES,
    })) {
      const piece = { sha256, position: position++ };
      await db.filePiece.upsert({
        where: { sha256_position: piece },
        create: { ...piece, bytes: chunk as Uint8Array<ArrayBuffer> },
        update: {},
        select: { position: true },
      });
    }
    await db.storedFile.upsert({
      where: { sha256 },
      create: { sha256, pieces: position },
      update: {},
    });
  }
}
