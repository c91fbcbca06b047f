/** All reading and writing of zips. Both go by streams, as a zip may be larger than memory. */
import {
  BlobReader,
  configure,
  ZipReader,
  ZipWriter,
  type Entry,
  type FileEntry,
} from "@zip.js/zip.js/lib/zip-core-custom.js";
import { Readable } from "node:stream";
import { ReadableStream as NodeStream } from "node:stream/web";
import { Refusal } from "#core/messages/refusal.ts";

// By default a whole process works on one file for each core, so slow downloads would stop all zips.
configure({ useWebWorkers: false, maxWorkers: Number.MAX_SAFE_INTEGER });

const READING = {
  // Many writers give a file one header before its data and another in the directory.
  strictness: "tolerant",
  filenameValidation: "balanced",
  // Windows' own archiver writes backslashes.
  normalizeFilename: (name: string) => name.replaceAll("\\", "/"),
} as const;

export interface ZippedFile {
  name: string;
  bytes: number;
  /** Unix's, with the file's type. */
  mode?: number;
  open: () => ReadableStream<Uint8Array>;
}

/**
 * Reads only the directory, so that a zip past a limit is refused before anything is unpacked. The
 * library refuses a name that leads outside, and a file that is longer than it claims.
 */
export async function listZip(
  zip: Blob,
  limits: { files: number; megabytes: number },
): Promise<ZippedFile[]> {
  const directory = new ZipReader(new BlobReader(zip), READING).getEntriesGenerator();
  const entries: Entry[] = [];
  for await (const entry of directory) {
    if (entries.push(entry) > limits.files) throw tooManyFiles(limits.files);
  }
  if (
    entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0) >
    limits.megabytes * 2 ** 20
  ) {
    throw new Refusal("too_large", {
      key: "judge.zipTooLarge",
      params: { limit: limits.megabytes },
    });
  }
  return entries.flatMap((entry) =>
    entry.directory
      ? []
      : {
          name: entry.filename,
          bytes: entry.uncompressedSize,
          mode: entry.externalFileAttributes >>> 16,
          open: () => NodeStream.from(contentOf(entry)) as ReadableStream<Uint8Array>,
        },
  );
}

export function writeZip(
  files: ZippedFile[] | AsyncIterable<ZippedFile>,
  options: { level?: number } = {},
): Readable {
  const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>();
  const output = Readable.fromWeb(readable as NodeStream);
  async function fill(): Promise<void> {
    const zip = new ZipWriter(writable, options);
    for await (const { name, bytes, mode, open } of files) {
      const content = { readable: open(), size: bytes };
      await zip.add(name, content, { unixMode: mode });
    }
    await zip.close();
  }
  fill().catch((error: unknown) => output.destroy(error as Error));
  return output;
}

export function tooManyFiles(limit: number): Refusal {
  return new Refusal("too_large", { key: "judge.zipTooManyFiles", params: { limit } });
}

/** Starts with the first read, as the library keeps a started file until it ends or is cancelled. */
async function* contentOf(entry: FileEntry): AsyncGenerator<Uint8Array> {
  let fail: (error: unknown) => void = () => undefined;
  const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>({
    start: (stream) => (fail = (error) => stream.error(error)),
  });
  entry.getData(writable).catch(fail);
  yield* readable;
}
