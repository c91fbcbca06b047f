import { firstFailure } from "#core/judging/grading.ts";
import type { StdioVersion } from "#core/kinds/stdio/task.ts";
import { formatMessage } from "#core/messages/format.ts";
import type { Message } from "#core/messages/message.ts";
import { PackageCheck, type Judge, type SubmissionCheck } from "#judge";
import { showProgress } from "./progress.ts";
import type { ProblemReport, SolutionReport } from "./report-verified.ts";
import { explanation } from "./text.ts";

/** Checks a package's inputs, settles its time limit, and holds each submission to its label. */
export async function verifyPackage(
  judge: Judge,
  built: StdioVersion,
  noted: Message[],
): Promise<ProblemReport> {
  const check = new PackageCheck(judge, built, { onProgress: showProgress });
  await check.checkValidators();
  await check.settleTimeLimit();
  const solutions = (await check.checkSubmissions()).map((one) => reportOf(one, built));
  await check.chooseReference();
  const inWords = (messages: Message[]): string[] =>
    messages.map((one) => formatMessage(one, "en"));
  const invalid = inWords(check.faults);
  return {
    problem: built.slug,
    ok: invalid.length === 0 && solutions.every(({ ok }) => ok),
    solutions,
    message: invalid.length > 0 ? invalid.join(" ") : undefined,
    timeLimitMs: check.version.manifest.limits.timeMs,
    warnings: inWords([...noted, ...check.warnings]),
  };
}

function reportOf(
  { path, label, ok, grading, failure, missed }: SubmissionCheck,
  problem: StdioVersion,
): SolutionReport {
  const expected = label.replace("run_time_error", "runtime_error");
  const report = {
    path,
    expected,
    verdict: grading?.verdict ?? null,
    ok,
    score: grading?.score?.points,
  };
  if (ok) return report;
  const failed = grading && firstFailure(grading);
  const parts = [
    failure && formatMessage(failure, "en"),
    missed && formatMessage(missed, "en"),
    failed && `Test ${failed.name}.`,
    grading && explanation(failed ?? grading, problem),
    failed?.staffNote,
    grading?.verdict === "accepted" &&
      `Its slowest test took ${Math.max(...grading.tests.map(({ cpuMs }) => Math.round(cpuMs)))} ms.`,
  ];
  return { ...report, message: parts.filter(Boolean).join(" ") };
}
