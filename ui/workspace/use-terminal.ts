import { useState } from "react";
import type { Attempt } from "#core/api/submissions.ts";
import type { ProgramError } from "#core/judging/grading.ts";

interface Started {
  /** Tells one start from the next. */
  at: number;
  owner: string;
  program: Attempt;
  error?: ProgramError;
}

interface TerminalState {
  started: Started | undefined;
  start: (program: Attempt) => void;
  noteError: (error: ProgramError | undefined) => void;
}

/** The program that was last started at the terminal, as it was then. */
export function useTerminal(owner: string): TerminalState {
  const [started, setStarted] = useState<Started>();
  return {
    // Someone else may have signed in on another tab.
    started: started?.owner === owner ? started : undefined,
    start: (program) => setStarted({ at: Date.now(), owner, program }),
    noteError: (error) => setStarted((before) => before && { ...before, error }),
  };
}
