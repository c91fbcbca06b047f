/** All reading and writing of zips. Both go by streams, as a zip may be larger than memory. */
import {
  BlobReader,
  ZipReader,
  ZipWriter,
  type Entry,
  type FileEntry,
} from "@zip.js/zip.js/lib/zip-core-custom.js";
import { Readable } from "node:stream";
import type { ReadableStream as NodeStream } from "node:stream/web";
import { Refusal } from "#core/messages/refusal.ts";

const IN_PROCESS = { useWebWorkers: false };
const READING = {
  ...IN_PROCESS,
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
          open: () => contentOf(entry),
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
    const zip = new ZipWriter(writable, { ...IN_PROCESS, ...options });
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

function contentOf(entry: FileEntry): ReadableStream<Uint8Array> {
  let fail: (error: unknown) => void = () => undefined;
  const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>({
    start: (stream) => (fail = (error) => stream.error(error)),
  });
  entry.getData(writable).catch(fail);
  return readable;
}
