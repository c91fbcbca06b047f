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
  startJudge,
  type Judge,
  type SolutionCheck,
} from "#judge";
import { noticesOf } from "#server/authoring/notices.ts";
import { problemFolder } from "./problem-folder.ts";
import { asText, type ProblemReport, type SolutionReport } from "./report.ts";
import { analyse } from "./strength.ts";
import { explanation, verdictText } from "./text.ts";
import { verifyPackage } from "./verify-package.ts";

export interface VerifyOptions {
  json?: boolean;
  strength?: boolean;
}

/** Prints a report on each problem, or on every bundled one, and says whether all are sound. */
export async function verifyProblems(names: string[], options: VerifyOptions): Promise<boolean> {
  const folders = names.length > 0 ? names.map(problemFolder) : bundledProblemFolders();
  await using judge = await startJudge({ slots: 1 });
  let allSound = true;
  for (const folder of folders) {
    const report = await verify(judge, folder, options);
    console.log(options.json ? JSON.stringify(report) : asText(report));
    allSound &&= report.ok;
  }
  return allSound;
}

async function verify(
  judge: Judge,
  folder: string,
  options: VerifyOptions,
): Promise<ProblemReport> {
  let slug = path.basename(path.resolve(folder), ".zip");
  try {
    const { source, warnings } = await judge.read(folder);
    slug = source.slug;
    const problem = await judge.build(source);
    if (!options.json) {
      for (const notice of noticesOf(judge, problem))
        console.error(`${slug}: ${formatMessage(notice, "en")}`);
    }
    return isStdio(problem)
      ? await verifyPackage(judge, problem, warnings)
      : await verifyFunction(judge, problem, options);
  } catch (error) {
    if (!isRefusal(error) && !isToolFailure(error)) throw error;
    return unsound(slug, error.message);
  }
}

async function verifyFunction(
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
    const cause = `${verdictText(failedReference.verdict)} on test ${failed?.name ?? ""}`;
    const detail = explanation(failed ?? failedReference, problem);
    return unsound(slug, `The reference solution gets ${cause}. ${detail}`);
  }
  if (generatesNothing)
    return unsound(slug, formatMessage({ key: "errors.nothingGenerated" }, "en"));
  if (language)
    return unsound(
      slug,
      formatMessage({ key: "errors.starterPasses", params: { language } }, "en"),
    );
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
