import { createHash, hash, randomUUID } from "node:crypto";
import { createWriteStream } from "node:fs";
import { mkdir, rename, rm, stat } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { pipeline } from "node:stream/promises";
import type { StoredFile } from "#core/problems/stored-file.ts";

export type Bytes = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

type Origin = (file: StoredFile) => Bytes;

/** All that the judge knows of where problems' files are. None is ever in memory whole. */
export interface FileStore {
  /** A file on this machine with that content. It must not be changed. */
  pathOf(file: StoredFile): Promise<string>;
  add(content: Bytes): Promise<StoredFile>;
}

/** Keeps files in a folder, by hash. One that it lacks is asked of `origin`, and checked. */
export class FolderStore implements FileStore {
  private readonly folder: string;
  private readonly origin?: Origin;

  constructor(folder: string, origin?: Origin) {
    this.folder = folder;
    this.origin = origin;
  }

  async pathOf(file: StoredFile): Promise<string> {
    const location = path.join(this.folder, file.sha256);
    const found = await stat(location).catch(() => undefined);
    if (found?.size === file.bytes) return location;
    const content = file.text === undefined ? this.origin?.(file) : [Buffer.from(file.text)];
    const fetched = content && (await this.add(content));
    if (fetched?.sha256 !== file.sha256) throw new Error(`The file ${file.sha256} is lost.`);
    return location;
  }

  async add(content: Bytes): Promise<StoredFile> {
    await mkdir(this.folder, { recursive: true, mode: 0o700 });
    const partial = path.join(this.folder, `partial-${randomUUID()}`);
    const sum = createHash("sha256");
    let bytes = 0;
    async function* measured(): AsyncGenerator<Uint8Array> {
      for await (const chunk of content) {
        sum.update(chunk);
        bytes += chunk.length;
        yield chunk;
      }
    }
    try {
      await pipeline(measured, createWriteStream(partial));
      const sha256 = sum.digest("hex");
      await rename(partial, path.join(this.folder, sha256));
      return { sha256, bytes };
    } finally {
      await rm(partial, { force: true });
    }
  }
}

/** One that carries its content. */
export function typedFile(text: string): StoredFile {
  return { sha256: hash("sha256", text), bytes: Buffer.byteLength(text), text };
}

/** For a command that keeps nothing. Disposing deletes the files. */
export function temporaryFileStore(): FileStore & AsyncDisposable {
  const folder = path.join(tmpdir(), `mizan-files-${randomUUID()}`);
  return Object.assign(new FolderStore(folder), {
    [Symbol.asyncDispose]: () => rm(folder, { recursive: true, force: true }),
  });
}
