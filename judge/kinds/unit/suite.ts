import { randomUUID } from "node:crypto";
import type { z } from "zod";
import type { Program } from "#core/judging/program.ts";
import type { UnitTask } from "#core/kinds/unit/task.ts";
import { Refusal } from "#core/messages/refusal.ts";
import type { ProblemSource, Visibility } from "#core/problems/problem.ts";
import { surroundingsOf } from "#core/problems/surroundings.ts";
import { parseUntrusted, type CallSpec, type Outcome } from "../../exec/sandbox/protocol.ts";
import type { Callable } from "../../exec/sandbox/session.ts";
import {
  foundSchema,
  ranSchema,
  type Found,
  type Ran,
  type UnitRequest,
} from "../../exec/sandbox/unit-tests.ts";
import { checkedSource } from "../../grading/source.ts";
import { frameworkFor } from "./framework.ts";

/** A test's input. */
export interface TestPlace {
  file: string;
  test: string;
}

/** Without a report, the request broke a limit or the program ended it. */
export type Reported<Report> = Outcome & { report?: Report };

/** A program in a sandbox, with the test files of one visibility. */
export class Suite implements Disposable {
  private readonly session: Callable;

  constructor(
    problem: ProblemSource<UnitTask>,
    program: Program,
    visibility: Visibility,
    sandbox: (spec: CallSpec) => Callable,
  ) {
    const { module, testFiles } = problem.task;
    const framework = frameworkFor(problem.task, program.language);
    if ("key" in framework) throw new Refusal("invalid", framework);
    const spec = {
      ...surroundingsOf(problem),
      language: program.language,
      source: checkedSource(program),
      functionName: module,
      parameters: [],
      limits: problem.manifest.limits,
      unit: { module, files: { ...testFiles.visible, ...testFiles[visibility] } },
    };
    this.session = framework.open(spec, sandbox);
  }

  async *find(files: string[]): AsyncGenerator<Reported<Found>> {
    for await (const outcome of this.ask(files.map((file) => ({ file })))) {
      yield { ...outcome, report: reportIn(outcome, foundSchema) };
    }
  }

  async *run(places: TestPlace[]): AsyncGenerator<Reported<Ran>> {
    const requests = places.map((place) => ({ ...place, token: randomUUID() }));
    let done = 0;
    for await (const outcome of this.ask(requests)) {
      const { token } = requests[done++] ?? {};
      const report = reportIn(outcome, ranSchema);
      const isForged = report && "passed" in report && report.passed !== token;
      yield { ...outcome, report: isForged ? undefined : report };
    }
  }

  /** Takes over the other's sandbox, if it can. That must hold no file that this one lacks. */
  follow(earlier: Suite): void {
    this.session.follow?.(earlier.session);
  }

  [Symbol.dispose](): void {
    this.session[Symbol.dispose]();
  }

  private ask(requests: UnitRequest[]): AsyncGenerator<Outcome> {
    return this.session.run(requests.map((request) => JSON.stringify(request)));
  }
}

function reportIn<Report>({ ending }: Outcome, schema: z.ZodType<Report>): Report | undefined {
  return ending.kind === "returned" ? parseUntrusted(schema, ending.json) : undefined;
}
