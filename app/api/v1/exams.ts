import { pagedSchema } from "#core/api/common.ts";
import {
  examEventSchema,
  examLogQuerySchema,
  startSchema,
  timeFactorSchema,
} from "#core/api/exams.ts";
import { roundSchema } from "#core/api/rounds.ts";
import { deviceOf, listExamEvents } from "#server/rounds/exam-log.ts";
import { getRound } from "#server/rounds/get-round.ts";
import { releaseResults } from "#server/rounds/release-results.ts";
import { startExam } from "#server/rounds/start-exam.ts";
import { setTimeFactor } from "#server/rounds/time-factor.ts";
import { endpoint } from "../http/endpoint.ts";
import { byId, byIdAndUser } from "./params.ts";

export const examEndpoints = [
  endpoint({
    route: "POST /api/v1/rounds/{id}/start",
    summary: "Start an exam. Asking again changes nothing",
    params: byId,
    body: startSchema,
    maxBodyKb: 4,
    response: roundSchema,
    async handle(caller, { params, body, request }) {
      await startExam(caller, params.id, body.accessCode, deviceOf(request.body));
      return getRound(caller, params.id);
    },
  }),
  endpoint({
    route: "PUT /api/v1/rounds/{id}/time-factors/{userId}",
    summary: "Give a learner extra time on an exam's timer",
    params: byIdAndUser,
    body: timeFactorSchema,
    handle: (caller, { params: { id, userId }, body }) =>
      setTimeFactor(caller, { roundId: id, userId }, body),
  }),
  endpoint({
    route: "POST /api/v1/rounds/{id}/release",
    summary: "Show learners the results that a round has hidden",
    params: byId,
    handle: (caller, { params }) => releaseResults(caller, params.id),
  }),
  endpoint({
    route: "GET /api/v1/rounds/{id}/log",
    summary: "A class's staff: an exam's starts and sign-ins, newest first",
    params: byId,
    query: examLogQuerySchema,
    response: pagedSchema(examEventSchema),
    handle: (caller, { params, query }) => listExamEvents(caller, params.id, query),
  }),
];
