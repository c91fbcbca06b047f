import { kindOf } from "#core/kinds/kinds.ts";
import { Refusal } from "#core/messages/refusal.ts";
import type { ProblemSource } from "#core/problems/problem.ts";
import type { Caller } from "../../platform/site/site.ts";
import { openWorkingCopy, type WorkingCopy } from "../draft/working-copy.ts";

/** Tests that are found in files can be changed only there. */
export function requireListedTests({ task }: ProblemSource): void {
  if (kindOf(task).findsTests) throw new Refusal("invalid", { key: "unit.noSingleTests" });
}

export async function openTestList(caller: Caller, slug: string): Promise<WorkingCopy> {
  const working = await openWorkingCopy(caller, slug);
  requireListedTests(working.source);
  return working;
}
