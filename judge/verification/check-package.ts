import { readFile } from "node:fs/promises";
import type { Grading } from "#core/judging/grading.ts";
import { MAX_SOURCE_BYTES, syntaxOf, type Program } from "#core/judging/program.ts";
import { matchesGlob, missedExpectation, writtenExpectation } from "#core/kinds/stdio/labels.ts";
import { languagesToTry } from "#core/kinds/stdio/languages.ts";
import { STDIO_FLOORS, STDIO_LIMITS } from "#core/kinds/stdio/limits.ts";
import type { LabelledSubmission, PackagedProgram, StdioVersion } from "#core/kinds/stdio/task.ts";
import type { Message } from "#core/messages/message.ts";
import type { Test } from "#core/problems/problem.ts";
import { isToolFailure } from "../grading/tool-failure.ts";
import { hashOf } from "../hash.ts";
import type { Judge } from "../judge.ts";
import { ValidatorCheck } from "./check-validators.ts";
import { oneAtATime, sideBySide, type Run } from "./turns.ts";

/** What accepted submissions get while they are being timed. */
const TIMING_LIMIT_MS = 20_000;
const FALLBACK_LIMIT_MS = 2000;
/** A reference solution answers learners' own inputs, so a quick language is better. */
const REFERENCE_LANGUAGES = [
  "cpp",
  "c",
  "rust",
  "go",
  "python",
  "pypy",
  "javascript",
  "java",
  "typescript",
];

export interface SubmissionCheck {
  path: string;
  label: string;
  ok: boolean;
  /** Absent if it was skipped, or if a validator failed on it. */
  grading?: Grading;
  failure?: Message;
  /** Which of its author's expectations it misses. */
  missed?: Message;
}

export interface CheckOptions {
  run?: Run;
  onProgress?: (progress: { step: "inputs" | "submissions"; done: number; total: number }) => void;
}

/** Takes a package as it was read, and settles what only running its programs can. */
export class PackageCheck {
  /** Once the steps are done: with its time limit, a reference solution, and working validators. */
  version: StdioVersion;
  readonly warnings: Message[] = [];
  /** Where it breaks the format's rules, other than by a submission that misses its label. */
  readonly faults: Message[] = [];
  private readonly checked = new Map<LabelledSubmission, SubmissionCheck>();
  private readonly judge: Judge;
  private readonly run: Run;
  private readonly onProgress: CheckOptions["onProgress"];

  constructor(judge: Judge, version: StdioVersion, options: CheckOptions = {}) {
    this.judge = judge;
    this.version = version;
    this.run = options.run ?? oneAtATime();
    this.onProgress = options.onProgress;
  }

  async checkValidators(): Promise<void> {
    const check = new ValidatorCheck(this.judge, this.version, this.run);
    const inputValidators = await check.checkInputs((done, total) =>
      this.onProgress?.({ step: "inputs", done, total }),
    );
    await check.checkOutputs();
    this.faults.push(...check.faults);
    this.warnings.push(...check.warnings);
    this.change({ task: { ...this.version.task, inputValidators } });
  }

  /** The least multiple of the resolution that leaves the slowest good submission its margin. */
  async settleTimeLimit(): Promise<void> {
    const { task, manifest } = this.version;
    if (!task.timing) return;
    const withLimit = (timeMs: number): StdioVersion["manifest"] => ({
      ...manifest,
      limits: { ...manifest.limits, timeMs },
    });
    const { multiplier, resolutionMs } = task.timing;
    const times: number[] = [];
    for (const submission of task.submissions.filter(({ setsTimeLimit }) => setsTimeLimit)) {
      const checkWith = (timeMs: number): Promise<SubmissionCheck> =>
        this.run(() => this.check(submission, { ...this.version, manifest: withLimit(timeMs) }));
      // After a rejection, an interactive program may spin for as long as it is allowed.
      const maySpin = task.isInteractive && submission.label !== "accepted";
      const brief = maySpin ? await checkWith(FALLBACK_LIMIT_MS) : undefined;
      const { ok, grading } = brief?.ok ? brief : await checkWith(TIMING_LIMIT_MS);
      const timed = grading?.tests.filter(({ verdict }) => !maySpin || verdict === "accepted");
      if (ok && timed?.length) times.push(Math.max(...timed.map(({ cpuMs }) => cpuMs)));
    }
    for (const submission of task.submissions)
      times.push(
        ...(await this.partTimes(submission, {
          ...this.version,
          manifest: withLimit(TIMING_LIMIT_MS),
        })),
      );
    const steps = Math.max(1, Math.ceil((Math.max(...times) * multiplier) / resolutionMs));
    const derived = Math.min(
      Math.max(steps * resolutionMs, STDIO_FLOORS.timeMs),
      STDIO_LIMITS.timeMs,
    );
    const timeMs = times.length > 0 ? derived : FALLBACK_LIMIT_MS;
    if (times.length === 0)
      this.warnings.push({ key: "judge.timeLimitAssumed", params: { seconds: timeMs / 1000 } });
    this.change({ manifest: withLimit(timeMs), task: { ...task, timing: undefined } });
  }

