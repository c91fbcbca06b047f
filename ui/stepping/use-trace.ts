import { useEffect, useEffectEvent, useState } from "react";
import type { TraceReport, TraceRequest } from "#core/api/traces.ts";
import { api } from "../api/client.ts";

interface Recording {
  report?: TraceReport;
  failure?: unknown;
}

/** Records once. After a failure, each new `turn` and each `retry` asks again. */
export function useTrace(request: TraceRequest, turn: number): Recording & { retry: () => void } {
  const [recording, setRecording] = useState<Recording>({});
  const [lastTurn, setLastTurn] = useState(turn);
  if (turn !== lastTurn) {
    setLastTurn(turn);
    if (!recording.report) setRecording({});
  }
  const isWanted = !recording.report && recording.failure === undefined;
  const record = useEffectEvent((signal: AbortSignal) =>
    api("POST /api/v1/traces", request, { signal }),
  );
  useEffect(() => {
    if (!isWanted) return;
    const wanted = new AbortController();
    record(wanted.signal).then(
      (report) => setRecording({ report }),
      (failure: unknown) => {
        if (!wanted.signal.aborted) setRecording({ failure });
      },
    );
    return () => wanted.abort();
  }, [isWanted]);
  return { ...recording, retry: () => setRecording({}) };
}
