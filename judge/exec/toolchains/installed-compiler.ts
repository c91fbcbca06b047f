import { existsSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import path from "node:path";
import type { Report } from "../processes/box.ts";
import type { Boxes } from "../processes/boxes.ts";
import type { Built } from "../processes/executable.ts";
import type { Installation } from "../runtimes/cpython/runtime.ts";
import { wardenLaunch } from "../runtimes/native/launch.ts";
import { PROGRAM_FOLDER } from "../sandbox/box-protocol.ts";
import { Uncompilable } from "../sandbox/session.ts";
import { currentTurn, inTurn, outlastsSlice } from "../sandbox/turn.ts";
import { buildFailure } from "./build-failure.ts";
import { CompilerCache } from "./cache.ts";
import { staticMemoryMb } from "./static-memory.ts";
import {
  BINARY,
  CACHE_FOLDER,
  type Compiler,
  type Layout,
  type Preparation,
  type Role,
  type Toolchain,
} from "./toolchain.ts";

export const COMPILE_MS = { submission: 15_000, tool: 60_000, preparation: 300_000 };
export const COMPILE_LIMITS = { memoryMb: 2048, stackMb: 64, outputKb: 1024 };
const SLEEP_MS = 15_000;

interface Step {
  command: string[];
  timeMs: number;
  brought?: Record<string, string>;
  /** Where its products go. */
  into?: string;
}

/** One installed compiler at work, always in a box. */
export class InstalledCompiler {
  readonly compiler: Compiler;
  readonly cache: CompilerCache;
  private readonly toolchain: Pick<Toolchain, "explain" | "extraMemoryMb">;
  private readonly boxes: Boxes;
  private readonly python: Installation;
  private prepared?: Promise<string>;

  constructor(
    id: string,
    toolchain: InstalledCompiler["toolchain"],
    compiler: Compiler,
    { boxes, python }: { boxes: Boxes; python: Installation },
  ) {
    this.toolchain = toolchain;
    this.compiler = compiler;
    this.boxes = boxes;
    this.python = python;
    this.cache = new CompilerCache(id, compiler, () => boxes.newFolder());
  }

  async version(): Promise<string> {
    const log = await this.demand({ command: this.compiler.versionCommand, timeMs: 15_000 });
    // PyPy names the Python that it follows first.
    return /\d+(\.\d+)*/.exec(log.slice(log.indexOf("PyPy") + 1))?.[0] ?? "";
  }

  /** Adds the products to the sources in `folder`. Throws Uncompilable. */
  async build(folder: string, layout: Layout, role: Role): Promise<Built> {
    const { compiler, toolchain, python } = this;
    const { preparation } = compiler;
    const isPrepared = preparation?.isWanted(layout);
    const turn = currentTurn();
    // What is worth preparing for is never brief. All jobs share the preparation, so it has no turn.
    if (isPrepared && turn?.isShort) await turn.makeWay();
    const cache =
      preparation && isPrepared && (await inTurn(undefined, () => this.prepare(preparation)));
    const { ending, log } = await this.perform({
      command: compiler.build(layout),
      timeMs: COMPILE_MS[role],
      brought: { [PROGRAM_FOLDER]: folder, ...(cache && { [CACHE_FOLDER]: cache }) },
      into: folder,
    });
    if (ending.kind !== "exited") throw new Uncompilable();
    if (ending.code !== 0) throw buildFailure(log, layout);

    const installed = compiler.runtimeFolders;
    const brought = { [PROGRAM_FOLDER]: folder };
    const { reservedMb } = compiler;
    const spec = {
      role,
      installed,
      brought,
      hasTerminal: layout.isAtTerminal,
      reservedMb,
    };
    return {
      reservedMb,
      launch: (inFolder) => wardenLaunch(python, spec, inFolder),
      command: (limits) => compiler.run(layout, limits, role),
      environment: (limits) => ({ ...this.environment(), ...compiler.environmentFor?.(limits) }),
      extraMemoryMb: toolchain.extraMemoryMb ?? 0,
      staticMb: await staticMemoryMb(path.join(folder, BINARY)),
      explain: (logEnd) => toolchain.explain(logEnd, layout.entry.name),
    };
  }

  private async prepare({ command, files = [] }: Preparation): Promise<string> {
    const earlier = this.prepared;
    const known = earlier && (await earlier.catch(() => undefined));
    if (known && existsSync(known)) return known;
    const fill = async (into: string): Promise<void> => {
      const folder = this.boxes.newFolder();
      for (const { name, text } of files) await writeFile(path.join(folder, name), text);
      const brought = { [PROGRAM_FOLDER]: folder };
      await this.demand({ command, timeMs: COMPILE_MS.preparation, brought, into });
    };
    const recipe = [command, files];
    return this.cache.find(recipe) ?? (this.prepared = this.cache.make(recipe, fill));
  }

  /** For a step of our own, whose failure is ours. Returns its log. */
  private async demand(step: Step): Promise<string> {
    const { ending, log } = await this.perform(step);
    if (ending.kind === "exited" && ending.code === 0) return log;
    throw new Error(
      `${step.command.join(" ")} ended with ${JSON.stringify(ending)}. ${log.slice(0, 500)}`,
    );
  }

  private async perform(step: Step): Promise<Report> {
    const turn = currentTurn();
    if (!turn) return this.inBox(step, SLEEP_MS, false);
    const sliceMs = turn.isShort && turn.sliceOf(step.timeMs);
    if (sliceMs) {
      const report = await this.inBox({ ...step, timeMs: sliceMs }, sliceMs, false);
      if (!outlastsSlice(report.ending)) return report;
      await turn.makeWay();
    }
    // No later turn slices it: most compilers need more, and would only have to begin again.
    return this.inBox(step, SLEEP_MS, true);
  }

  private async inBox(
    { command, timeMs, brought = {}, into }: Step,
    sleepMs: number,
    isLowPriority: boolean,
  ): Promise<Report> {
    const spec = { role: "compiler" as const, installed: this.compiler.folders, brought };
    await using box = this.boxes.start(
      (inFolder) => wardenLaunch(this.python, spec, inFolder),
      isLowPriority,
    );
    const report = await box.execute({
      command,
      environment: this.environment(),
      workingFolder: PROGRAM_FOLDER in brought ? PROGRAM_FOLDER : "/tmp",
      answerFd: 3,
      limits: { ...COMPILE_LIMITS, timeMs, sleepMs },
    });
    if (into && !outlastsSlice(report.ending)) await box.saveFiles(report, into);
    return report;
  }

  private environment(): Record<string, string> {
    const { executable, environment } = this.compiler;
    const PATH = `${path.dirname(executable)}:/usr/bin:/bin`;
    return { PATH, HOME: "/tmp", LANG: "C.UTF-8", ONLINE_JUDGE: "true", ...environment };
  }
}
