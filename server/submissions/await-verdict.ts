import type { Submission } from "#core/api/submissions.ts";
import type { Caller } from "../platform/site/site.ts";
import { watchSubmission } from "./watch-submission.ts";

/** Undefined if no verdict comes in time. It never throws, so an acknowledgement can wait for it. */
export async function awaitVerdict(
  caller: Caller,
  id: string,
  seconds: number,
): Promise<Submission | undefined> {
  const patience = new AbortController();
  using _timer = setTimeout(() => patience.abort(), 1000 * seconds);
  try {
    for await (const event of watchSubmission(caller, id, patience.signal)) {
      if ("submission" in event && event.submission.status === "done") return event.submission;
    }
  } catch (error) {
    if (!patience.signal.aborted)
      caller.site.log.warn({ err: error, submission: id }, "A verdict could not be awaited");
  }
  return undefined;
}
