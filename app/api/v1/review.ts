import { z } from "zod";
import { pagedSchema } from "#core/api/common.ts";
import {
  insightSchema,
  reviewQuerySchema,
  reviewRowSchema,
  reviewSchema,
} from "#core/api/review.ts";
import { testReportSchema } from "#core/api/submissions.ts";
import { getInsight } from "#server/review/get-insight.ts";
import { listForReview } from "#server/review/list-for-review.ts";
import { reviewSubmission, reviewTest } from "#server/review/review-submission.ts";
import { endpoint } from "../http/endpoint.ts";
import { byId, bySlug } from "./params.ts";

export const reviewEndpoints = [
  endpoint({
    route: "GET /api/v1/problems/{slug}/submissions",
    summary: "Editors: list everyone's submissions to a problem",
    params: bySlug,
    query: reviewQuerySchema,
    response: pagedSchema(reviewRowSchema),
    handle: (caller, { params, query }) => listForReview(caller, params.slug, query),
  }),
  endpoint({
    route: "GET /api/v1/problems/{slug}/insight",
    summary: "Editors: which tests fail most, and how many hints were opened",
    params: bySlug,
    response: insightSchema,
    handle: (caller, { params }) => getInsight(caller, params.slug),
  }),
  endpoint({
    route: "GET /api/v1/submissions/{id}/tests",
    summary: "Editors, or its author once revealed: a submission's verdict on every test",
    params: byId,
    response: reviewSchema,
    handle: (caller, { params }) => reviewSubmission(caller, params.id),
  }),
  endpoint({
    route: "GET /api/v1/submissions/{id}/tests/{number}",
    summary: "The same readers: all that is known of one test of a submission, counted from 1",
    params: byId.extend({ number: z.coerce.number().int().min(1) }),
    response: testReportSchema,
    handle: (caller, { params }) => reviewTest(caller, params.id, params.number),
  }),
];
