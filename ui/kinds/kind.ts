import type { useTranslations } from "next-intl";
import type { ComponentType, ReactNode } from "react";
import type { Problem } from "#core/api/problems.ts";
import type { Attempt, TestReport } from "#core/api/submissions.ts";
import type { ProgramError } from "#core/judging/grading.ts";
import type { OwnTest } from "#core/learning/own-tests.ts";
import type { Signature } from "#core/problems/signature.ts";
import type { Input, Value } from "#core/values/value.ts";
import type { OnStep } from "../stepping/step-button.tsx";

export type MessageKey = Parameters<ReturnType<typeof useTranslations<never>>>[0];
type Part = ComponentType<{ problem: Problem }>;

export interface CaseProps {
  problem: Problem;
  input: Input;
  expected: Value;
  /** With this, the drawing is of what the learner returned. */
  outcome?: TestReport;
  /** Where a ResultLayout has the drawing. */
  textOnly?: boolean;
  /** Only where an editor is at hand. */
  onShowLine?: (line: number) => void;
}

export interface RowsProps {
  rows: { name: string; hasPassed: boolean; mark: ReactNode; content: ReactNode }[];
}

export interface OwnTestProps {
  problem: Problem;
  test: OwnTest;
  onChange: (test: OwnTest) => void;
}

export interface TerminalProps {
  /** As it was when it was started. */
  program: Attempt;
  seed: number;
  /** The editor holds other code by now. */
  isStale: boolean;
  onError: (error: ProgramError | undefined) => void;
  onRunTests: () => void;
  onShowLine: (line: number) => void;
}

/** All that learners' pages need of a kind of problem. */
export interface KindView {
  /** The parts of a statement, from top to bottom. */
  Text: Part;
  Examples: Part;
  LimitsNote?: Part;

  Case: ComponentType<CaseProps>;
  /** Where tests are known by name, in place of numbered tabs: before a run, and after one. */
  Cases?: ComponentType<{ problem: Problem; onStep: OnStep }>;
  NamedRows?: ComponentType<RowsProps>;
  /** With this, Run starts the program here, and the tests have a button of their own. */
  Terminal?: ComponentType<TerminalProps>;
  /** Under `results`: what a test's `output` is called. */
  outputLabel: "printed" | "alsoPrinted" | "standardError";
  /** Whether a problem may name a visualizer. */
  isDrawn: boolean;
  /** Whether a learner's code implements the signature, and so uses its names and node classes. */
  implementsSignature?: true;

  /** An input as it is typed, with a text for each of its fields. */
  typeInput: (input: Input) => OwnTest;
  /** The fields that can be read, and the names of those that can't. The server checks the rest. */
  readInput: (typed: OwnTest, signature: Signature) => { input: Input; unreadable: string[] };
  showInput: (input: Input) => string;
  /** Whether a learner can add tests, and whether they then get an expected answer. */
  ownTests: (problem: Problem) => "none" | "unanswered" | "answered";
  /** Why they get none, where that is not for want of a reference solution. */
  unansweredNote?: MessageKey;
  OwnTestFields: ComponentType<OwnTestProps>;
}
