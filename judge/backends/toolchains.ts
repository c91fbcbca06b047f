import { readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import type { Message } from "#core/messages/message.ts";
import { Refusal } from "#core/messages/refusal.ts";
import type { Boxes } from "../exec/processes/boxes.ts";
import type { Builds } from "../exec/processes/builds.ts";
import type { BoxedProgram } from "../exec/processes/executable.ts";
import type { TerminalSpec } from "../exec/processes/terminal.ts";
import type { Installation } from "../exec/runtimes/cpython/runtime.ts";
import { findWarden, wardenLaunch } from "../exec/runtimes/native/launch.ts";
import { Uncompilable } from "../exec/sandbox/session.ts";
import { inTurn } from "../exec/sandbox/turn.ts";
import { withoutCommentsAndStrings } from "../exec/toolchains/c-like-source.ts";
import { InstalledCompiler } from "../exec/toolchains/installed-compiler.ts";
import { isUnderSanitizer } from "../exec/toolchains/sanitizing.ts";
import { scriptCompiler } from "../exec/toolchains/scripts.ts";
import { compileWithSnippets } from "../exec/toolchains/snippets.ts";
import type { Layout, Role, Toolchain } from "../exec/toolchains/toolchain.ts";
import { hasToolchain, type ToolchainLanguage } from "../languages/language.ts";
import { LANGUAGES } from "../languages/languages.ts";
import { programOf, type ReadProgram } from "./layout.ts";

/** Given files that a program may include, or whose classes it may use. */
const FOUND_BY_COMPILER = /\.(h|hh|hpp|java)$/;
const TEST_LIMITS = { timeMs: 10_000, memoryMb: 256, outputKb: 64 };

/** The compilers of this machine, each found and tested when it is first asked for. */
export class Toolchains {
  private readonly boxes: Boxes;
  private readonly builds: Builds;
  private readonly compilers = new Map<string, Promise<InstalledCompiler | undefined>>();
  private readonly tests = new Map<string, Promise<string>>();
  private readonly sanitizers = new Map<string, Promise<InstalledCompiler | undefined>>();
  private python?: Promise<Installation>;

  constructor(boxes: Boxes, builds: Builds) {
    this.boxes = boxes;
    this.builds = builds;
  }

  /** Says what runs the language, if it passes its self-test or has passed it before. */
  test(language: ToolchainLanguage, afresh = false): Promise<string> {
    // All jobs share it, so it belongs to the turn of none.
    const test =
      this.tests.get(language.id) ?? inTurn(undefined, () => this.selfTest(language, afresh));
    this.tests.set(language.id, test);
    return test;
  }

  async compile(
    language: ToolchainLanguage,
    program: ReadProgram,
    role: Role,
  ): Promise<BoxedProgram> {
    const { toolchain } = language.programs;
    const { contents, layout } = completed(program, toolchain);
    const sanitizer =
      role === "submission" && isUnderSanitizer() && (await this.sanitizerFor(language));
    const installed = sanitizer || (await this.requireCompiler(language));
    const recipe = [language.id, layout.entry.name, layout.entryPoint, role, layout.isAtTerminal];
    return this.builds.obtain([...recipe, Boolean(sanitizer)], contents, async (folder) => {
      const built = await installed.build(folder, layout, role);
      if (lacksEntry(layout, toolchain))
        throw new Uncompilable(undefined, { key: "judge.mainMissing" });
      return built;
    });
  }

  /** Undefined where there is none, or it fails the self-test, as it does without its libraries. */
  sanitizerFor(language: ToolchainLanguage): Promise<InstalledCompiler | undefined> {
    const installed =
      this.sanitizers.get(language.id) ??
      inTurn(undefined, () => this.testSanitizer(language).catch(() => undefined));
    this.sanitizers.set(language.id, installed);
    return installed;
  }

  compileForTerminal(
    language: ToolchainLanguage,
    { source, givenFiles = {} }: TerminalSpec,
    snippets?: string[],
  ): Promise<BoxedProgram> {
    const { toolchain } = language.programs;
    const entry = { name: toolchain.fileName(source), text: source };
    const { layout } = completed(programOf({ entry, files: [entry] }), toolchain);
    const adapted = { ...(toolchain.forTerminal?.(layout) ?? layout), isAtTerminal: true };
    const given = Object.entries(givenFiles)
      .filter(([name]) => FOUND_BY_COMPILER.test(name))
      .map(([name, text]) => [name, Buffer.from(text)] as const);
    const compile = (whole: Layout): Promise<BoxedProgram> => {
      const own = programOf(whole);
      const contents = new Map([...given, ...own.contents]);
      return this.compile(language, { ...own, contents }, "submission");
    };
    if (!snippets) {
      return compile(adapted).catch((error: unknown) => {
        // A compiler's words must be about the source as its author wrote it.
        if (!(error instanceof Uncompilable) || adapted.files[0]?.text === layout.files[0]?.text)
          throw error;
        return compile({ ...layout, isAtTerminal: true });
      });
    }
    const { withSnippets } = toolchain;
    if (withSnippets) return compileWithSnippets(withSnippets, compile, adapted, snippets);
    const params = { language: language.name };
    throw new Refusal("invalid", { key: "snippet.notInLanguage", params });
  }

  async compileScripts(contents: Map<string, Buffer>): Promise<BoxedProgram> {
    const layout = { files: [], entry: { name: "run", text: "" } };
    const found = await Promise.all(
      LANGUAGES.filter(hasToolchain).map((each) => this.compilerFor(each)),
    );
    const compiler = scriptCompiler(found.flatMap((installed) => installed?.compiler ?? []));
    const setting = { boxes: this.boxes, python: await this.warden() };
    const installed = new InstalledCompiler(
      "script",
      { explain: () => undefined },
      compiler,
      setting,
    );
    return this.builds.obtain("script", contents, (folder) =>
      installed.build(folder, layout, "tool"),
    );
  }

  /** The CPython that runs the boxes, once it has been seen to start one. */
  private warden(): Promise<Installation> {
    return (this.python ??= findWarden().then(async (python) => {
      const spec = { role: "submission" as const, installed: [], brought: {} };
      await using box = this.boxes.start((inFolder) => wardenLaunch(python, spec, inFolder));
      await box.ready();
      return python;
    }));
  }

  private compilerFor({
    id,
    programs: { toolchain },
  }: ToolchainLanguage): Promise<InstalledCompiler | undefined> {
    const installed =
      this.compilers.get(id) ??
      this.warden().then(async (python) => {
        const compiler = await toolchain.locate(python);
        return (
          compiler && new InstalledCompiler(id, toolchain, compiler, { boxes: this.boxes, python })
        );
      });
    this.compilers.set(id, installed);
    return installed;
  }

  private async requireCompiler(language: ToolchainLanguage): Promise<InstalledCompiler> {
    const installed = await this.compilerFor(language);
    if (installed) return installed;
    throw new Refusal("unavailable", compilerMissing(language.programs.toolchain));
  }

  private async selfTest(language: ToolchainLanguage, afresh: boolean): Promise<string> {
    const { name, selfTest: text } = language.programs.toolchain;
    const installed = await this.requireCompiler(language);
    const { compiler, cache } = installed;
    const entry = { name: language.programs.toolchain.fileName(text), text };
    const layout = { files: [entry], entry };
    const recipe = [text, compiler.build(layout), compiler.run(layout, TEST_LIMITS)];
    const note = async (folder: string): Promise<void> => {
      await addTwoNumbers(this.compile(language, programOf(layout), "submission"));
      await writeFile(path.join(folder, "version"), await installed.version());
    };
    const folder = (afresh ? undefined : cache.find(recipe)) ?? (await cache.make(recipe, note));
    return `${name} ${await readFile(path.join(folder, "version"), "utf8")}`;
  }

  private async testSanitizer({
    id,
    programs: { toolchain },
  }: ToolchainLanguage): Promise<InstalledCompiler | undefined> {
    const { sanitizer, selfTest: text } = toolchain;
    const compiler = sanitizer?.locate();
    if (!sanitizer || !compiler) return undefined;
    const setting = { boxes: this.boxes, python: await this.warden() };
    const installed = new InstalledCompiler(id, sanitizer, compiler, setting);
    const entry = { name: toolchain.fileName(text), text };
    const { contents, layout } = programOf({ files: [entry], entry });
    await addTwoNumbers(
      this.builds.obtain([id, "sanitizer"], contents, (folder) =>
        installed.build(folder, layout, "submission"),
      ),
    );
    return installed;
  }
}

async function addTwoNumbers(compiled: Promise<BoxedProgram>): Promise<void> {
  await using program = await compiled;
  const { ending, log } = await program.call(Buffer.from("19 23\n"), TEST_LIMITS);
  if (log !== "42\n") throw new Error(`19 + 23 gave ${JSON.stringify({ ending, log })}`);
}

/** Only a program of one source: in several, a name may be another file's. */
function completed(program: ReadProgram, toolchain: Toolchain): ReadProgram {
  const { contents, layout } = program;
  const { name, text: written } = layout.entry;
  const text = layout.files.length === 1 ? toolchain.complete?.(written) : undefined;
  if (text === undefined || text === written) return program;
  return {
    contents: new Map(contents).set(name, Buffer.from(text)),
    layout: { ...layout, files: [{ name, text }] },
  };
}

function lacksEntry({ files }: Layout, { entry, buildsWithoutEntry = false }: Toolchain): boolean {
  return (
    buildsWithoutEntry && !files.some(({ text }) => entry.test(withoutCommentsAndStrings(text)))
  );
}

export function compilerMissing({ name, command = name, package: debian }: Toolchain): Message {
  return { key: "judge.compilerMissing", params: { command, package: debian } };
}
