import { execFile } from "node:child_process";
import path from "node:path";
import { promisify } from "node:util";
import type { ProgramError } from "#core/judging/grading.ts";
import type { Limits } from "#core/problems/manifest.ts";
import { IN_FOLDER, OUT_FOLDER, type Execute } from "../sandbox/box-protocol.ts";
import type { Launch } from "../sandbox/runtime.ts";
import { OVERTIME, SECOND_TRIES, Uncompilable } from "../sandbox/session.ts";
import { currentTurn, outlastsSlice } from "../sandbox/turn.ts";
import type { Box, Report } from "./box.ts";
import type { Boxes } from "./boxes.ts";
import type {
  Executable,
  Interaction,
  Run,
  RunResult,
  SourceFile,
  Validation,
  ValidationResult,
  WorkingFolder,
} from "./execution.ts";
import { feedbackOf, resultOf } from "./results.ts";
import { removeFolder } from "./scratch.ts";
import type { TerminalRun } from "./terminal.ts";

/** How to run a program that is ready. */
export interface Built {
  launch: (inFolder: string) => Launch;
  command(limits: Limits): string[];
  environment(limits: Limits): Record<string, string>;
  /** What its runtime takes for itself. */
  extraMemoryMb: number;
  /** Only under a sanitizer: what that reserves. */
  reservedMb?: number;
  /** What its global arrays would take, were all of them used. */
  staticMb?: number;
  explain: (logEnd: string) => ProgramError | undefined;
}

interface Plan
  extends
    Partial<Pick<Execute, "stdin" | "stdout" | "answerFd" | "mayHangUp" | "terminal">>,
    WorkingFolder {
  limits: Limits;
  sleepMs?: number;
  /** In place of both the time limit and `sleepMs`. */
  sliceMs?: number;
  args?: string[];
  seed?: number;
  given: SourceFile[];
}

interface TimedRun<Result> {
  result: Result;
  endedAt: number;
  /** It was stopped at the end of its slice, and so shows nothing. */
  isVoid: boolean;
  /** Whether a busy machine could be to blame. */
  doubtful: boolean;
}

type Collector<Extra> = (box: Box, report: Report) => Extra | Promise<Extra>;

const CHECK_LIMITS = { timeMs: 3000, memoryMb: 256, outputKb: 64 };
const WORK = "work";
const SLEEP_MARGIN_MS = 500;
const SANITIZER_MB = 128;

export class BoxedProgram implements Executable {
  private readonly boxes: Boxes;
  private readonly built: Built;
  private readonly release: () => void;
  private readonly idle: Box[] = [];
  private readonly turn = currentTurn();
  private readonly closesAtTurnEnd = this.turn?.onEnd(
    () => void this.closeIdle().catch(() => undefined),
  );
  private secondTries = SECOND_TRIES;

  constructor(boxes: Boxes, built: Built, release: () => void) {
    this.boxes = boxes;
    this.built = built;
    this.release = release;
  }

  /** For a runner that compiles by itself, and does no more when there is no input. */
  async checked(): Promise<this> {
    try {
      const { ending, error } = await this.withSecondTry(
        { limits: CHECK_LIMITS, given: [] },
        () => ({}),
      );
      if (ending.kind === "exited" && ending.code === 0) return this;
      throw new Uncompilable(error);
    } catch (error) {
      await this[Symbol.asyncDispose]();
      throw error;
    }
  }

  run({ input, output, ...rest }: Run): Promise<RunResult> {
    const given = [{ name: "stdin", path: input }];
    return this.withSecondTry({ ...rest, given, stdin: "stdin" }, async (box, { answer }) => {
      if (output !== undefined) await box.save(answer, output);
      return {};
    });
  }

