import type { ConsoleDetails } from "../../api/terminal.ts";
import type { ProblemVersion, Test } from "../../problems/problem.ts";
import { markedIn } from "./pasted.ts";
import type { ConsoleTask } from "./task.ts";

export function describeConsole({
  task: { compare },
  reference,
  tests,
}: ProblemVersion<ConsoleTask>): ConsoleDetails {
  const answersOwnInputs = reference.source !== "";
  const prompts = compare.prompts || (!answersOwnInputs && tests.some(holdsUnmarkedPrompts));
  return { compare: { ...compare, prompts }, answersOwnInputs };
}

function holdsUnmarkedPrompts({ input, expected }: Test): boolean {
  const { stdin } = JSON.parse(input) as { stdin: string };
  return stdin !== "" && !markedIn(JSON.parse(expected) as string, stdin);
}
