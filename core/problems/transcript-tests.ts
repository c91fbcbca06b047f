import { kindOf } from "../kinds/kinds.ts";
import type { Message } from "../messages/message.ts";
import type { Task } from "./problem.ts";

interface Written {
  transcript?: unknown;
  input?: unknown;
  expected?: unknown;
}

/** A test as it was written, with an input and an answer in place of its transcript, if it has one. */
export function withTranscriptRead<Test extends Written>(
  task: Task,
  { transcript, ...test }: Test,
): { test: Omit<Test, "transcript"> } | { mistake: Message } {
  if (transcript === undefined) return { test };
  const kind = kindOf(task);
  if (!kind.testFrom) return { mistake: { key: "judge.keyUnknown" } };
  if (typeof transcript !== "string" || test.input !== undefined || test.expected !== undefined)
    return { mistake: { key: "terminal.transcriptStandsAlone" } };
  return { test: { ...test, ...kind.testFrom(transcript) } };
}
