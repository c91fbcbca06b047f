import { z } from "zod";
import { pageNumberSchema } from "#core/api/numbered-page.ts";
import {
  progressAddressSchema,
  roundProgressSchema,
  timelineSchema,
} from "#core/api/round-progress.ts";
import { getProgress } from "#server/progress/get-progress.ts";
import { getTimeline } from "#server/progress/get-timeline.ts";
import { endpoint } from "../http/endpoint.ts";
import { byId, byIdAndUser, bySlug } from "./params.ts";

export const progressEndpoints = [
  endpoint({
    route: "GET /api/v1/rounds/{id}/progress",
    summary: "A class's staff: who has not started, is trying, is stuck or has solved each problem",
    params: byId,
    query: progressAddressSchema,
    response: roundProgressSchema,
    handle: (caller, { params, query }) => getProgress(caller, params.id, query),
  }),
  endpoint({
    route: "GET /api/v1/rounds/{id}/progress/{userId}/{slug}",
    summary: "A class's staff: a learner's tries at a problem, each with what it changed",
    params: byIdAndUser.extend(bySlug.shape),
    query: z.object({ page: pageNumberSchema }),
    response: timelineSchema,
    handle: (caller, { params, query }) => getTimeline(caller, params, query.page),
  }),
];
