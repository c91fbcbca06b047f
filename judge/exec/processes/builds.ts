import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { currentTurn } from "../sandbox/turn.ts";
import type { Boxes } from "./boxes.ts";
import { BoxedProgram, type Built } from "./executable.ts";
import { placeIn } from "./files.ts";
import { removeFolder } from "./scratch.ts";

const KEPT_BUILDS = 64;

interface Build {
  folder: string;
  built: Promise<Built>;
  users: number;
  /** Made by a job that may be left to wait, or be dropped. Others can have it once it is done. */
  isPrivate: boolean;
}

/** Recent builds, by their content: a submission often follows its run, a validator recurs, and a
 * program at a terminal is run again for each line. */
export class Builds {
  private readonly boxes: Boxes;
  /** The least recently used first. */
  private readonly recent = new Map<string, Build>();

  constructor(boxes: Boxes) {
    this.boxes = boxes;
  }

  /** `recipe` is all else that the result depends on. `make` is given a folder of the files. */
  async obtain(
    recipe: unknown,
    contents: Map<string, Buffer>,
    make: (folder: string) => Promise<Built>,
  ): Promise<BoxedProgram> {
    const hash = createHash("sha256").update(JSON.stringify(recipe));
    for (const [name, content] of contents) {
      hash.update(JSON.stringify([name, content.length])).update(content);
    }
    const key = hash.digest("hex");
    const known = this.recent.get(key);
    const build = known && existsSync(known.folder) ? known : this.start(contents, make);
    if (!build.isPrivate) this.note(key, build);
    build.users++;
    try {
      const built = await build.built;
      if (build.isPrivate && this.recent.get(key) === known) this.note(key, build);
      return new BoxedProgram(this.boxes, built, () => this.release(build));
    } catch (error) {
      if (this.recent.get(key) === build) this.recent.delete(key);
      await removeFolder(build.folder);
      throw error;
    }
  }

  private note(key: string, build: Build): void {
    build.isPrivate = false;
    this.recent.delete(key);
    this.recent.set(key, build);
  }

  private start(contents: Map<string, Buffer>, make: (folder: string) => Promise<Built>): Build {
    const folder = this.boxes.newFolder();
    const built = Promise.try(async () => {
      for (const [name, content] of contents) {
        await writeFile(placeIn(folder, name), content, { mode: 0o755 });
      }
      return make(folder);
    });
    return { folder, built, users: 0, isPrivate: currentTurn() !== undefined };
  }

  private release(build: Build): void {
    build.users--;
    if (build.isPrivate) removeFolder(build.folder).catch(() => undefined);
    for (const [key, { users, folder }] of this.recent) {
      if (this.recent.size <= KEPT_BUILDS) return;
      if (users > 0) continue;
      this.recent.delete(key);
      removeFolder(folder).catch(() => undefined); // Or it goes with the judge's other files.
    }
  }
}
