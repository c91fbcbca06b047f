import type { Message } from "../messages/message.ts";
import type { ProblemVersion, Visibility } from "../problems/problem.ts";
import type { Transcript } from "./transcript.ts";
import type { Verdict } from "./verdict.ts";

/** An error of the program's own, placed in the source as its author wrote it. Counts from 1. */
export interface ProgramError {
  /** `TypeError: row.map is not a function`. */
  text: string;
  line?: number;
  column?: number;
  /** The program's own frames only. */
  trace?: string;
}

/** Where a unit test stopped. */
interface Assertion {
  /** The test's statement, as it is written. */
  source?: string;
  /** What the framework says of it. */
  text?: string;
  /** As the language prints them. */
  expected?: string;
  actual?: string;
  /** In the program: where what the assertion called is defined. */
  line?: number;
}

/** All that is known of one test. For a hidden test it is the server's job to withhold it. */
export interface TestResult {
  name: string;
  visibility: Visibility;
  verdict: Verdict;
  cpuMs: number;
  memoryKb: number;
  /** JSON text of what was returned; absent when that was nothing, or nothing JSON can hold. */
  actual?: string;
  /** Of a run at a terminal, unless it is long. */
  transcript?: Transcript;
  /** The start of what was printed. */
  output: string;
  message?: Message;
  error?: ProgramError;
  assertion?: Assertion;
  /** What the problem's validator gave it, where it gave anything. */
  points?: number;
  /** What the problem's validator told staff. Never for learners, even on a visible test. */
  staffNote?: string;
}

export interface GroupScore {
  name: string;
  /** Null for a group that was skipped. */
  verdict: Verdict | null;
  points: number;
  best?: number;
}

export interface Score {
  points: number;
  /** Absent, like `fraction`, where scores have no bound. */
  best?: number;
  fraction?: number;
  groups: GroupScore[];
}

export interface Grading {
  /** That of the first test to fail. */
  verdict: Verdict;
  /** In order. Shorter than the problem's tests when judging stopped early. */
  tests: TestResult[];
  /** In a scored problem; or short of `accepted`, where tests differ in weight. */
  score?: Score;
  /** Only with `compile_error`. */
  message?: Message;
  error?: ProgramError;
}

/** A grading, with the version that it was made against. */
export interface Graded {
  problem: ProblemVersion;
  grading: Grading;
}

/** A small generated input that a program gets wrong. */
export interface Counterexample {
  input: string;
  expected: string;
  transcript?: Transcript;
  result: TestResult;
}

/** The test that gives a grading its verdict. */
export function firstFailure({ tests }: Pick<Grading, "tests">): TestResult | undefined {
  return tests.find(({ verdict }) => verdict !== "accepted");
}

export function countPassed({ tests }: Pick<Grading, "tests">): number {
  return tests.filter(({ verdict }) => verdict === "accepted").length;
}

/** For an author, who is told a program's error itself. */
export function errorAtLine({ text, line = 0 }: ProgramError): Message {
  return { key: "judge.errorAtLine", params: { text, line } };
}
