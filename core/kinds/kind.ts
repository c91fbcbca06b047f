import type { z } from "zod";
import type { StdioDetails } from "../api/stdio.ts";
import type { ConsoleDetails } from "../api/terminal.ts";
import type { UnitDetails } from "../api/unit.ts";
import type { Locale } from "../locales.ts";
import type { Definition } from "../problems/definition.ts";
import type { ProblemSource, ProblemVersion, Task } from "../problems/problem.ts";
import type { Signature } from "../problems/signature.ts";
import type { Input } from "../values/value.ts";
import type { FunctionTask } from "./function/task.ts";

/** What a language must support for a kind to be solved in it. */
export type Support = "functions" | "programs";

/** All that the code outside the judge and the pages needs to know of a kind of problem. */
export interface Kind<Own extends Task> {
  runs: Support;
  /** Whether a problem must have these to be published. */
  needs: { example: boolean; reference: boolean };
  /** A learner may run their program at a terminal, and type when asked. */
  hasTerminal?: boolean;
  /** The input and the answer of a test that an author gave as a transcript. */
  testFrom?(transcript: string): { input: Input; expected: string };
  /** Its signature says too little for inputs to be made from that alone. */
  needsGenerator?: boolean;
  /** Whether a problem whose reference is empty is judged by the answers that its author wrote. */
  takesWrittenAnswers?: boolean;
  /** What a visible test weighs where the problem doesn't say, if that is not nothing. */
  exampleWeight?: number;
  /** Its tests are code in the task's `testFiles`. A source lists none, and building finds them. */
  findsTests?: boolean;
  /** Its keys in `problem.yaml`, which are also its task's. Absent if no Mizan folder can hold it. */
  settings?: z.ZodRawShape;
  /** What a new problem starts with, where there is no signature to ask for. */
  firstTask?: Own;
  /** Where its tests are code in one language, and so no other is offered. */
  onlyLanguageOf?(problem: ProblemSource<Own>): string;
  /** The names and types of a test's input, and the type of its answer. */
  signatureOf(task: Own): Signature;
  /** All of the task that can change a program's result on a test. */
  rulesOf(task: Own): unknown;
  /** Those of the task's own programs. */
  languagesIn(problem: ProblemSource<Own>): string[];
  /** What a learner may see of the task. */
  describe(problem: ProblemVersion<Own>, locale: Locale): TaskDescription;
  /** The task as YAML documents: its keys in `problem.yaml`, and other files by name. `texts` are as they are. */
  write(problem: ProblemSource<Own>): {
    settings: object;
    others?: Record<string, object>;
    texts?: Record<string, string>;
  };
  /** The problem as the web editor has it. */
  definitionOf(problem: ProblemSource<Own>): Definition;
  /** The problem with what the editor saved, as far as this kind has a place for it. */
  withDefinition(problem: ProblemSource<Own>, definition: Definition): ProblemSource<Own>;
}

interface TaskDescription {
  /** Whether answers other than the expected one can be right. */
  severalAnswers: boolean;
  comparison?: FunctionTask["comparison"];
  stdio?: StdioDetails;
  unit?: UnitDetails;
  console?: ConsoleDetails;
}
