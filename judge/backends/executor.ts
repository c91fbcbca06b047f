import { Boxes } from "../exec/processes/boxes.ts";
import { Builds } from "../exec/processes/builds.ts";
import type { Executable, Execution, Sources } from "../exec/processes/execution.ts";
import { buildForIsolate } from "../exec/runtimes/isolate/stdio/build.ts";
import type { Wall } from "../exec/sandbox/runtime.ts";
import type { Role } from "../exec/toolchains/toolchain.ts";
import { hasToolchain, type Language } from "../languages/language.ts";
import { languageWithId } from "../languages/languages.ts";
import { contentsOf, readProgram } from "./layout.ts";
import { Toolchains } from "./toolchains.ts";

/** Resolves with a language's walls once it is known to work, or throws the Refusal. */
type Admission = (language: Language) => Promise<Wall[]>;

export class Executor implements Execution, AsyncDisposable {
  private readonly boxes = new Boxes();
  private readonly builds = new Builds(this.boxes);
  readonly toolchains = new Toolchains(this.boxes, this.builds);
  private readonly admit: Admission;

  constructor(admit: Admission) {
    this.admit = admit;
  }

  async compile(sources: Sources, role: Role): Promise<Executable> {
    if (sources.language === "script") {
      return this.toolchains.compileScripts(await contentsOf(sources.files));
    }
    const language = languageWithId(sources.language);
    const walls = await this.admit(language);
    const program = await readProgram(sources, language);
    if (hasToolchain(language)) return this.toolchains.compile(language, program, role);

    const { contents, layout } = program;
    const executable = await this.builds.obtain(
      [language.id, layout.entry.name],
      contents,
      (folder) => Promise.resolve(buildForIsolate(folder, layout.entry.name, walls)),
    );
    return executable.checked();
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.boxes[Symbol.asyncDispose]();
  }
}
