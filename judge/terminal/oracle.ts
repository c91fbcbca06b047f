import { errorAtLine } from "#core/judging/grading.ts";
import { answerIn, firstDifference, type Compared } from "#core/judging/printed-answer.ts";
import { linesIn, MAX_TYPED_CHARACTERS } from "#core/judging/transcript.ts";
import { readTranscript } from "#core/kinds/console/pasted.ts";
import { shrinkTyped } from "#core/kinds/console/shrink.ts";
import type { Message } from "#core/messages/message.ts";
import { hasWrittenAnswers } from "#core/problems/no-reference.ts";
import type { Test } from "#core/problems/problem.ts";
import { surroundingsOf } from "#core/problems/surroundings.ts";
import type { Sandboxes } from "../backends/sandboxes.ts";
import type { TerminalResult, TerminalRun } from "../exec/processes/terminal.ts";
import { Uncompilable } from "../exec/sandbox/session.ts";
import { SnippetMisfit } from "../exec/toolchains/snippets.ts";
import { ToolFailure } from "../grading/tool-failure.ts";
import {
  ORACLE_TIME_FACTOR,
  type Answered,
  type SolveOptions,
  type Oracle,
  type TestlessProblem,
} from "../oracle/oracle.ts";
import { Tools } from "../oracle/tools.ts";
import {
  answerOf,
  describeDifference,
  endingOf,
  INPUT_RAN_OUT,
  runFor,
  screenOf,
} from "./results.ts";
import { terminalRunner } from "./runner.ts";

/** Of a problem whose answer is what the reference prints. */
export function terminalOracle(
  sandboxes: Sandboxes,
  problem: TestlessProblem,
  compared: Compared,
): Oracle {
  const { manifest, reference, hash } = problem;
  const tools = new Tools(sandboxes, problem);

  async function* runReference(runs: TerminalRun[]): AsyncIterable<TerminalResult> {
    if (runs.length === 0) return;
    const limits = { ...manifest.limits, timeMs: manifest.limits.timeMs * ORACLE_TIME_FACTOR };
    const spec = { ...reference, ...surroundingsOf(problem), limits };
    await using terminal = sandboxes.atTerminal(spec, { id: `${hash} reference` });
    try {
      yield* terminal.run(runs);
    } catch (error) {
      if (!(error instanceof Uncompilable)) throw error;
      const snippet = error instanceof SnippetMisfit ? error.snippet : undefined;
      const index =
        snippet === undefined ? undefined : runs.findIndex(({ code }) => code === snippet);
      throw referenceFailure(error.reason ?? { key: "judge.compilerGaveUp" }, error.error, index);
    }
  }

  async function solve(
    inputs: string[],
    { mayFail, shrunkFrom }: SolveOptions = {},
  ): Promise<(Answered | undefined)[]> {
    if (hasWrittenAnswers(problem)) return inputs.map(() => undefined);
    const model = mayFail && shrunkFrom !== undefined ? runFor(shrunkFrom) : undefined;
    const [modelRan] = model ? await Array.fromAsync(runReference([model])) : [];
    const runs = inputs.map(runFor);
    const answers: (Answered | undefined)[] = [];
    for await (const ran of runReference(runs)) {
      const run = runs[answers.length] as TerminalRun;
      const failure = endingOf(ran, run, manifest.limits);
      if (failure && !mayFail)
        throw referenceFailure(failure.message, failure.error, answers.length);
      // With a line too few, a reference in C goes on as if it had read something.
      const isMisread = model && modelRan && fitOf(ran, run) !== fitOf(modelRan, model);
      const { text, transcript } = answerOf(ran, run, compared);
      answers.push(
        failure || isMisread ? undefined : { expected: JSON.stringify(text), transcript },
      );
    }
    return answers;
  }

  return {
    async validate(inputs) {
      const complaints = await tools.validate(inputs);
      return inputs.map((input, index) => excessIn(runFor(input)) ?? complaints[index]);
    },
    generate: (requests) => tools.generate(requests),
    shrink: (input) =>
      tools.shrink(input, (given) =>
        shrinkTyped(runFor(input).stdin).map((stdin) => ({ ...given, stdin })),
      ),
    solve,
    checkAnswers(tests, sources, refuse) {
      for (const [index, test] of tests.entries()) {
        const reason = disagreement(test, sources[index]?.expected, compared);
        if (reason) refuse(index, reason);
      }
      return Promise.resolve();
    },
    runnerFor(program, timeMs) {
      const hurried = { ...manifest, limits: { ...manifest.limits, timeMs } };
      return terminalRunner(sandboxes, { ...problem, manifest: hurried }, program, compared);
    },
  };
}

/** Whether it asked for fewer lines than there are, for just those, or for more. */
function fitOf({ asks }: TerminalResult, { stdin }: TerminalRun): number {
  return Math.sign(asks.length - linesIn(stdin).length);
}

function excessIn({ stdin: { length } }: TerminalRun): Message | undefined {
  const params = { name: "stdin", length, limit: MAX_TYPED_CHARACTERS };
  return length > MAX_TYPED_CHARACTERS ? { key: "judge.tooLong", params } : undefined;
}

function referenceFailure(
  message: Message,
  error?: TerminalResult["error"],
  index?: number,
): ToolFailure {
  if (error && message.key.startsWith("snippet.")) {
    const params = { reason: message, text: error.text };
    return new ToolFailure("reference", { key: "snippet.withError", params }, index);
  }
  const cause = error && message.key !== INPUT_RAN_OUT ? errorAtLine(error) : message;
  return new ToolFailure("reference", cause, index);
}

/** An author may write the answer as a transcript, marked or not, or with the reference's prompts. */
function disagreement(
  { expected, transcript = [] }: Test,
  json: string | undefined,
  compared: Compared,
): Message | undefined {
  if (json === undefined) return undefined;
  const written: unknown = JSON.parse(json);
  if (typeof written !== "string") return { key: "terminal.expectedNotText" };
  const answer = JSON.parse(expected) as string;
  if (!firstDifference(answer, written, compared)) return undefined;
  const difference = firstDifference(answer, answerIn(readTranscript(written), compared), compared);
  if (!difference) return undefined;
  const forms = [
    screenOf(transcript, { echo: true }),
    screenOf(transcript, { echo: false }),
    answerIn(transcript, { prompts: true }),
  ];
  if (forms.some((form) => form && !firstDifference(form, written, compared))) return undefined;
  return { key: "terminal.referenceDisagrees", params: { reason: describeDifference(difference) } };
}
