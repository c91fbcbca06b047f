import type { Parser } from "@lezer/common";
import type { Signature } from "#core/problems/signature.ts";
import type { CallSpec } from "../exec/sandbox/protocol.ts";
import type { Runtime } from "../exec/sandbox/runtime.ts";
import type { Callable } from "../exec/sandbox/session.ts";
import type { Harness, Toolchain } from "../exec/toolchains/toolchain.ts";
import type { Reserved } from "./spelling.ts";
import type { Syntax } from "./syntax.ts";

/** What a language supports, and the backend that runs each. */
export interface Language {
  id: string;
  name: string;
  extensions: string[];
  /** Without it, no mutants are made in this language, and no rules for code are checked. */
  grammar?: Grammar;
  reserved?: Reserved;
  /** Calling a function that the learner wrote. Without it, such problems don't offer the language. */
  functions?: FunctionSupport & (RuntimeBackend | HarnessBackend);
  /** Its runtimes record a program whose spec is `traced`. */
  isTraceable?: boolean;
  /** Languages that share one can be mixed: tests in one, and a solution in the other. */
  unitTests?: TestFramework;
  /** Running a whole program on standard input and output. */
  programs: {
    starterCode: string;
    /** In its place at a terminal, where that one would wait for the end of the input. */
    terminalStarterCode?: string;
  } & (ToolchainBackend | IsolateBackend);
}

export interface TestFramework {
  /** For a problem that brings none. */
  starterCode: string;
  /**
   * What serves the requests of `exec/sandbox/unit-tests.ts`. The spec has `unit`, and `sandbox`
   * loads a spec in the language's runtime. Only a fault of the spec's source is Uncompilable.
   */
  open(spec: CallSpec, sandbox: (spec: CallSpec) => Callable): Callable;
}

interface FunctionSupport {
  starterCode: (signature: Signature) => string;
  /** Only for a language with static types. */
  types?: {
    /** The kinds of value that can't be in its sets, at any depth. */
    notInSets: string[];
    /** Each node of a list has one owner. */
    ownsLists?: boolean;
  };
}

/** A runner that was started beforehand loads the source and calls it. */
interface RuntimeBackend {
  backend: "runtime";
  /** The first whose self-test passes is used. */
  runtimes: Runtime[];
  /** A source whose `add(a, b)` returns the sum of two ints. */
  selfTest: string;
}

/** The source is wrapped into a whole program, which the language's toolchain builds and runs. */
interface HarnessBackend {
  backend: "harness";
  harness: Harness;
}

/** An installed compiler or interpreter, with a process for each test. */
interface ToolchainBackend {
  backend: "toolchain";
  toolchain: Toolchain;
}

/** A V8 isolate that offers the parts of Node which programs read and write with. */
interface IsolateBackend {
  backend: "isolate";
}

export interface Grammar {
  load: () => Promise<Parser>;
  /** What stands where a statement was dropped. */
  emptyStatement: string;
  syntax: Syntax;
}

export type RuntimeLanguage = Language & { functions: RuntimeBackend };
export type ToolchainLanguage = Language & { programs: ToolchainBackend };

export function hasRuntime(language: Language): language is RuntimeLanguage {
  return language.functions?.backend === "runtime";
}

export function hasToolchain(language: Language): language is ToolchainLanguage {
  return language.programs.backend === "toolchain";
}
