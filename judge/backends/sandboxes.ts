import { isDeepStrictEqual } from "node:util";
import type { Message } from "#core/messages/message.ts";
import { isRefusal, Refusal } from "#core/messages/refusal.ts";
import type { EnvironmentReport } from "../environments.ts";
import { boxedWithSnippets } from "../exec/processes/boxed-snippets.ts";
import type { Execution } from "../exec/processes/execution.ts";
import type { TerminalProgram, TerminalSpec } from "../exec/processes/terminal.ts";
import { warmTerminal } from "../exec/processes/warm-terminal.ts";
import { openEnvironment } from "../exec/runtimes/cpython/environment.ts";
import { Pool } from "../exec/sandbox/pool.ts";
import type { CallSpec } from "../exec/sandbox/protocol.ts";
import type { Runtime, Wall } from "../exec/sandbox/runtime.ts";
import { Session, type Callable } from "../exec/sandbox/session.ts";
import { HarnessedSession } from "../exec/toolchains/harnessed-session.ts";
import type { LanguageReport } from "../judge.ts";
import {
  hasRuntime,
  hasToolchain,
  type Language,
  type RuntimeLanguage,
  type ToolchainLanguage,
} from "../languages/language.ts";
import { languageWithId, stdioOnly } from "../languages/languages.ts";
import { python } from "../languages/python/python.ts";
import { Executor } from "./executor.ts";
import { programOf } from "./layout.ts";
import { selfTest } from "./self-test.ts";

interface Pools {
  description: string;
  submissions: Pool;
  problems: Pool;
}

/** The working runtime of each language, with its runners. */
export class Sandboxes implements AsyncDisposable {
  private readonly slots: number;
  private readonly byRuntime = new Map<Runtime, Promise<Pools>>();
  private readonly byLanguage = new Map<string, Pools>();
  private readonly byEnvironment = new Map<string, Pools>();
  private readonly failures = new Map<string, Message>();
  private readonly executor = new Executor((language) => this.admit(language));
  readonly execution: Execution = this.executor;

  constructor(slots: number) {
    this.slots = slots;
  }

  /** Tries the language's runtimes in order, and keeps the first that passes the self-test. */
  async open(language: RuntimeLanguage): Promise<LanguageReport> {
    const { id, name } = language;
    const passedOver: Message[] = [];
    for (const runtime of language.functions.runtimes) {
      try {
        const pools = await this.poolsOf(runtime);
        await selfTest(language, pools.submissions);
        this.byLanguage.set(id, pools);
        return { id, name, runtime: pools.description, walls: runtime.walls, passedOver };
      } catch (error) {
        const reason = reasonFor(error, runtime);
        if (!passedOver.some((known) => isDeepStrictEqual(known, reason))) passedOver.push(reason);
      }
    }
    const unavailable = passedOver.at(-1);
    if (unavailable) this.failures.set(id, unavailable);
    return { id, name, walls: [], passedOver, unavailable };
  }

  /** Python programs of a problem that names it then run there. */
  async openEnvironment(name: string, folder: string): Promise<EnvironmentReport> {
    try {
      const { runtime, packages } = await openEnvironment(folder);
      const pools = await this.poolsOf(runtime);
      await selfTest(python, pools.submissions);
      this.byEnvironment.set(name, pools);
      return { name, runtime: pools.description, packages };
    } catch (error) {
      return { name, packages: [], unavailable: reasonFor(error, { name }) };
    }
  }

  /** Resolves with why the language's toolchain can't be used, or with what it is. */
  async openToolchain(language: ToolchainLanguage, afresh?: boolean): Promise<string | Message> {
    const test = this.executor.toolchains.test(language, afresh);
    return test.catch((error: unknown) => reasonFor(error, language.programs.toolchain));
  }

  async hasSanitizer(id: string): Promise<boolean> {
    const language = languageWithId(id);
    return (
      hasToolchain(language) &&
      (await this.executor.toolchains.sanitizerFor(language)) !== undefined
    );
  }

