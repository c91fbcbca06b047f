import { syntaxOf } from "../judging/program.ts";
import type { KindName, ProblemSource, Task, Tasks } from "../problems/problem.ts";
import type { Signature } from "../problems/signature.ts";
import { toolsIn } from "../problems/tools.ts";
import { CONSOLE_KIND } from "./console/kind.ts";
import { FUNCTION_KIND } from "./function/kind.ts";
import type { Kind } from "./kind.ts";
import { SNIPPET_KIND } from "./snippet/kind.ts";
import { STDIO_KIND } from "./stdio/kind.ts";
import { UNIT_KIND } from "./unit/kind.ts";

const KINDS: { [Name in KindName]: Kind<Tasks[Name]> } = {
  function: FUNCTION_KIND,
  stdio: STDIO_KIND,
  console: CONSOLE_KIND,
  snippet: SNIPPET_KIND,
  unit: UNIT_KIND,
};

export const KIND_NAMES = Object.keys(KINDS) as KindName[];

/** Those that an author can write, in a folder or in the browser. The others come as packages. */
export const WRITABLE_KINDS = KIND_NAMES.filter((kind) => KINDS[kind].settings) as WritableKind[];
export type WritableKind = Exclude<KindName, "stdio">;

export function kindOf({ kind }: { kind: KindName }): Kind<Task> {
  return KINDS[kind];
}

export function signatureOf({ task }: Pick<ProblemSource, "task">): Signature {
  return kindOf(task).signatureOf(task);
}

/** Whether the problem's own limit on languages, and its kind's, leave this one. */
export function offersLanguage(problem: ProblemSource, id: string): boolean {
  const only = kindOf(problem.task).onlyLanguageOf?.(problem);
  return only ? id === only : (problem.languages?.includes(syntaxOf(id)) ?? true);
}

/** Those that it takes to run a problem's own programs. */
export function languagesIn(problem: ProblemSource): string[] {
  const programs = [problem.reference, ...problem.solutions, ...toolsIn(problem)];
  return [
    ...programs.map(({ language }) => language),
    ...(kindOf(problem.task).languagesIn?.(problem) ?? []),
  ];
}
