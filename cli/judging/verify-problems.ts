import path from "node:path";
import { firstFailure } from "#core/judging/grading.ts";
import { isStdio } from "#core/kinds/stdio/task.ts";
import { formatMessage } from "#core/messages/format.ts";
import { isRefusal } from "#core/messages/refusal.ts";
import type { ProblemVersion } from "#core/problems/problem.ts";
import {
  bundledProblemFolders,
  checkProblem,
  isToolFailure,
  readProblems,
  type Collection,
  type Judge,
  type ReadProblem,
  type SolutionCheck,
} from "#judge";
import { noticesOf } from "#server/authoring/notices.ts";
import { problemFolder } from "./problem-folder.ts";
import { showStatus } from "./progress.ts";
import { asText, type ProblemReport, type SolutionReport } from "./report-verified.ts";
import { startOwnJudge } from "./start-own-judge.ts";
import { analyse } from "./strength.ts";
import { explanation, inWords, printable, verdictText } from "./text.ts";
import { verifyPackage } from "./verify-package.ts";

export interface VerifyOptions {
  json?: boolean;
  strength?: boolean;
}

/** Prints a report on each problem, or on every bundled one, and says whether all are sound. */
export async function verifyProblems(names: string[], options: VerifyOptions): Promise<boolean> {
  const folders = names.length > 0 ? names.map(problemFolder) : bundledProblemFolders();
  await using judge = await startOwnJudge();
  let allSound = true;
  for (const folder of folders) {
    const outcomes: boolean[] = [];
    for await (const report of reportsOn(judge, folder, options)) {
      showStatus("");
      console.log(options.json ? JSON.stringify(report) : asText(report));
      outcomes.push(report.ok);
    }
    const sound = outcomes.filter(Boolean).length;
    if (outcomes.length > 1 && !options.json)
      console.log(`${sound} of ${outcomes.length} problems are sound`);
    allSound &&= sound === outcomes.length;
  }
  return allSound;
}

/** One for each problem that the folder or file holds, and then one for each that can't be read. */
async function* reportsOn(
  judge: Judge,
  folder: string,
  options: VerifyOptions,
): AsyncGenerator<ProblemReport> {
  let found: Collection;
  try {
    found = await readProblems(folder, judge.files);
  } catch (error) {
    if (!isRefusal(error)) throw error;
    yield unsound(path.basename(path.resolve(folder), ".zip"), error.message);
    return;
  }
  const { problems, leftOut } = found;
  for (const [index, read] of problems.entries()) {
    showStatus(`Verifying ${read.source.slug}: ${index + 1} of ${problems.length}`);
    yield await verify(judge, read, options);
  }
  for (const { name, reason } of leftOut)
    yield { ...unsound(printable(name), inWords(reason)), leftOut: true };
}

async function verify(
  judge: Judge,
  { source, warnings }: ReadProblem,
  options: VerifyOptions,
): Promise<ProblemReport> {
  const { slug } = source;
  try {
    const problem = await judge.build(source);
    if (!options.json) {
      for (const notice of noticesOf(judge, problem)) console.error(`${slug}: ${inWords(notice)}`);
    }
    if (isStdio(problem)) return await verifyPackage(judge, problem, warnings);
    const report = await verifySolutions(judge, problem, options);
    if (warnings.length === 0) return report;
    return { ...report, warnings: warnings.map((warning) => formatMessage(warning, "en")) };
  } catch (error) {
    if (!isRefusal(error) && !isToolFailure(error)) throw error;
    return unsound(slug, error.message);
  }
}

async function verifySolutions(
  judge: Judge,
  problem: ProblemVersion,
  options: VerifyOptions,
): Promise<ProblemReport> {
  const { slug } = problem;
  const {
    failedReference,
    generatesNothing,
    passingStarters: [language],
    solutions: checked,
  } = await checkProblem(judge, problem);
  if (failedReference) {
    const failed = firstFailure(failedReference);
    const cause = verdictText(failedReference.verdict) + (failed ? ` on test ${failed.name}` : "");
    const detail = explanation(failed ?? failedReference, problem);
    return unsound(slug, `The reference solution gets ${cause}. ${detail}`);
  }
  if (generatesNothing) return unsound(slug, inWords({ key: "errors.nothingGenerated" }));
  if (language)
    return unsound(slug, inWords({ key: "errors.starterPasses", params: { language } }));
  const solutions = checked.map((solution) => reportOf(solution, problem));
  const strength = options.strength ? await analyse(judge, problem) : undefined;
  const ok = solutions.every(({ ok }) => ok) && !strength?.holes.length;
  return { problem: slug, ok, solutions, strength };
}

function unsound(problem: string, message: string): ProblemReport {
  return { problem, ok: false, solutions: [], message };
}

function reportOf(
  { path, expected, grading }: SolutionCheck,
  problem: ProblemVersion,
): SolutionReport {
  const report = { path, expected, verdict: grading?.verdict ?? null };
  if (!grading || grading.verdict === expected) return { ...report, ok: true };
  const failed = firstFailure(grading);
  const parts = [failed && `Test ${failed.name}.`, explanation(failed ?? grading, problem)];
  return { ...report, ok: false, message: parts.filter(Boolean).join(" ") };
}
