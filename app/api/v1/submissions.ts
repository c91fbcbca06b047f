import { pagedSchema, pageQuerySchema } from "#core/api/common.ts";
import {
  attemptSchema,
  queuePlaceSchema,
  runReportSchema,
  runRequestSchema,
  submissionEventSchema,
  submissionSchema,
  submissionSummarySchema,
  submitQuerySchema,
  submittedSchema,
  terminalReportSchema,
  terminalRequestSchema,
} from "#core/api/submissions.ts";
import { slugSchema } from "#core/problems/manifest.ts";
import { awaitVerdict } from "#server/submissions/await-verdict.ts";
import { getRunPlace } from "#server/submissions/get-run-place.ts";
import { getSubmission } from "#server/submissions/get-submission.ts";
import { listSubmissions } from "#server/submissions/list-submissions.ts";
import { runAtTerminal } from "#server/submissions/run-at-terminal.ts";
import { run } from "#server/submissions/run.ts";
import { submit } from "#server/submissions/submit.ts";
import { watchSubmission } from "#server/submissions/watch-submission.ts";
import { endpoint } from "../http/endpoint.ts";
import { eventStream } from "../http/event-stream.ts";
import { idempotencySchema } from "../http/once.ts";
import { byId } from "./params.ts";

export const submissionEndpoints = [
  endpoint({
    route: "POST /api/v1/runs",
    summary: "Judge the visible tests, or your own inputs, without submitting",
    body: runRequestSchema,
    bodyFrom: "anyone",
    response: runReportSchema,
    handle: (caller, { body, request }) => run(caller, body, request.signal),
  }),
  endpoint({
    route: "POST /api/v1/runs/terminal",
    summary: "Run a console program on what was typed so far, until it asks for more",
    body: terminalRequestSchema,
    bodyFrom: "anyone",
    response: terminalReportSchema,
    handle: (caller, { body, request }) => runAtTerminal(caller, body, request.signal),
  }),
  endpoint({
    route: "GET /api/v1/runs/place",
    summary: "See how far back your run is, while it waits",
    response: queuePlaceSchema,
    handle: (caller) => Promise.resolve(getRunPlace(caller)),
  }),
  endpoint({
    route: "POST /api/v1/submissions",
    summary: "Submit a solution",
    query: submitQuerySchema,
    headers: idempotencySchema,
    body: attemptSchema,
    status: 202,
    response: submittedSchema,
    async handle(caller, { body, headers, query: { wait } }) {
      const { id } = await submit(caller, body, headers["idempotency-key"]);
      return { id, submission: wait > 0 ? await awaitVerdict(caller, id, wait) : undefined };
    },
  }),
  endpoint({
    route: "GET /api/v1/submissions",
    summary: "List your submissions, newest first",
    query: pageQuerySchema.extend({ problem: slugSchema.optional() }),
    response: pagedSchema(submissionSummarySchema),
    handle: (caller, { query }) => listSubmissions(caller, query),
  }),
  endpoint({
    route: "GET /api/v1/submissions/{id}",
    summary: "Read one of your submissions",
    params: byId,
    response: submissionSchema,
    handle: (caller, { params }) => getSubmission(caller, params.id),
  }),
  endpoint({
    route: "GET /api/v1/submissions/{id}/events",
    summary: "Follow a submission as it is judged",
    params: byId,
    response: submissionEventSchema,
    mediaType: "text/event-stream",
    handle: (caller, { params, request }) =>
      eventStream(request, (signal) => watchSubmission(caller, params.id, signal)),
  }),
];
