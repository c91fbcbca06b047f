import type { PackagedProgram, StdioVersion, ValidatorTest } from "#core/kinds/stdio/task.ts";
import type { Message } from "#core/messages/message.ts";
import { isRefusal } from "#core/messages/refusal.ts";
import type { TestFiles } from "#core/problems/test-files.ts";
import { isToolFailure } from "../grading/tool-failure.ts";
import type { Judge } from "../judge.ts";
import type { Run } from "./turns.ts";

const INPUTS_PER_JOB = 25;

type Input = Pick<ValidatorTest, "name" | "files">;

/** Holds a package's data to its validators, and its validators to the data that tests them. */
export class ValidatorCheck {
  readonly faults: Message[] = [];
  readonly warnings: Message[] = [];
  private readonly judge: Judge;
  private readonly version: StdioVersion;
  private readonly run: Run;

  constructor(judge: Judge, version: StdioVersion, run: Run) {
    this.judge = judge;
    this.version = version;
    this.run = run;
  }

  /** Returns the input validators that work. Any other would refuse each input of a learner's. */
  async checkInputs(onProgress: (done: number, total: number) => void): Promise<PackagedProgram[]> {
    const { inputValidators, validatorTests = [] } = this.version.task;
    const valid = distinct([
      ...this.version.tests,
      ...validatorTests.filter(({ output }) => output),
    ]);
    const invalid = validatorTests.filter(({ output }) => !output);
    const inputs = [...valid, ...invalid];
    const working: PackagedProgram[] = [];
    const caught = new Set<Input>();
    for (const [index, validator] of inputValidators.entries()) {
      const objections = await this.objectionsOf(validator, inputs, (done) =>
        onProgress(index * inputs.length + done, inputValidators.length * inputs.length),
      );
      if (!objections) continue;
      const refused = valid.flatMap(({ name }, at) =>
        objections[at] === undefined ? [] : { name, objection: objections[at] },
      );
      const params = { path: validator.path, ...refused[0], others: refused.length - 1 };
      if (refused.length === valid.length) {
        this.faults.push({ key: "judge.validatorRefusesAll", params });
        continue;
      }
      if (refused.length > 0) this.faults.push({ key: "judge.testsInvalid", params });
      for (const [at, input] of inputs.entries())
        if (objections[at] !== undefined) caught.add(input);
      working.push(validator);
    }
    // A validator that was skipped might have refused them.
    const list = working.length === inputValidators.length ? this.faults : this.warnings;
    const [passed, ...others] = invalid.filter((input) => !caught.has(input));
    if (passed)
      list.push({
        key: "judge.invalidInputPasses",
        params: { name: passed.name, others: others.length },
      });
    return working;
  }

  async checkOutputs(): Promise<void> {
    const { task, tests } = this.version;
    for (const test of task.validatorTests ?? []) {
      const key = test.isValid ? "judge.validOutputFails" : "judge.invalidOutputPasses";
      this.faults.push(...(await this.misjudged(test, key)));
    }
    if (task.format === "legacy" || task.isInteractive || task.outputValidators.length === 0)
      return;
    // Only a warning, as an export may come from the legacy format, which has no such rule.
    for (const { name, visibility, files } of tests) {
      const isReplaced = task.samples.some((shown) => shown.name === name && shown.output);
      if (visibility === "hidden" || !files || isReplaced) continue;
      const test = { name, files, output: files.answer, isValid: true };
      this.warnings.push(...(await this.misjudged(test, "judge.sampleAnswerFails")));
    }
  }

  private async misjudged(
    { name, files, output, isValid }: ValidatorTest,
    key: string,
  ): Promise<Message[]> {
    if (!output) return [];
    try {
      const ruling = await this.run(() => this.judge.validateOutput(this.version, files, output));
      if ((ruling.verdict === "accepted") === isValid) return [];
      return [{ key, params: { name, objection: ruling.staffNote ?? ruling.message ?? "" } }];
    } catch (error) {
      if (!isToolFailure(error)) throw error;
      return [{ key: "judge.inTest", params: { name, reason: error.reason } }];
    }
  }

  /** Undefined if it can't be run. Only a language that this judge lacks excuses that. */
  private async objectionsOf(
    validator: PackagedProgram,
    inputs: Input[],
    onProgress: (done: number) => void,
  ): Promise<(string | undefined)[] | undefined> {
    const objections: (string | undefined)[] = [];
    try {
      for (let at = 0; at < inputs.length; at += INPUTS_PER_JOB) {
        const some = inputs.slice(at, at + INPUTS_PER_JOB).map(({ files }) => files);
        objections.push(
          ...(await this.run(() => this.judge.validateInputs(this.version, validator, some))),
        );
        onProgress(objections.length);
      }
      return objections;
    } catch (error) {
      if (!isRefusal(error)) throw error;
      (error.kind === "unavailable" ? this.warnings : this.faults).push({
        key: "judge.validatorDropped",
        params: { path: validator.path, cause: error.reason },
      });
      return undefined;
    }
  }
}

function distinct(tests: { name: string; files?: TestFiles }[]): Input[] {
  const inputs = tests.flatMap(({ name, files }) => (files ? { name, files } : []));
  const keyOf = ({ input, inputArgs, args, beside }: TestFiles): string =>
    JSON.stringify([input.sha256, inputArgs, args, beside]);
  return [...new Map(inputs.map((input) => [keyOf(input.files), input])).values()];
}
