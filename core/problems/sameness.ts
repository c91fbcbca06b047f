import { kindOf } from "../kinds/kinds.ts";
import { isSame } from "./merging/same.ts";
import { hasWrittenAnswers } from "./no-reference.ts";
import type { ProblemSource, ProblemVersion, Test } from "./problem.ts";
import { surroundingsOf } from "./surroundings.ts";
import { toolOf } from "./tools.ts";

/** Whether a program gets the same result on a test under both. */
export function haveSameRules(a: ProblemSource, b: ProblemSource): boolean {
  return isSame(rulesOf(a), rulesOf(b));
}

/** Whether both generate the same inputs, and judge answers to them alike. */
export function haveSameOracle(a: ProblemVersion, b: ProblemVersion): boolean {
  return (
    haveSameRules(a, b) &&
    a.reference.source === b.reference.source &&
    isSame(toolOf(a, "validator"), toolOf(b, "validator")) &&
    isSame(toolOf(a, "generator"), toolOf(b, "generator"))
  );
}

/** A test is known by its input, though several groups may each hold that one. */
export function identityOf({ input, group }: Pick<Test, "input" | "group">): string {
  return group === undefined ? input : `${group} ${input}`;
}

/** A test's name and place don't change what it asks. */
export function asksTheSame(a: Test, b: Test): boolean {
  const details = ({ group, files }: Test): unknown => ({
    ...files,
    group,
    inputArgs: undefined,
    hint: undefined,
  });
  return a.input === b.input && a.expected === b.expected && isSame(details(a), details(b));
}

function rulesOf(problem: ProblemSource): unknown {
  const { manifest, task, groups, scoring, languages } = problem;
  return [
    surroundingsOf(problem),
    manifest.limits,
    hasWrittenAnswers(problem) && { echo: manifest.echo },
    manifest.rules,
    task.kind,
    kindOf(task).rulesOf?.(task) ?? task,
    toolOf(problem, "checker"),
    groups,
    scoring,
    languages,
  ];
}