  /** Every submission of the package, by path. */
  async checkSubmissions(): Promise<SubmissionCheck[]> {
    const { submissions, unjudged } = this.version.task;
    const unchecked = submissions.filter((submission) => !this.checked.has(submission));
    await sideBySide(this.run, unchecked, (submission) => this.check(submission, this.version));
    // The reference is chosen in this order, so it must not depend on which ended first.
    for (const submission of unchecked) {
      const check = this.checked.get(submission);
      this.checked.delete(submission);
      if (check) this.checked.set(submission, check);
    }
    const all = [...this.checked.values(), ...unjudged.map((one) => ({ ...one, ok: true }))];
    return all.sort((a, b) => (a.path < b.path ? -1 : 1));
  }

  /** One of the accepted submissions, which is also accepted when a learner sends it. */
  async chooseReference(): Promise<void> {
    const { languages } = this.version;
    const good = [...this.checked].flatMap(([submission, { grading }]) =>
      submission.label === "accepted" && grading?.verdict === "accepted" ? submission : [],
    );
    const misses: Message[] = [];
    for (const language of REFERENCE_LANGUAGES) {
      if (languages?.includes(syntaxOf(language)) === false) continue;
      for (const submission of good.filter((one) => this.languageFor(one) === language)) {
        const [file, second] = Object.values(submission.files);
        if (!file || second || file.bytes > MAX_SOURCE_BYTES) continue;
        const bytes = await readFile(await this.judge.files.pathOf(file));
        const source = String(bytes)
          .replace(/^\uFEFF/, "")
          .replace(/\r\n?/g, "\n");
        const reference: Program = { language, source };
        // Its own judging differed from a learner's in nothing else.
        const isAsJudged = submission.entry === undefined && bytes.equals(Buffer.from(source));
        if (
          isAsJudged ||
          (await this.tryToGrade(this.version, reference))?.verdict === "accepted"
        ) {
          this.change({ reference });
          return;
        }
        misses.push({ key: "judge.failsAsSent", params: { path: submission.path } });
      }
    }
    this.faults.push(...misses);
    if (good.length === 0 || misses.length > 0) return;
    // A program of several files is good by the format, and can be joined into one.
    const areFolders = good.every(({ files }) => Object.keys(files).length > 1);
    (areFolders ? this.warnings : this.faults).push({ key: "judge.noneCanBeSent" });
  }

  /** Its times on the only tests that it must pass in time. */
  private async partTimes(
    submission: LabelledSubmission,
    version: StdioVersion,
  ): Promise<number[]> {
    const { timedOn = [] } = submission;
    const tests = version.tests.filter(({ name }) =>
      timedOn.some((glob) => matchesGlob(glob, name)),
    );
    const language = this.languageFor(submission);
    if (!language || tests.length === 0) return [];
    const grading = await this.tryToGrade(version, { ...submission, language }, tests);
    return (
      grading?.tests.flatMap(({ verdict, cpuMs }) =>
        verdict === "time_limit_exceeded" ? [] : cpuMs,
      ) ?? []
    );
  }

  /** Undefined if a validator fails on it. */
  private async tryToGrade(
    version: StdioVersion,
    program: Program | PackagedProgram,
    tests?: Test[],
  ): Promise<Grading | undefined> {
    try {
      return await this.run(() => this.judge.grade(version, program, { tests }));
    } catch (error) {
      if (isToolFailure(error)) return undefined;
      throw error;
    }
  }

  /** Call it in a turn. */
  private async check(
    submission: LabelledSubmission,
    version: StdioVersion,
  ): Promise<SubmissionCheck> {
    const { path, label, expectations } = submission;
    const check: SubmissionCheck = { path, label, ok: true };
    const language = this.languageFor(submission);
    // Stopping early could hide the very results that detailed expectations speak of.
    const exhaustive = expectations.length > 1;
    try {
      if (language) {
        check.grading = await this.judge.grade(
          version,
          { ...submission, language },
          { exhaustive },
        );
        const missed = await missedExpectation(version, submission, check.grading);
        check.ok = !missed;
        const { verdict } = check.grading;
        // Then the verdict says it all.
        const isPlain = verdict === "compile_error" || (label === "accepted" && verdict !== label);
        if (missed && !isPlain && !submission.mayNotCompile) {
          const params = { expectation: writtenExpectation(missed) };
          check.missed = { key: "judge.expectationMissed", params };
        }
      } else
        this.warnings.push({
          key: "judge.submissionForeign",
          params: { path, foreign: submission.language },
        });
    } catch (error) {
      if (!isToolFailure(error)) throw error;
      Object.assign(check, { ok: false, failure: error.reason });
    }
    this.checked.set(submission, check);
    this.onProgress?.({
      step: "submissions",
      done: this.checked.size,
      total: version.task.submissions.length,
    });
    return check;
  }

  private languageFor({ language }: PackagedProgram): string | undefined {
    const on = this.judge.languagesFor("programs").filter(({ unavailable }) => !unavailable);
    return languagesToTry(language).find((choice) => on.some(({ id }) => id === choice));
  }

  private change(parts: Partial<StdioVersion>): void {
    const changed = { ...this.version, ...parts };
    this.version = { ...changed, hash: hashOf(changed) };
  }
}
