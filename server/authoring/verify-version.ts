import { errorAtLine, firstFailure, type Grading } from "#core/judging/grading.ts";
import type { Message } from "#core/messages/message.ts";
import { isRefusal } from "#core/messages/refusal.ts";
import type { Findings } from "#core/problems/findings.ts";
import type { ProblemVersion } from "#core/problems/problem.ts";
import { checkProblem, isToolFailure } from "#judge";
import type { AuthoringSite } from "./authoring-site.ts";
import { turnsOf, type Watch } from "./turns.ts";

/** Checks a problem, and sorts what was found by whether it may still be published. */
export async function verifyVersion(
  site: AuthoringSite,
  owner: string,
  version: ProblemVersion,
  { signal, onProgress }: Watch = {},
): Promise<Findings> {
  const findings: Findings = { faults: [], warnings: [], solutions: [] };
  try {
    const check = await checkProblem(site.judge, version, {
      run: turnsOf(site, owner, signal),
      onProgress,
    });
    if (check.failedReference) {
      const cause = outcomeOf(check.failedReference);
      findings.faults.push({ key: "judge.referenceFailed", params: { cause } });
    }
    if (check.generatesNothing) findings.faults.push({ key: "errors.nothingGenerated" });
    for (const language of check.passingStarters)
      findings.faults.push({ key: "errors.starterPasses", params: { language } });
    for (const { path, expected, grading } of check.solutions) {
      findings.solutions.push({ path, expected, verdict: grading?.verdict ?? null });
      if (!grading || grading.verdict === expected) continue;
      findings[expected === "accepted" ? "faults" : "warnings"].push({
        key: "errors.solutionVerdict",
        params: { path, outcome: outcomeOf(grading) },
      });
    }
  } catch (error) {
    findings.faults.push(faultOf(error));
  }
  return findings;
}

/** What an author is told of an error that is the problem's own. Any other is thrown on. */
export function faultOf(error: unknown): Message {
  if (isToolFailure(error) || (isRefusal(error) && error.kind !== "unavailable"))
    return error.reason;
  throw error;
}

export function outcomeOf(grading: Grading): Message {
  if (grading.verdict === "accepted") return { key: "errors.passesAll" };
  const failed = firstFailure(grading);
  const { error, message = { key: "errors.answerDiffers" } } = failed ?? grading;
  const namesItsLine = error?.line !== undefined && message.params?.line === error.line;
  const reason = error && !namesItsLine ? errorAtLine(error) : message;
  return failed ? { key: "judge.inTest", params: { name: failed.name, reason } } : reason;
}
