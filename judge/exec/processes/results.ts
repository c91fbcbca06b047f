import { constants } from "node:os";
import type { ProgramError } from "#core/judging/grading.ts";
import type { Limits } from "#core/problems/manifest.ts";
import { errorSchema, KEPT_OUTPUT_CHARS, readable } from "../sandbox/protocol.ts";
import type { Box, Report } from "./box.ts";
import type { RunEnding, RunResult, ValidationResult } from "./execution.ts";

const FEEDBACK_BYTES = 64 * 1024;
const MAX_FEEDBACK_FILES = 100;
/** The kernel may refuse to load a larger program, and then only ends it with a fault. */
const SURELY_LOADED_MB = 2048;
const OUT_OF_MEMORY =
  /bad_alloc|OutOfMemoryError|^MemoryError|: out of memory|memory allocation of \d+ bytes failed/m;

/** `doubtful` says whether a busy machine could be to blame. */
export function resultOf(
  { ending: reported, logEnd, cpuMs, memoryKb, log }: Report,
  limits: Limits,
  {
    explain,
    staticMb = 0,
  }: { explain: (logEnd: string) => ProgramError | undefined; staticMb?: number },
): { result: RunResult; doubtful: boolean } {
  const failed = logEnd !== "" && (reported.kind === "exited" || reported.kind === "crashed");
  const faulted = reported.kind === "crashed" && reported.signal === constants.signals.SIGSEGV;
  const isUnloadable = faulted && staticMb > Math.max(limits.memoryMb, SURELY_LOADED_MB);
  const starved = isUnloadable || (failed && OUT_OF_MEMORY.test(logEnd));
  const ending: RunEnding = starved ? { kind: "memory" } : reported;
  const overtime = cpuMs > limits.timeMs && ending.kind !== "memory" && ending.kind !== "output";
  const killed = ending.kind === "crashed" && ending.signal === constants.signals.SIGKILL;
  const error = failed && !starved && !overtime ? explain(logEnd) : undefined;
  return {
    result: {
      ending: overtime ? { kind: "time" } : ending,
      cpuMs: Math.round(cpuMs * 10) / 10,
      memoryKb,
      log: readable(log, KEPT_OUTPUT_CHARS),
      ...(error && { error: errorSchema.parse(error) }),
    },
    doubtful: killed || ending.kind === "wall" || (overtime && ending.kind !== "time"),
  };
}

export function feedbackOf(box: Box, { files }: Report): Pick<ValidationResult, "feedback"> {
  const texts = files
    .slice(0, MAX_FEEDBACK_FILES)
    .map(({ name, start, bytes }): [string, string] => {
      const content = box.read({ start, bytes: Math.min(bytes, FEEDBACK_BYTES) });
      return [name, readable(String(content), FEEDBACK_BYTES)];
    });
  return { feedback: Object.fromEntries(texts) };
}
