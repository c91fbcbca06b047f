import { pageQuerySchema } from "#core/api/common.ts";
import { gradeReturnSchema, rosterSyncSchema, sendAgainSchema } from "#core/api/lms-services.ts";
import { getGradeReturn, sendGradesAgain } from "#server/lti/services/grade-return.ts";
import { getRosterSync, startRosterSync } from "#server/lti/services/roster-status.ts";
import { endpoint } from "../http/endpoint.ts";
import { byId } from "./params.ts";

export const lmsServiceEndpoints = [
  endpoint({
    route: "GET /api/v1/classes/{id}/lms-roster",
    summary: "A class's staff: how its last sync with the LMS's roster went",
    params: byId,
    response: rosterSyncSchema,
    handle: (caller, { params }) => getRosterSync(caller, params.id),
  }),
  endpoint({
    route: "POST /api/v1/classes/{id}/lms-roster",
    summary: "Start a sync with the LMS's roster",
    params: byId,
    handle: (caller, { params }) => startRosterSync(caller, params.id),
  }),
  endpoint({
    route: "GET /api/v1/rounds/{id}/lms-grades",
    summary: "A class's staff: which of a round's grades have reached the LMS, and why not",
    params: byId,
    query: pageQuerySchema,
    response: gradeReturnSchema,
    handle: (caller, { params, query }) => getGradeReturn(caller, params.id, query),
  }),
  endpoint({
    route: "POST /api/v1/rounds/{id}/lms-grades",
    summary: "Start sending a round's grades to the LMS again",
    params: byId,
    body: sendAgainSchema,
    handle: (caller, { params, body }) => sendGradesAgain(caller, params.id, body),
  }),
];
