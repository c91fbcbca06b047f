import type { SubmissionEvent } from "#core/api/submissions.ts";
import { isSettled } from "#core/judging/progress.ts";
import type { Caller } from "../platform/site/site.ts";
import { disclosureOf } from "./disclosure.ts";
import { describeSubmission, findReadable } from "./get-submission.ts";

/** The submission as it is, then its progress and each change, until nothing more will come. */
export async function* watchSubmission(
  caller: Caller,
  id: string,
  signal: AbortSignal,
): AsyncGenerator<SubmissionEvent> {
  // Subscribing comes first, so that no change falls between the reading and the listening.
  using changes = caller.site.events.subscribe("submission", id, signal);
  const first = await findReadable(caller, id);
  const disclosure = await disclosureOf(caller, first.submission);
  let submission = await describeSubmission(caller, first, disclosure);
  yield { submission };
  if (isSettled(submission)) return;

  for await (const [{ testsDone, place, judging }] of changes) {
    if (testsDone !== undefined) {
      // How far judging gets would tell which test failed.
      if (disclosure !== "noResult" || testsDone === 0) yield { testsDone, place };
      continue;
    }
    submission = await describeSubmission(
      caller,
      judging ?? (await findReadable(caller, id)),
      disclosure,
    );
    yield { submission };
    if (isSettled(submission)) return;
  }
}
