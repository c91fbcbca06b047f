import type { Verification } from "#core/api/authoring.ts";
import { kindOf } from "#core/kinds/kinds.ts";
import { formatMessage } from "#core/messages/format.ts";
import type { Message } from "#core/messages/message.ts";
import type { CheckReport, Findings } from "#core/problems/findings.ts";
import { isSame } from "#core/problems/merging/same.ts";
import { hasStatement, MAX_TESTS, type ProblemVersion } from "#core/problems/problem.ts";
import { identityOf } from "#core/problems/sameness.ts";
import { checkTestList } from "#core/problems/test-list.ts";
import { toolOf } from "#core/problems/tools.ts";
import { requireActor } from "../../accounts/access.ts";
import type { Caller } from "../../platform/site/site.ts";
import { buildVersion, judgesAlike } from "../build-version.ts";
import { noticesOf } from "../notices.ts";
import { faultOf, verifyVersion } from "../verify-version.ts";
import { changeDraft, withAnswersOf, type WorkingCopy } from "./working-copy.ts";

export interface Examined {
  /** Absent where the draft's faults keep it from being built. */
  version?: ProblemVersion;
  report: CheckReport;
}

interface ExamineOptions {
  /** What judging this same draft's solutions found earlier. */
  known?: Findings;
  signal?: AbortSignal;
  onProgress?: (step: "answers" | "solutions", done: number, total: number) => void;
}

/** Works out the draft's answers, and judges its solutions. */
export async function examine(
  caller: Caller,
  working: WorkingCopy,
  options: ExamineOptions = {},
): Promise<Examined> {
  const { version, faults, warnings, solutions } = await buildAndJudge(caller, working, options);
  const published = new Map(working.current.tests.map((test) => [identityOf(test), test.expected]));
  const changed = version?.tests.filter(
    (test) => (published.get(identityOf(test)) ?? test.expected) !== test.expected,
  );
  const changedAnswers = changed?.map(({ name }) => name) ?? [];
  const notices = noticesOf(caller.site.judge, working.source);
  return { version, report: { faults, warnings, solutions, notices, changedAnswers } };
}

/** So that the draft's tests show them. */
export async function fillInAnswers(
  caller: Caller,
  { problem, draft }: WorkingCopy,
  { version }: Examined,
): Promise<void> {
  if (!version || !draft) return;
  await changeDraft(caller, problem.slug, ({ source }) => ({
    source: withAnswersOf([source, version], source),
  }));
}

export function describeReport(
  { locale }: Caller,
  { source }: WorkingCopy,
  revision: string,
  { faults, warnings, notices, changedAnswers, solutions }: CheckReport,
): Verification {
  const inWords = (message: Message): string => formatMessage(message, locale, source.content);
  return {
    revision,
    ok: faults.length + warnings.length === 0,
    faults: faults.map(inWords),
    warnings: warnings.map(inWords),
    notices: notices.map(inWords),
    changedAnswers,
    solutions,
  };
}

async function buildAndJudge(
  caller: Caller,
  working: WorkingCopy,
  { known, signal, onProgress }: ExamineOptions,
): Promise<Findings & { version?: ProblemVersion }> {
  const { source, current } = working;
  const owner = requireActor(caller).id;
  const findings: Findings = { faults: missingParts(working), warnings: [], solutions: [] };
  const isUnfinished = findings.faults.length > 0;
  // An author may want to see the tests that are found before writing a statement.
  if (working.unresolved || (isUnfinished && !kindOf(source.task).findsTests)) return findings;
  try {
    checkTestList(source.tests);
    const version = await buildVersion(caller.site, owner, source, current, {
      signal,
      onProgress: (done, total) => onProgress?.("answers", done, total),
    });
    const judged = (problem: ProblemVersion): unknown => [
      problem.tests,
      problem.solutions,
      toolOf(problem, "generator"),
      problem.starters,
    ];
    const onlyTextsChanged =
      working.draft && judgesAlike(version, current) && isSame(judged(version), judged(current));
    const found =
      (onlyTextsChanged || isUnfinished ? findings : known) ??
      (await verifyVersion(caller.site, owner, version, {
        signal,
        onProgress: (done, total) => onProgress?.("solutions", done, total),
      }));
    return { version, ...found };
  } catch (error) {
    return { ...findings, faults: [faultOf(error)] };
  }
}

function missingParts({ source, unresolved }: WorkingCopy): Message[] {
  if (unresolved) return [{ key: "errors.draftClashes" }];
  const { tests, task } = source;
  const missing: Message[] = [];
  if (!hasStatement(source)) missing.push({ key: "errors.noStatement" });
  if (kindOf(task).findsTests) return missing;
  if (tests.length === 0)
    missing.push({ key: "judge.testCount", params: { count: 0, limit: MAX_TESTS } });
  else if (tests[0]?.visibility !== "visible" && kindOf(task).needsExample)
    missing.push({ key: "errors.noVisibleTest" });
  return missing;
}
