import type { KindName, Task, Tasks } from "#core/problems/problem.ts";
import type { JudgeKind } from "../grading/kind.ts";
import { CONSOLE_JUDGE } from "./console/kind.ts";
import { FUNCTION_JUDGE } from "./function/kind.ts";
import { SNIPPET_JUDGE } from "./snippet/kind.ts";
import { STDIO_JUDGE } from "./stdio/kind.ts";
import { UNIT_JUDGE } from "./unit/kind.ts";

const KINDS: { [Name in KindName]: JudgeKind<Tasks[Name]> } = {
  function: FUNCTION_JUDGE,
  snippet: SNIPPET_JUDGE,
  stdio: STDIO_JUDGE,
  console: CONSOLE_JUDGE,
  unit: UNIT_JUDGE,
};

export function judgeKindOf({ kind }: Task): JudgeKind<Task> {
  return KINDS[kind];
}
