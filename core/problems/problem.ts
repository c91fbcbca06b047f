import type { Program } from "../judging/program.ts";
import type { Transcript } from "../judging/transcript.ts";
import type { Verdict } from "../judging/verdict.ts";
import type { FunctionTask } from "../kinds/function/task.ts";
import type { Localized } from "../locales.ts";
import type { Extras } from "./extras.ts";
import type { Manifest } from "./manifest.ts";
import type { TestFiles } from "./test-files.ts";
import type { Tools } from "./tools.ts";

export const VISIBILITIES = ["visible", "hidden"] as const;
export type Visibility = (typeof VISIBILITIES)[number];
export const MAX_TESTS = 2000;
export const MAX_HINTS = 20;

/** Values stay canonical JSON text until someone must look inside: an answer can be megabytes. */
export interface Test {
  /** Unique in its problem. A hidden test's name is as secret as its input. */
  name: string;
  visibility: Visibility;
  /** An object of named arguments, in the signature's order. */
  input: string;
  /** The oracle's answer. */
  expected: string;
  /** Of the oracle at a terminal, unless it is long. Like `expected`, it follows from the rest. */
  transcript?: Transcript;
  /** A test in no group is judged, but never scores. */
  group?: string;
  files?: TestFiles;
  /** Its share of the partial credit, where that is not the usual one. */
  weight?: number;
  /** For a learner who fails it, even if it is hidden. */
  message?: string;
}

/** A test as an author gives it. An expected value is only checked against the oracle. */
export type TestSource = Omit<Test, "expected"> & { expected?: string };

/** A problem's texts in one language, as Markdown. A text that wasn't written is empty. */
export interface Content {
  statement: string;
  constraints: string;
  hints: string[];
  editorial: string;
  mistakes: string;
  faq: string;
  followUp: string;
  /** What each parameter means, by name. */
  parameters: Record<string, string>;
  returns: string;
  /** The explanation of each visible test, by name. */
  examples: Record<string, string>;
  /** ICU messages for the keys that the validator and the checker return. */
  messages: Record<string, string>;
}

export const UNWRITTEN: Content = {
  statement: "",
  constraints: "",
  hints: [],
  editorial: "",
  mistakes: "",
  faq: "",
  followUp: "",
  parameters: {},
  returns: "",
  examples: {},
  messages: {},
};

export interface FiledSolution extends Program {
  /** Inside the problem's folder: `solutions/accepted/bit-masks.py`. */
  path: string;
  expected: Verdict;
}

/**
 * By kind, what a program must do and how that is judged. Each other folder in `core/kinds` adds
 * its own, and the compiler then asks for it in every table of kinds.
 */
export interface Tasks {
  function: FunctionTask;
}
export type KindName = keyof Tasks;
export type Task = Tasks[KindName];

/** All that an author writes, whether in a folder or in the browser. */
export interface ProblemSource<Own extends Task = Task> extends Extras, Tools {
  slug: string;
  manifest: Manifest;
  task: Own;
  content: Localized<Content>;
  /** Visible tests come first. */
  tests: TestSource[];
  /** The oracle. A problem that brings its answers as files may have none: the source is empty. */
  reference: Program;
  solutions: FiledSolution[];
  /** Texts by name, which learners see and solutions may read. Absent where there is none. */
  givenFiles?: Record<string, string>;
}

/** A problem that passed every check, with the oracle's answers. Never changed once made. */
export interface ProblemVersion<Own extends Task = Task> extends ProblemSource<Own> {
  /** Of the source, so that an unchanged problem is recognized without running its oracle. */
  hash: string;
  tests: Test[];
}

export function hasStatement({ content, pdfs }: ProblemSource): boolean {
  return Object.values(content).some(({ statement }) => statement) || Object.keys(pdfs).length > 0;
}

/** The order in which a problem's folder gives them. */
export function inFolderOrder(solutions: FiledSolution[]): FiledSolution[] {
  const collator = new Intl.Collator("en", { numeric: true });
  return solutions.toSorted((a, b) => collator.compare(a.path, b.path));
}

/** As `problem.yaml` has it, where a function problem leaves it out. */
export function writtenKind({ kind }: Task): KindName | undefined {
  return kind === "function" ? undefined : kind;
}
