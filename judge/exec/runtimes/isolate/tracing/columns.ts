import type { ProgramError } from "#core/judging/grading.ts";
import type { CallSpec, Ending } from "../../../sandbox/protocol.ts";
import { INSERTED } from "./probe.ts";

/** Takes what was inserted into `source` out of an error's columns. */
export function withOwnColumns(ending: Ending, spec: CallSpec, source: string): Ending {
  function ownColumn(line: number, column: number): number {
    const before = source.split(/\r\n?|[\n\u2028\u2029]/)[line - 1]?.slice(0, column - 1) ?? "";
    const [first = "", ...parts] = before.split(INSERTED.start);
    return parts.reduce(
      (sum, part) => sum + (part.split(INSERTED.end)[1]?.length ?? 0),
      first.length + 1,
    );
  }

  const placed = (error: ProgramError): ProgramError => ({
    ...error,
    column: error.line && error.column && ownColumn(error.line, error.column),
    trace: error.trace?.replaceAll(
      /line (\d+):(\d+)/g,
      (_, line: string, column: string) =>
        `line ${line}:${ownColumn(Number(line), Number(column))}`,
    ),
  });

  if (ending.kind === "threw") return { kind: "threw", error: placed(ending.error) };
  // A terminal and a test framework return theirs.
  if (ending.kind !== "returned" || !(spec.driver ?? spec.unit)) return ending;
  const returned: unknown = JSON.parse(ending.json, (key, value: unknown) =>
    key === "error" ? placed(value as ProgramError) : value,
  );
  return { kind: "returned", json: JSON.stringify(returned) };
}
