import { createWriteStream, openAsBlob } from "node:fs";
import { link, mkdir, mkdtempDisposable, readdir, stat } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { text } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { isRefusal, Refusal } from "#core/messages/refusal.ts";
import { toSlug } from "#core/problems/slug.ts";
import { MAX_IMPORT_MB } from "#core/problems/stored-file.ts";
import { namesIn } from "./text-files.ts";
import { listZip, tooManyFiles, type ZippedFile } from "./zip.ts";

export const MAX_FILES = 20_000;
const MAX_LINK_BYTES = 4096;
const MAX_LINK_ROUNDS = 8;
const FILE_TYPE_BITS = 0o170000;
const SYMBOLIC_LINK = 0o120000;

/** Disposing deletes the files. */
export interface Unpacked extends AsyncDisposable {
  /** The zip's wrapping folder, or else one named after the zip. */
  folder: string;
}

/** Is told of a link that leads to no file of the zip. Unless it throws, the link is left out. */
type OnBadLink = (refusal: Refusal) => unknown;

/** Unpacks into a temporary folder, which then holds only plain files and folders. */
export async function unpackZip(
  file: string,
  name = path.basename(file),
  onBadLink: OnBadLink = (refusal): never => {
    throw refusal;
  },
): Promise<Unpacked> {
  await using cleanUp = new AsyncDisposableStack();
  const scratch = cleanUp.use(await mkdtempDisposable(path.join(tmpdir(), "mizan-zip-")));
  const root = path.join(scratch.path, toSlug(path.parse(name).name) || "problem");
  await mkdir(root);
  try {
    for (const link of await unpack(file, root)) onBadLink(badLink(link));
  } catch (error) {
    if (isRefusal(error)) throw error;
    const detail = (error as Error).message.replaceAll(root + path.sep, "");
    throw new Refusal("invalid", { key: "judge.zipUnreadable", params: { file: name, detail } });
  }
  const folder = await unwrapped(root);
  const kept = cleanUp.move();
  return { folder, [Symbol.asyncDispose]: () => kept.disposeAsync() };
}

/** Gives the names of the links that it could not follow. */
async function unpack(file: string, root: string): Promise<string[]> {
  const all = await listZip(await openAsBlob(file), { files: MAX_FILES, megabytes: MAX_IMPORT_MB });
  const entries = all.filter(({ name }) => !/(^|\/)__MACOSX\//.test(name));
  const links = new Map<string, string>();
  const outward: string[] = [];
  for (const entry of entries) {
    const target = path.join(root, entry.name);
    await mkdir(path.dirname(target), { recursive: true });
    if (!isLink(entry)) {
      await pipeline(entry.open(), createWriteStream(target, { flags: "wx" }));
      continue;
    }
    const named = await linkedPath(entry, root);
    if (named) links.set(target, named);
    else outward.push(entry.name);
  }
  await fillIn(links, MAX_FILES - entries.length);
  return [...outward, ...links.keys().map((left) => path.relative(root, left))];
}

function isLink({ mode = 0 }: ZippedFile): boolean {
  return (mode & FILE_TYPE_BITS) === SYMBOLIC_LINK;
}

async function linkedPath(
  { name, bytes, open }: ZippedFile,
  root: string,
): Promise<string | undefined> {
  if (bytes <= MAX_LINK_BYTES) {
    const file = path.resolve(root, path.dirname(name), await text(open()));
    if (file.startsWith(root + path.sep)) return file;
  }
  return undefined;
}

/** Puts in each link's place the file that it names, or a folder of the same files. */
async function fillIn(links: Map<string, string>, room: number): Promise<void> {
  // A link may name another link, or a folder that holds some, and so wait for a later round.
  for (let round = 0; round < MAX_LINK_ROUNDS; round++) {
    for (const [place, named] of links) {
      const found = await stat(named).catch(() => undefined);
      if (
        !found ||
        (found.isDirectory() && links.keys().some((other) => other.startsWith(named + path.sep)))
      )
        continue;
      const inside = found.isDirectory()
        ? await readdir(named, { recursive: true, withFileTypes: true })
        : [];
      if ((room -= inside.length) < 0) throw tooManyFiles(MAX_FILES);
      const files = found.isFile()
        ? [named]
        : inside.filter((one) => one.isFile()).map((one) => path.join(one.parentPath, one.name));
      for (const file of files) {
        const copy = path.join(place, path.relative(named, file));
        await mkdir(path.dirname(copy), { recursive: true });
        await link(file, copy);
      }
      links.delete(place);
    }
  }
}

function badLink(file: string): Refusal {
  return new Refusal("invalid", { key: "judge.zipLink", params: { file } });
}

async function unwrapped(folder: string): Promise<string> {
  const [only, second] = await namesIn(folder);
  if (only === undefined || second !== undefined) return folder;
  const inner = path.join(folder, only);
  return (await stat(inner)).isDirectory() ? unwrapped(inner) : folder;
}
