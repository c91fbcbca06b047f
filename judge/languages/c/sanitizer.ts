/** GCC's AddressSanitizer and UndefinedBehaviorSanitizer, and the C++ library's own checks. */
import path from "node:path";
import type { ProgramError } from "#core/judging/grading.ts";
import { withShortLines } from "../../exec/toolchains/diagnostics.ts";
import type { Compiler, Sanitizer } from "../../exec/toolchains/toolchain.ts";
import { explainGccCrash } from "./gcc.ts";

const FLAGS = [
  ...["-O0", "-g1", "-D_GLIBCXX_ASSERTIONS", "-fno-sanitize-recover=all"],
  // Only what can crash a program: an overflow that it survived would be blamed wrongly.
  "-fsanitize=address,bounds,null,integer-divide-by-zero,return",
  // Where the kernel places programs very randomly, one may land in the sanitizer's own memory.
  ...["-fno-pie", "-no-pie"],
];
/** Without functions' names, which in C++ are long enough to crowd out the report's start. */
const FRAMES = "stack_trace_format='frame %s:%l'";
const ENVIRONMENT = {
  // Looking for leaks takes ptrace, which a sandbox refuses.
  ASAN_OPTIONS: `detect_leaks=0 alloc_dealloc_mismatch=0 new_delete_type_mismatch=0 handle_abort=1 quarantine_size_mb=32 malloc_context_size=0 print_legend=0 ${FRAMES}`,
  UBSAN_OPTIONS: `print_stacktrace=1 ${FRAMES}`,
};
/** The sanitizer's shadow memory and heap, which it reserves and hardly touches. */
const RESERVED_MB = 40 * 1024 * 1024;
const SHOWN_FRAMES = 10;

const REPORT = /(runtime error: .*)|==ERROR: AddressSanitizer: (?:attempting )?([\w-]+)/;
const FRAME = /^frame (.+):(\d+)$/gm;

/** `locate` gives the language's compiler, with more flags. */
export function gccSanitizer(locate: (flags: string[]) => Compiler | undefined): Sanitizer {
  return {
    locate() {
      const compiler = locate(FLAGS);
      return compiler && { ...compiler, environment: ENVIRONMENT, reservedMb: RESERVED_MB };
    },
    explain,
  };
}

function explain(written: string, file: string): ProgramError | undefined {
  const logEnd = withShortLines(written);
  const found = REPORT.exec(logEnd);
  if (!found) return undefined;
  const report = logEnd.slice(found.index);
  // Later stacks tell where the memory was allocated or freed.
  const [stack = ""] = report.split("\n\n");
  const lines = [...stack.matchAll(FRAME)]
    .filter(([, name = ""]) => path.posix.basename(name) === path.posix.basename(file))
    .map(([, , line]) => Number(line))
    .filter((line, at, all) => line > 0 && line !== all[at - 1]);
  const text = found[1] ?? causeOf(found[2] ?? "", logEnd, file);
  if (lines[0] === undefined || text === undefined) return undefined;
  const rows = lines.slice(0, SHOWN_FRAMES).map((line) => `line ${line}`);
  return { text, line: lines[0], trace: rows.join("\n") };
}

function causeOf(fault: string, logEnd: string, file: string): string | undefined {
  if (fault === "ABRT")
    return /Assertion '.*' failed/.exec(logEnd)?.[0] ?? explainGccCrash(logEnd, file)?.text;
  // It is the sanitizer that could not give the memory.
  if (["out", "allocator", "requested"].includes(fault)) return undefined;
  const where = logEnd.includes("address points to the zero page") ? " on the zero page" : "";
  return `AddressSanitizer: ${fault}${where}`;
}
