import {
  closeSync,
  createReadStream,
  createWriteStream,
  mkdirSync,
  openSync,
  readSync,
  rmSync,
  unlinkSync,
  writeFileSync,
} from "node:fs";
import path from "node:path";
import { pipeline } from "node:stream/promises";
import type { Execute, Executed } from "../sandbox/box-protocol.ts";
import { Runner } from "../sandbox/runner.ts";
import type { Launch } from "../sandbox/runtime.ts";
import { endingOf } from "../sandbox/session.ts";
import { currentTurn } from "../sandbox/turn.ts";
import type { SourceFile } from "./execution.ts";
import { give, placeIn } from "./files.ts";
import { removeFolder } from "./scratch.ts";

const SMALL_BYTES = 256 * 1024;

/** A stretch of the spool. It holds until the box's next execution. */
export interface Spooled {
  start: number;
  bytes: number;
}

export interface Report extends Omit<Executed, "answerBytes" | "files"> {
  answer: Spooled;
  files: (Spooled & { name: string })[];
}

/**
 * A sandbox that runs one program, any number of times. Files go in through a folder that it sees
 * read-only, and come out through a spool that only its runner can write.
 */
export class Box implements AsyncDisposable {
  private readonly folder: string;
  private readonly spool: number;
  private readonly runner: Runner;
  private given: SourceFile[] = [];
  private started?: Promise<void>;
  private disposed?: Promise<void>;

  /** It takes over the empty `folder`. */
  constructor(folder: string, launch: (inFolder: string) => Launch) {
    this.folder = folder;
    mkdirSync(this.inFolder);
    const launched = launch(this.inFolder);
    this.spool = openSync(this.spoolFile, "w+");
    this.runner = new Runner({ ...launched, spool: this.spool }, 1);
  }

  get alive(): boolean {
    return this.runner.alive;
  }

  ready(): Promise<void> {
    return (this.started ??= this.runner.started());
  }

  async execute(request: Omit<Execute, "type">, files: SourceFile[] = []): Promise<Report> {
    this.takeBack();
    for (const file of files) await give(this.inFolder, file);
    this.given = files;
    using _abandoned = currentTurn()?.onAbandoned(() => this.runner.kill());
    await this.ready();
    this.runner.send({ type: "execute", ...request });

    const { answerBytes, files: left, ...executed } = await this.reply(request.limits);
    if (executed.spent) this.runner.kill();
    let end = answerBytes;
    return {
      ...executed,
      answer: { start: 0, bytes: answerBytes },
      files: left.map(({ name, bytes }) => ({ name, bytes, start: (end += bytes) - bytes })),
    };
  }

  read({ start, bytes }: Spooled): Buffer {
    const buffer = Buffer.allocUnsafe(bytes);
    return buffer.subarray(0, readSync(this.spool, buffer, 0, bytes, start));
  }

  async save({ start, bytes }: Spooled, file: string, mode?: number): Promise<void> {
    if (bytes <= SMALL_BYTES) {
      writeFileSync(file, this.read({ start, bytes }), { mode });
      return;
    }
    const range = { start, end: start + bytes - 1, highWaterMark: 4 * SMALL_BYTES };
    await pipeline(createReadStream(this.spoolFile, range), createWriteStream(file, { mode }));
  }

  async saveFiles({ files }: Report, folder: string): Promise<void> {
    for (const file of files) {
      const place = placeIn(folder, file.name);
      rmSync(place, { force: true });
      await this.save(file, place, 0o755);
    }
  }

  [Symbol.asyncDispose](): Promise<void> {
    this.runner.kill();
    return (this.disposed ??= this.runner.exited.then(() => {
      closeSync(this.spool);
      return removeFolder(this.folder);
    }));
  }

  private takeBack(): void {
    for (const { name } of this.given) {
      const [top = "", below] = name.split("/");
      const place = path.join(this.inFolder, top);
      if (below) rmSync(place, { recursive: true, force: true });
      else unlinkSync(place);
    }
  }

  private get inFolder(): string {
    return path.join(this.folder, "in");
  }

  private get spoolFile(): string {
    return path.join(this.folder, "spool");
  }

  private async reply({ timeMs, sleepMs }: Execute["limits"]): Promise<Executed> {
    try {
      // Generous, because waiting for a busy CPU must not count.
      return await this.runner.reply(["executed"], 10_000 + 10 * timeMs + sleepMs);
    } catch (error) {
      const ending = endingOf(error);
      if (!ending) throw error;
      const endedAt = Number(process.hrtime.bigint()) / 1e6;
      const nothing = { cpuMs: 0, memoryKb: 0, log: "", logEnd: "", answerBytes: 0, files: [] };
      return { type: "executed", ending, endedAt, spent: true, ...nothing };
    }
  }
}
