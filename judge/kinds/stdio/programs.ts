import { mkdtempDisposable } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import type { Program } from "#core/judging/program.ts";
import type { PackagedProgram, StdioTask } from "#core/kinds/stdio/task.ts";
import type { Surroundings } from "#core/problems/surroundings.ts";
import type { TestFiles } from "#core/problems/test-files.ts";
import {
  workingFolderOf,
  type Executable,
  type Execution,
  type Sources,
  type WorkingFolder,
} from "../../exec/processes/execution.ts";
import { Uncompilable } from "../../exec/sandbox/session.ts";
import type { FileStore } from "../../files/file-store.ts";
import type { Equipment } from "../../grading/kind.ts";
import { ToolFailure, type Role } from "../../grading/tool-failure.ts";
import { located, overlaid, sourcesOf } from "./submission-files.ts";

/** The compiled programs and scratch files of one piece of work. Each is made when first needed. */
export class Programs implements AsyncDisposable {
  readonly files: FileStore;
  private readonly execution: Execution;
  private readonly task: StdioTask;
  private readonly surroundings: Surroundings;
  private readonly compiled = new Map<Program | PackagedProgram, Executable>();
  private readonly sources = new Map<Program | PackagedProgram, Sources>();
  private readonly cleanUp = new AsyncDisposableStack();
  private folder?: string;

  constructor({ sandboxes, files }: Equipment, task: StdioTask, surroundings: Surroundings = {}) {
    this.execution = sandboxes.execution;
    this.files = files;
    this.task = task;
    this.surroundings = surroundings;
  }

  /** With the files that the problem puts over it. Throws Uncompilable. */
  submission(program: Program | PackagedProgram): Promise<Executable> {
    return this.compile(program, "submission", () => this.sourcesOf(program));
  }

  async sourcesOf(program: Program | PackagedProgram): Promise<Sources> {
    const sources = this.sources.get(program) ?? (await sourcesOf(this.files, this.task, program));
    this.sources.set(program, sources);
    return sources;
  }

  /** A submission's holds its own files, the included ones, the given ones and the test's. */
  async workingFolder(
    program: Program | PackagedProgram,
    test?: TestFiles,
  ): Promise<WorkingFolder> {
    const { allowsFileWriting } = this.task;
    const { files } = await this.sourcesOf(program);
    const given = workingFolderOf(this.surroundings);
    // Where the problem has no rule and nothing else to put there, this is quicker.
    if (files.length === 1 && !test?.beside && allowsFileWriting === undefined) return given;
    const beside = overlaid(given.files ?? [], await located(this.files, test?.beside));
    return { files: overlaid(files, beside), isWritable: allowsFileWriting ?? !test?.beside };
  }

  /** Throws ToolFailure. */
  async tool(program: PackagedProgram, role: Role): Promise<Executable> {
    try {
      return await this.compile(program, "tool", async () => ({
        language: program.language,
        files: await located(this.files, program.files),
        entryPoint: program.entry,
      }));
    } catch (error) {
      if (!(error instanceof Uncompilable)) throw error;
      const params = { path: program.path, detail: error.error?.text.slice(0, 500) ?? "" };
      throw new ToolFailure(role, { key: "judge.toolUncompilable", params });
    }
  }

  async scratch(name: string): Promise<string> {
    this.folder ??= this.cleanUp.use(await mkdtempDisposable(path.join(tmpdir(), "mizan-"))).path;
    return path.join(this.folder, name);
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.cleanUp.disposeAsync();
  }

  private async compile(
    program: Program | PackagedProgram,
    role: "submission" | "tool",
    sources: () => Promise<Sources>,
  ): Promise<Executable> {
    const executable =
      this.compiled.get(program) ??
      this.cleanUp.use(await this.execution.compile(await sources(), role));
    this.compiled.set(program, executable);
    return executable;
  }
}
