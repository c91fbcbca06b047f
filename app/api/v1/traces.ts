import { traceReportSchema, traceRequestSchema } from "#core/api/traces.ts";
import { stringifyJson } from "#core/values/json.ts";
import { trace } from "#server/submissions/trace.ts";
import { endpoint } from "../http/endpoint.ts";
import { JSON_HEADERS, Reply } from "../http/reply.ts";

export const traceEndpoints = [
  endpoint({
    route: "POST /api/v1/traces",
    summary: "Record a run on one input, step by step",
    body: traceRequestSchema,
    bodyFrom: "anyone",
    response: traceReportSchema,
    async handle(caller, { body, request }) {
      const { steps, ...rest } = await trace(caller, body, request.signal);
      return new Reply(200, JSON_HEADERS, `{"steps":${steps},${stringifyJson(rest).slice(1)}`);
    },
  }),
];
