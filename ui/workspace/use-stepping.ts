import { useEffect, useRef, useState } from "react";
import type { Problem } from "#core/api/problems.ts";
import type { Program } from "#core/judging/program.ts";
import { stringifyJson } from "#core/values/json.ts";
import type { OnStep, SteppedTest } from "../stepping/step-button.tsx";

export interface Stepped extends SteppedTest {
  /** The same for the same program and input, which need no second recording. */
  key: string;
  owner: string;
  program: Program;
  /** Counts the clicks. */
  turn: number;
}

interface Stepping {
  stepped: Stepped | undefined;
  starterFor: (program: Program) => OnStep;
  stop: () => void;
  line: number | undefined;
  setLine: (line: number | undefined) => void;
}

/** The program and the test that the learner is stepping through. */
export function useStepping(problem: Problem, owner: string, onStart?: () => void): Stepping {
  const [stepped, setStepped] = useState<Stepped>();
  const [line, setLine] = useState<number>();
  const opener = useRef<Element>(null);
  useEffect(() => {
    if (!stepped && opener.current instanceof HTMLElement) opener.current.focus();
  }, [stepped]);
  const isWithheld = problem.withheld?.includes("traces");

  function starterFor({ language, source }: Program): OnStep {
    if (isWithheld || !problem.languages.find(({ id }) => id === language)?.isTraceable) return;
    return ({ input, expected, transcript }) => {
      opener.current = document.activeElement;
      const program = { language, source };
      const key = stringifyJson([program, input]);
      const turn = (stepped?.turn ?? 0) + 1;
      setStepped({ key, owner, program, input, expected, transcript, turn });
      onStart?.();
    };
  }
  return {
    // Someone else may have signed in on another tab.
    stepped: stepped?.owner === owner ? stepped : undefined,
    starterFor,
    stop: () => setStepped(undefined),
    line,
    setLine,
  };
}
