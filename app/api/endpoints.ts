import { z } from "zod";
import { checkHealth } from "#server/operations/check-health.ts";
import type { Site } from "#server/platform/site/site.ts";
import { sessionEndpoints } from "./auth/sessions.ts";
import { signOnEndpoints } from "./auth/sign-on.ts";
import { dispatcher, type Dispatch } from "./http/dispatch.ts";
import { endpoint, type Endpoint } from "./http/endpoint.ts";
import { describeApi } from "./http/openapi.ts";
import { accountEndpoints } from "./v1/accounts.ts";
import { authoringEndpoints } from "./v1/authoring.ts";
import { classEndpoints } from "./v1/classes.ts";
import { commentEndpoints } from "./v1/comments.ts";
import { courseEndpoints } from "./v1/course.ts";
import { draftEndpoints } from "./v1/drafts.ts";
import { examEndpoints } from "./v1/exams.ts";
import { gradeEndpoints } from "./v1/grades.ts";
import { importEndpoints } from "./v1/imports.ts";
import { leaderboardEndpoints } from "./v1/leaderboards.ts";
import { lmsServiceEndpoints } from "./v1/lms-services.ts";
import { mailEndpoints } from "./v1/mail.ts";
import { mistakeEndpoints } from "./v1/mistakes.ts";
import { ltiEndpoints } from "./v1/lti.ts";
import { operationEndpoints } from "./v1/operations.ts";
import { privacyEndpoints } from "./v1/privacy.ts";
import { problemEndpoints } from "./v1/problems.ts";
import { progressEndpoints } from "./v1/progress.ts";
import { rejudgeEndpoints } from "./v1/rejudges.ts";
import { reviewEndpoints } from "./v1/review.ts";
import { roundEndpoints } from "./v1/rounds.ts";
import { strengthEndpoints } from "./v1/strength.ts";
import { submissionEndpoints } from "./v1/submissions.ts";
import { testEndpoints } from "./v1/tests.ts";
import { traceEndpoints } from "./v1/traces.ts";

const TYPED = [
  ...sessionEndpoints,
  ...signOnEndpoints,
  ...classEndpoints,
  ...courseEndpoints,
  ...reviewEndpoints,
  ...accountEndpoints,
  ...mailEndpoints,
  ...operationEndpoints,
  ...ltiEndpoints,
  ...problemEndpoints,
  ...importEndpoints,
  ...authoringEndpoints,
  ...draftEndpoints,
  ...testEndpoints,
  ...submissionEndpoints,
  ...commentEndpoints,
  ...traceEndpoints,
  ...rejudgeEndpoints,
  ...strengthEndpoints,
  ...mistakeEndpoints,
  ...lmsServiceEndpoints,
  ...leaderboardEndpoints,
  ...examEndpoints,
  ...roundEndpoints,
  ...progressEndpoints,
  ...privacyEndpoints,
  ...gradeEndpoints,
  endpoint({
    route: "GET /healthz",
    summary: "Check that the site can store and judge",
    response: z.object({ status: z.literal("ok") }),
    handle: checkHealth,
  }),
];

/** What each route answers. The pages' client takes its types from this. */
export type Replies = {
  [One in (typeof TYPED)[number] as One["route"]]: z.output<NonNullable<One["response"]>>;
};

/** Every route. One that isn't here is neither served nor described. */
export const ENDPOINTS: Endpoint[] = [
  ...TYPED,
  endpoint({
    route: "GET /api/v1/openapi.json",
    summary: "This description",
    response: z.unknown(),
    handle: ({ site }) => Promise.resolve(describeApi(ENDPOINTS, site.settings.publicUrl)),
  }),
];

export function apiOf(site: Site): Dispatch {
  const dispatch = dispatcher(site, ENDPOINTS);
  return async (message, response) => {
    if (!message.url?.startsWith("/lti/")) return dispatch(message, response);
    await (await import("../lti/serve.ts")).serveLti(site, message, response);
    return true;
  };
}
