import type { ConsoleDetails } from "../../api/terminal.ts";
import type { ProblemVersion, Test } from "../../problems/problem.ts";
import { markedIn } from "./pasted.ts";
import type { ConsoleTask } from "./task.ts";

export function describeConsole({
  task: { compare },
  manifest,
  reference,
  tests,
}: ProblemVersion<ConsoleTask>): ConsoleDetails {
  const answersOwnInputs = reference.source !== "";
  const prompts = compare.prompts || (!answersOwnInputs && tests.some(holdsUnmarkedPrompts));
  const echo = answersOwnInputs ? undefined : manifest.echo;
  return { compare: { ...compare, prompts }, answersOwnInputs, echo };
}

function holdsUnmarkedPrompts({ input, expected }: Test): boolean {
  const { stdin } = JSON.parse(input) as { stdin: string };
  return stdin !== "" && !markedIn(JSON.parse(expected) as string, stdin);
}