  /** For a function's harness, which answers on descriptor 3. */
  call(
    input: Uint8Array,
    limits: Limits,
    folder?: WorkingFolder,
  ): Promise<RunResult & { answer: Buffer }> {
    const given = [{ name: "stdin", content: input }];
    const plan: Plan = { ...folder, limits, given, stdin: "stdin", answerFd: 3 };
    return this.withSecondTry(plan, (box, { answer }) => ({ answer: box.read(answer) }));
  }

  /** For one that was built for a terminal. `asks` count bytes of the answer. */
  typeInto(
    { stdin, stopsForInput = false, seed, args }: TerminalRun,
    setting: Omit<Run, "input">,
  ): Promise<RunResult & { answer: Buffer; asks: number[]; awaitsInput: boolean }> {
    const given = [{ name: "stdin", content: stdin }];
    const plan = { ...setting, given, stdin: "stdin", terminal: { stopsForInput }, seed, args };
    return this.withSecondTry(plan, (box, { answer, asks = [], awaitsInput = false }) => ({
      answer: box.read(answer),
      asks,
      awaitsInput,
    }));
  }

  validate({ output, ...validation }: Validation & { output: string }): Promise<ValidationResult> {
    const plan = validatorPlan(validation, [{ name: "stdin", path: output }]);
    return this.withSecondTry({ ...plan, stdin: "stdin" }, feedbackOf);
  }

  async interact(
    run: Omit<Run, "input" | "output">,
    validator: Executable,
    validation: Validation,
  ): Promise<Interaction> {
    if (!(validator instanceof BoxedProgram)) throw new TypeError("Not a compiled validator");
    // It is given no slice, as either side's sleep may be the other's fault.
    if (this.turn?.isShort || this.turn?.isOver()) await this.turn.makeWay();
    const patienceMs = 2 * run.limits.timeMs + 2000;
    const first = await this.converse(run, validator, validation, patienceMs);
    if (!first.doubtful || this.secondTries-- <= 0) return first.interaction;
    const longerMs = 5 * patienceMs + validation.limits.timeMs;
    return (await this.converse(run, validator, validation, longerMs)).interaction;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.closesAtTurnEnd?.[Symbol.dispose]();
    await this.closeIdle();
    this.release();
  }

  private async closeIdle(): Promise<void> {
    await Promise.all(this.idle.splice(0).map((box) => box[Symbol.asyncDispose]()));
  }

  private async converse(
    run: Omit<Run, "input" | "output">,
    peer: BoxedProgram,
    validation: Validation,
    sleepMs: number,
  ): Promise<{ interaction: Interaction; doubtful: boolean }> {
    await using held = new AsyncDisposableStack();
    const folder = held.adopt(this.boxes.newFolder(), removeFolder);
    const fifos = ["asks", "tells"].map((name) => ({ name, path: path.join(folder, name) }));
    await promisify(execFile)("mkfifo", ["asks", "tells"], { cwd: folder });

    const own = { ...run, given: fifos, sleepMs };
    // Later than the submission, which is blamed when each waits for the other.
    const peers = { ...validatorPlan(validation, fifos), sleepMs: 1.25 * sleepMs };
    const [ours, theirs] = await Promise.all([
      this.attempt({ ...own, stdin: "tells", stdout: "asks" }, () => ({})),
      peer.attempt({ ...peers, stdin: "asks", stdout: "tells", mayHangUp: true }, feedbackOf),
    ]);
    const [submission, validator] = [ours.result, theirs.result];
    const stalled = submission.ending.kind === "wall" || validator.ending.kind === "wall";
    // One that worked hard may only have kept the other waiting.
    const busy = submission.cpuMs + validator.cpuMs > sleepMs / 10;
    const submissionFirst = ours.endedAt <= theirs.endedAt;
    const blamed = validator.ending.kind === "wall" && !submissionFirst;
    return {
      doubtful: stalled ? busy : ours.doubtful,
      interaction: {
        submission: { ...submission, ...(blamed && { ending: { kind: "wall" } }) },
        validator,
        firstToEnd: submissionFirst || blamed ? "submission" : "validator",
      },
    };
  }

