import { createReadStream, type BigIntStats } from "node:fs";
import { readdir, realpath, stat } from "node:fs/promises";
import path from "node:path";
import type { Message } from "#core/messages/message.ts";
import { Refusal } from "#core/messages/refusal.ts";
import { MAX_IMPORT_MB, type StoredFile } from "#core/problems/stored-file.ts";
import type { FileStore } from "../files/file-store.ts";
import { asPlainText, type Irregularity } from "../files/plain-text.ts";
import { MAX_FILES } from "../files/read-zip.ts";
import { mistakeIn, readText } from "../files/text-files.ts";
import { YamlFile } from "../files/yaml-file.ts";

const LITTER = /^(\.(?!timelimit$|pdf$)|__MACOSX$|__pycache__$|Thumbs\.db$|desktop\.ini$)|~$/;
const MAX_YAML_KB = 256;

/** A package's files, by their paths inside it, and the warnings that reading them gave. */
export class PackageFiles {
  readonly warnings: Message[] = [];
  readonly store: FileStore;
  private readonly root: string;
  /** Where each really is; null for a link that is broken or leads outside. */
  private readonly locations = new Map<string, string | null>();
  private readonly inodes = new Map<string, string>();
  private readonly sizes = new Map<string, number>();
  private readonly storedData = new Map<string, StoredFile>();
  /** The files that each warning was given for. */
  private readonly grouped = new Map<string, Set<string>>();
  private readonly opened = new Set<string>();
  private entries = 0;

  private constructor(root: string, store: FileStore) {
    this.root = root;
    this.store = store;
  }

  /** Lists the files, and refuses too many or too much before any is read. */
  static async open(root: string, store: FileStore): Promise<PackageFiles> {
    const files = new PackageFiles(root, store);
    const real = await realpath(root);
    await files.list("", [real]);
    if (files.sizes.values().reduce((sum, size) => sum + size, 0) > MAX_IMPORT_MB * 2 ** 20) {
      throw new Refusal("too_large", {
        key: "judge.packageTooLarge",
        params: { limit: MAX_IMPORT_MB },
      });
    }
    return files;
  }

  has(file: string): boolean {
    return this.locations.has(file);
  }

  sizeOf(file: string): number {
    return this.sizes.get(this.locations.get(file) ?? "") ?? 0;
  }

  /** Every file below a folder, by its path from there, in lexicographic order. */
  under(folder: string): string[] {
    const prefix = folder && `${folder}/`;
    return [...this.locations.keys()]
      .filter((file) => file.startsWith(prefix))
      .map((file) => file.slice(prefix.length));
  }

  /** The names of the files and folders directly in one. */
  namesIn(folder: string): string[] {
    return [...new Set(this.under(folder).map((file) => file.split("/", 1).join()))];
  }

  /** Those that nothing has read so far. */
  unread(): string[] {
    return [...this.locations.keys()].filter((file) => !this.opened.has(file));
  }

  async text(file: string, maxKb: number): Promise<string> {
    this.locate(file);
    return readText(path.join(this.root, file), maxKb);
  }

  /** A missing file reads as an empty one. */
  async yaml(file: string, prepare = (text: string): string => text): Promise<YamlFile> {
    const text = this.has(file) ? await this.text(file, MAX_YAML_KB) : "";
    return new YamlFile(path.join(this.root, file), prepare(text));
  }

  bytes(file: string): AsyncIterable<Buffer> {
    return createReadStream(this.locate(file));
  }

  keep(file: string): Promise<StoredFile> {
    return this.store.add(this.bytes(file));
  }

  /** As plain text. A file that several tests link to is read once. */
  async keepTestData(file: string): Promise<StoredFile> {
    const location = this.locate(file);
    const mended = new Set<Irregularity>();
    const stored =
      this.storedData.get(location) ??
      (await this.store.add(asPlainText(this.bytes(file), mended)));
    this.storedData.set(location, stored);
    for (const kind of mended) this.warnOf(file, `mended_${kind}`);
    return stored;
  }

  warn(key: string, params?: Message["params"]): void {
    this.warnings.push({ key: `judge.${key}`, params });
  }

  /** One warning stands for all the files that have it about the same subject. */
  warnOf(file: string, key: string, subject = ""): void {
    const id = `${key} ${subject}`;
    const files = this.grouped.get(id) ?? new Set();
    this.grouped.set(id, files.add(file));
  }

  allWarnings(): Message[] {
    const grouped = [...this.grouped].map(([id, [file = "", ...others]]) => {
      const [key = "", ...subject] = id.split(" ");
      return {
        key: `judge.${key}`,
        params: { file, others: others.length, subject: subject.join(" ") },
      };
    });
    return [...this.warnings, ...grouped];
  }

  mistake(file: string, key: string, params?: Message["params"]): Refusal {
    return mistakeIn(path.join(this.root, file), { key: `judge.${key}`, params });
  }

  private locate(file: string): string {
    const location = this.locations.get(file);
    if (!location) throw this.mistake(file, "linkOutside");
    this.opened.add(file);
    return location;
  }

  /** `way` holds the real folders from the root to this one, so that a link can't lead in a circle. */
  private async list(folder: string, way: string[]): Promise<void> {
    const here = way.at(-1) as string;
    const names = (await readdir(here)).filter((name) => !LITTER.test(name));
    for (const name of names.sort()) {
      if (++this.entries > MAX_FILES) {
        throw new Refusal("too_large", {
          key: "judge.packageTooManyFiles",
          params: { limit: MAX_FILES },
        });
      }
      const file = path.posix.join(folder, name);
      const real = await realpath(path.join(here, name)).catch(() => "");
      const found =
        real.startsWith(`${way[0] as string}${path.sep}`) && !way.includes(real)
          ? await stat(real, { bigint: true })
          : undefined;
      if (found?.isDirectory()) await this.list(file, [...way, real]);
      else this.locations.set(file, found?.isFile() ? this.noted(real, found) : null);
    }
  }

  /** All names of one file get the same location, so that it is counted and read once. */
  private noted(real: string, { dev, ino, size }: BigIntStats): string {
    const inode = [dev, ino].join();
    const location = this.inodes.get(inode) ?? real;
    this.inodes.set(inode, location);
    this.sizes.set(location, Number(size));
    return location;
  }
}
