import { syntaxOf } from "#core/judging/program.ts";
import { kindOf, offersLanguage } from "#core/kinds/kinds.ts";
import type { Message } from "#core/messages/message.ts";
import { Refusal } from "#core/messages/refusal.ts";
import type { ProblemSource } from "#core/problems/problem.ts";
import { environmentLacking, type Judge, type LanguageReport } from "#judge";

/** Those in which the problem may be solved. */
export function languagesOf(judge: Judge, problem: ProblemSource): LanguageReport[] {
  const { task, manifest } = problem;
  return (
    judge
      .languagesFor(kindOf(task).runs)
      .filter(({ id }) => offersLanguage(problem, id))
      // Test files are in one language, so nobody misses the others.
      .filter(({ id }) => !kindOf(task).findsTests || !judge.objectionOf(id, task))
      .map((report) => ({
        ...report,
        unavailable: judge.objectionOf(report.id, task, manifest) ?? report.unavailable,
      }))
  );
}

export function requireLanguage(judge: Judge, problem: ProblemSource, id: string): void {
  const objection =
    judge.objectionOf(id, problem.task, problem.manifest) ??
    environmentLacking(judge.environments, problem.manifest);
  if (objection) throw new Refusal("invalid", objection);
  const on = languagesOf(judge, problem).filter(({ unavailable }) => !unavailable);
  if (on.some((language) => language.id === id)) return;
  const params: Message["params"] = {
    language: id,
    choices: on.map((language) => language.id).join(", "),
  };
  throw new Refusal("invalid", { key: "errors.languageNotForProblem", params });
}

export function starterCodeOf(judge: Judge, { task, starters }: ProblemSource, id: string): string {
  return starters[syntaxOf(id)] ?? starters.default ?? judge.starterCode(id, task);
}

/** One that is installed, on or off. */
export function findLanguage({ languages }: Judge, language: string): LanguageReport {
  const known = languages.find(({ id }) => id === language);
  if (known) return known;
  const choices = languages.map(({ id }) => id).join(", ");
  throw new Refusal("invalid", { key: "errors.unknownLanguage", params: { language, choices } });
}
