import { useEffect, useEffectEvent, useState } from "react";
import type { Attempt, TerminalReport } from "#core/api/submissions.ts";
import type { TerminalInput } from "#core/judging/terminal.ts";
import { textOf } from "#core/judging/transcript.ts";
import { api } from "../../api/client.ts";

interface Reply {
  to: TerminalInput;
  report: TerminalReport;
  /** Its earlier output has changed, so it depends on more than its input. */
  hasStrayed: boolean;
}

export interface LiveTerminal extends Partial<Omit<Reply, "to">> {
  /** Typed, but not yet answered. */
  ahead: string;
  isBusy: boolean;
  /** Whether there is any use in typing. */
  isOpen: boolean;
  failure: unknown;
  type: (lines: string) => void;
  endInput: () => void;
  retry: () => void;
}

/** One request is under way at a time. What is typed meanwhile goes with the next. */
export function useLiveTerminal(
  program: Attempt,
  seed: number,
  onReport: (report: TerminalReport) => void,
): LiveTerminal {
  const [wanted, setWanted] = useState<TerminalInput>({ stdin: "", inputEnded: false, seed });
  const [sent, setSent] = useState(wanted);
  const [reply, setReply] = useState<Reply>();
  const [failed, setFailed] = useState<{ of: TerminalInput; failure: unknown }>();
  const failure = failed?.of === sent ? failed.failure : undefined;
  const isBusy = reply?.to !== sent && failure === undefined;
  const hasEnded = reply?.report.awaitsInput === false;
  if (!isBusy && !hasEnded && wanted !== sent) setSent(wanted);

  const receive = useEffectEvent((report: TerminalReport) => {
    const before = textOf(reply?.report.transcript ?? []);
    const differs =
      !report.isCut && !report.verdict && !textOf(report.transcript).startsWith(before);
    setReply({ to: sent, report, hasStrayed: differs || reply?.hasStrayed === true });
    onReport(report);
  });
  useEffect(() => {
    const shown = new AbortController();
    const { signal } = shown;
    api("POST /api/v1/runs/terminal", { ...program, ...sent }, { signal }).then(
      (report) => signal.aborted || receive(report),
      (cause: unknown) => signal.aborted || setFailed({ of: sent, failure: cause }),
    );
    return () => shown.abort();
  }, [program, sent]);

  return {
    ...reply,
    ahead: hasEnded ? "" : wanted.stdin.slice(reply?.to.stdin.length ?? 0),
    isBusy,
    isOpen: !hasEnded && !wanted.inputEnded,
    failure,
    type: (lines) => setWanted((before) => ({ ...before, stdin: before.stdin + lines })),
    endInput: () => setWanted((before) => ({ ...before, inputEnded: true })),
    retry: () => setWanted((before) => ({ ...before })),
  };
}
