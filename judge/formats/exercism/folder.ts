import { realpath } from "node:fs/promises";
import path from "node:path";
import type { z } from "zod";
import { parseJsonFile } from "../../files/json-file.ts";
import { mistakeIn, readOptionalText, readText } from "../../files/text-files.ts";

const MAX_FILE_KB = 1024;

/** The text files of an exercise or a track. No name in its settings, and no link, leads out of `root`. */
export class Folder {
  readonly path: string;
  private readonly root: string;

  constructor(location: string, root = location) {
    this.path = location;
    this.root = root;
  }

  at(name: string): string {
    return path.join(this.path, name);
  }

  async optional(name: string, maxKb = MAX_FILE_KB): Promise<string | undefined> {
    return readOptionalText(await this.confined(name), maxKb);
  }

  async text(name: string, maxKb = MAX_FILE_KB): Promise<string> {
    return readText(await this.confined(name), maxKb);
  }

  async json<Data>(name: string, schema: z.ZodType<Data>): Promise<Data> {
    return parseJsonFile(this.at(name), await this.text(name), schema);
  }

  private async confined(name: string): Promise<string> {
    const file = this.at(name);
    const isInside = (inner: string, outer: string): boolean =>
      path.relative(outer, inner).split(path.sep)[0] !== "..";
    if (isInside(file, this.root) && !name.includes("\0")) {
      const real = await realpath(file).catch(() => undefined);
      if (real === undefined || isInside(real, await realpath(this.root))) return file;
    }
    throw mistakeIn(this.path, { key: "imports.outside", params: { file: name } });
  }
}
