import { useRef, useState } from "react";
import type { Attempt, RunReport, RunRequest, Submitted } from "#core/api/submissions.ts";
import type { Program } from "#core/judging/program.ts";
import { api, untilReached } from "../api/client.ts";
import { useLiveSubmission, type LiveSubmission } from "../submissions/use-live-submission.ts";

type State =
  | { phase: "idle" | "running" | "sending" | "offline" }
  | { phase: "refused"; failure: unknown }
  | ({ phase: "ran"; report: RunReport } & Program)
  | ({ phase: "submitted" } & Submitted);

export interface Attempting {
  state: State;
  live: LiveSubmission;
  run: (request: RunRequest) => void;
  /** For a form, which shows its own progress and refusal. */
  runInForm: (request: RunRequest) => Promise<void>;
  submit: (attempt: Attempt) => void;
  /** Shows an earlier submission as if it had just been sent. */
  show: (id: string) => void;
}

/** The last Run or Submit, from the click to its result. One is under way at a time. */
export function useAttempt(owner: string): Attempting {
  const [state, setState] = useState<State>({ phase: "idle" });
  // Someone else has signed in on another tab.
  const [lastOwner, setLastOwner] = useState(owner);
  if (owner !== lastOwner) {
    setLastOwner(owner);
    setState({ phase: "idle" });
  }
  const underWay = useRef(false);
  const live = useLiveSubmission(state.phase === "submitted" ? state : undefined);

  function start(phase: "running" | "sending", request: () => Promise<State>): void {
    if (underWay.current) return;
    underWay.current = true;
    setState({ phase });
    void request()
      .then(setState, (failure: unknown) => setState({ phase: "refused", failure }))
      .finally(() => (underWay.current = false));
  }

  return {
    state,
    live,
    run: (request) => start("running", () => run(request)),
    async runInForm(request) {
      const ran = await run(request);
      if (!underWay.current) setState(ran);
    },
    submit: (attempt) =>
      start("sending", async () => {
        const submitted = await untilReached(
          // Most verdicts come within this wait, and then need no second request.
          () => api("POST /api/v1/submissions?wait=0.5", attempt),
          () => setState({ phase: "offline" }),
        );
        return { phase: "submitted", ...submitted };
      }),
    show: (id) => setState({ phase: "submitted", id }),
  };
}

async function run(request: RunRequest): Promise<State> {
  const report = await api("POST /api/v1/runs", request);
  return { phase: "ran", report, language: request.language, source: request.source };
}