  async warm(): Promise<void> {
    const pools = [...this.byLanguage.values()];
    await Promise.all(pools.flatMap((each) => [each.submissions.fill(), each.problems.fill()]));
  }

  forSubmission(spec: CallSpec): Callable {
    return this.callable(spec, "submissions", "submission");
  }

  /** For a problem's reference or tool, which stays loaded under `id`. */
  forProblem(id: string, spec: CallSpec): Callable {
    return this.callable(spec, "problems", id);
  }

  /** A problem's reference is given the `id` under which it may stay loaded. */
  atTerminal(spec: TerminalSpec, role: "submission" | { id: string }): TerminalProgram {
    const language = languageWithId(spec.language);
    if (hasRuntime(language) || !hasToolchain(language)) {
      return warmTerminal(spec, (call) =>
        role === "submission" ? this.forSubmission(call) : this.forProblem(role.id, call),
      );
    }
    return boxedWithSnippets(spec, async (snippets) => {
      await this.admit(language);
      return this.executor.toolchains.compileForTerminal(language, spec, snippets);
    });
  }

  async [Symbol.asyncDispose](): Promise<void> {
    const results = await Promise.allSettled(this.byRuntime.values());
    const pools = results.flatMap((result) =>
      result.status === "fulfilled" ? [result.value.submissions, result.value.problems] : [],
    );
    await Promise.all([...pools, this.executor].map((each) => each[Symbol.asyncDispose]()));
  }

  private callable(spec: CallSpec, pool: "submissions" | "problems", id: string): Callable {
    const language = languageWithId(spec.language);
    const { functions } = language;
    if (functions?.backend === "runtime") {
      const own = language === python ? this.byEnvironment.get(spec.environment ?? "") : undefined;
      return new Session((own ?? this.poolsFor(language.id))[pool], id, spec);
    }
    if (!functions || !hasToolchain(language)) throw stdioOnly(language);
    return new HarnessedSession(spec, functions.harness, async (layout) => {
      await this.admit(language);
      return this.executor.toolchains.compile(language, programOf(layout), "submission");
    });
  }

  private async admit(language: Language): Promise<Wall[]> {
    if (!hasToolchain(language)) return this.poolsFor(language.id).submissions.runtime.walls;
    const state = await this.openToolchain(language);
    if (typeof state === "string") return ["bubblewrap"];
    throw languageOff(language, state);
  }

  private poolsFor(id: string): Pools {
    const pools = this.byLanguage.get(id);
    if (pools) return pools;
    const reason = this.failures.get(id) ?? { key: "judge.languageNotStarted" };
    throw languageOff(languageWithId(id), reason);
  }

  private poolsOf(runtime: Runtime): Promise<Pools> {
    const pools = this.byRuntime.get(runtime) ?? this.makePools(runtime);
    this.byRuntime.set(runtime, pools);
    return pools;
  }

  private async makePools(runtime: Runtime): Promise<Pools> {
    const launch = await runtime.locate();
    // Problems' programs are brief, so slots share one runner, if it can keep them loaded.
    const shared = runtime.reusable && !runtime.onDemand ? 1 : 0;
    const waiting = runtime.onDemand ? 0 : this.slots;
    return {
      description: launch.description,
      submissions: new Pool(runtime, launch, { size: waiting, serves: "submissions" }),
      problems: new Pool(runtime, launch, { size: shared, serves: "problems" }),
    };
  }
}

function languageOff({ name }: Language, reason: Message): Refusal {
  return new Refusal("unavailable", {
    key: "judge.languageOff",
    params: { language: name, reason },
  });
}

function reasonFor(error: unknown, { name }: { name: string }): Message {
  if (isRefusal(error)) return error.reason;
  const detail = error instanceof Error ? error.message : String(error);
  if (detail.includes("A parent has a seccomp listener"))
    return { key: "judge.seccompListenerTaken" };
  const refused = /bwrap: .*/.exec(detail)?.[0];
  if (refused) return { key: "judge.bubblewrapRefused", params: { detail: refused } };
  return { key: "judge.selfTestFailed", params: { runtime: name, detail } };
}