  private async withSecondTry<Extra>(
    plan: Plan,
    collect: Collector<Extra>,
  ): Promise<RunResult & Extra> {
    const first = await this.inTurns(plan, collect);
    const again = first.doubtful && this.secondTries-- > 0;
    return (again ? await this.inTurns(plan, collect) : first).result;
  }

  private async inTurns<Extra>(
    plan: Plan,
    collect: Collector<Extra>,
  ): Promise<TimedRun<RunResult & Extra>> {
    const { turn } = this;
    if (turn?.isOver()) await turn.makeWay();
    for (;;) {
      const run = await this.attempt(
        { ...plan, sliceMs: turn?.sliceOf(plan.limits.timeMs) },
        collect,
      );
      turn?.charge(run.result.cpuMs);
      if (!run.isVoid) return run;
      await turn?.outgrow();
    }
  }

  private async attempt<Extra>(
    {
      limits,
      args = [],
      given,
      files = [],
      isWritable,
      sleepMs,
      sliceMs,
      seed,
      answerFd = 1,
      ...streams
    }: Plan,
    collect: Collector<Extra>,
  ): Promise<TimedRun<RunResult & Extra>> {
    const { built } = this;
    const timeMs = Math.ceil(limits.timeMs * OVERTIME);
    const request = {
      ...streams,
      answerFd,
      isSliced: sliceMs !== undefined,
      command: [...built.command(limits), ...args],
      environment: {
        ...built.environment(limits),
        ...(seed !== undefined && { MIZAN_SEED: String(seed) }),
      },
      workingFolder: files.length > 0 ? `${IN_FOLDER}/${WORK}` : "/tmp",
      worksInCopy: files.length > 0 && isWritable,
      limits: {
        timeMs: sliceMs ?? timeMs,
        sleepMs: sliceMs ?? sleepMs ?? timeMs + SLEEP_MARGIN_MS,
        memoryMb: limits.memoryMb + built.extraMemoryMb,
        outputKb: limits.outputKb,
        ...(built.reservedMb !== undefined && sanitizerLimits(limits, built.reservedMb)),
      },
    };
    // With a peer it keeps its priority, or its wait for a CPU would count as the other's sleep.
    const isLowPriority = this.turn?.isShort === false && streams.stdout === undefined;
    const box = this.idle.pop() ?? this.boxes.start(built.launch, isLowPriority);
    let reusable = false;
    try {
      const report = await box.execute(request, [...given, ...inWorkingFolder(files)]);
      const extra = await collect(box, report);
      reusable = box.alive;
      const { result, doubtful } = resultOf(report, limits, built);
      const isVoid = sliceMs !== undefined && outlastsSlice(report.ending);
      return { result: { ...result, ...extra }, endedAt: report.endedAt, isVoid, doubtful };
    } finally {
      if (reusable) this.idle.push(box);
      else await box[Symbol.asyncDispose]();
    }
  }
}

/** The stack is as large as ever, but overflows before the memory runs out, so that it is reported. */
function sanitizerLimits({ memoryMb }: Limits, reservedMb: number): Partial<Execute["limits"]> {
  return { stackMb: memoryMb, memoryMb: Math.ceil(1.25 * memoryMb) + SANITIZER_MB, reservedMb };
}

function inWorkingFolder(files: SourceFile[]): SourceFile[] {
  return files.map((file) => ({ ...file, name: `${WORK}/${file.name}` }));
}

function validatorPlan(
  { input, answer, args = [], ...rest }: Validation,
  streams: SourceFile[],
): Plan {
  return {
    ...rest,
    args: [`${IN_FOLDER}/input`, `${IN_FOLDER}/answer`, `${OUT_FOLDER}/`, ...args],
    given: [{ name: "input", path: input }, { name: "answer", path: answer }, ...streams],
  };
}
