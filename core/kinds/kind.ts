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
export type Kind<Own extends Task> = Solving<Own> & Answering & Editing<Own>;

/** How its problems are solved and graded. */
interface Solving<Own extends Task> {
  runs: Support;
  /** A learner may run their program at a terminal, and type when asked. */
  hasTerminal?: boolean;
  /** What a visible test weighs where the problem doesn't say, if that is not nothing. */
  exampleWeight?: number;
  /** Where its tests are code in one language, and so no other is offered. */
  onlyLanguageOf?(problem: ProblemSource<Own>): string;
  /** The names and types of a test's input, and the type of its answer. */
  signatureOf(task: Own): Signature;
  /** What can change a program's result on a test, if that is not all of the task. */
  rulesOf?(task: Own): unknown;
  /** Those of the task's own programs, if it has any. */
  languagesIn?(problem: ProblemSource<Own>): string[];
  /** What a learner may see of the task. */
  describe(problem: ProblemVersion<Own>, locale: Locale): TaskDescription;
}

/** Where its tests and their answers come from. */
interface Answering {
  /** What gives the answers if the reference is empty. Absent where there must be one. */
  withoutReference?: "writtenAnswers" | "answerFiles";
  /** Its tests are code in the task's `testFiles`. A source lists none, and building finds them. */
  findsTests?: boolean;
  /** A problem is published only with a visible test. */
  needsExample?: boolean;
  /** Its signature says too little for inputs to be made from that alone. */
  needsGenerator?: boolean;
  /** The input and the answer of a test that an author gave as a transcript. */
  testFrom?(transcript: string): { input: Input; expected: string };
}

/** How its problems are written, in a folder and in the browser. */
interface Editing<Own extends Task> {
  /** Its keys in `problem.yaml`, which are also its task's. Absent if no Mizan folder can hold it. */
  settings?: z.ZodRawShape;
  /** What a new problem starts with, where there is no signature to ask for. */
  firstTask?: Own;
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
