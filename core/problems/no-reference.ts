import { kindOf } from "../kinds/kinds.ts";
import type { ProblemSource } from "./problem.ts";

/** Whether its tests' expected values are the answers themselves, as it has no reference to give them. */
export function hasWrittenAnswers({
  task,
  reference,
}: Pick<ProblemSource, "task" | "reference">): boolean {
  return reference.source === "" && kindOf(task).withoutReference === "writtenAnswers";
}
