import type { FunctionTask } from "#core/kinds/function/task.ts";
import type { Message } from "#core/messages/message.ts";
import { answerTypeOf } from "#core/problems/answer.ts";
import { takesCalls } from "#core/problems/signature.ts";
import { typeOf } from "#core/types/parse.ts";
import type { Callable } from "../../exec/sandbox/session.ts";
import { readAnswer } from "../../grading/endings.ts";
import { ToolFailure } from "../../grading/tool-failure.ts";
import { ORACLE_TIME_FACTOR } from "../../oracle/oracle.ts";
import { complaintSchema, Tools, withError } from "../../oracle/tools.ts";
import { openSolution } from "./solution.ts";

export interface Answer {
  input: string;
  expected: string;
  actual: string;
}

/** A function problem's tools, with its reference and its checker. */
export class Toolkit extends Tools<FunctionTask> {
  /** The oracle's answers. With `mayFail`, there is none for an input on which it throws. */
  solve(inputs: string[], { mayFail = false } = {}): Promise<(string | undefined)[]> {
    const { manifest, task, reference } = this.problem;
    const limits = { ...manifest.limits, timeMs: manifest.limits.timeMs * ORACLE_TIME_FACTOR };
    const open = (): Callable =>
      openSolution(task.signature, reference, limits, (spec) => this.open("reference", spec));
    return this.callEach("reference", open, inputs, (ending, index) => {
      const answer = readAnswer(ending, task.signature, inputs[index] ?? "", manifest.limits);
      if ("value" in answer) return answer.actual;
      if (mayFail && ending.kind === "threw") return undefined;
      throw new ToolFailure("reference", withError(answer.message, ending), index);
    });
  }

  /** For each answer, what is wrong with it, if anything. */
  check(answers: Answer[]): Promise<(Message | undefined)[]> {
    const { signature } = this.problem.task;
    const { shape } = takesCalls(signature)
      ? typeOf(signature.returns)
      : answerTypeOf(signature, "");
    const parameters = [this.input, { name: "expected", shape }, { name: "actual", shape }];
    const calls = answers.map(
      ({ input, expected, actual }) =>
        `{"input":${input},"expected":${expected},"actual":${actual}}`,
    );
    return this.callTool("checker", "check", parameters, calls, complaintSchema);
  }
}
