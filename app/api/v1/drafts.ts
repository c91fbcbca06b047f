import { z } from "zod";
import {
  checkRequestSchema,
  differenceSchema,
  draftRevisionSchema,
  draftStateSchema,
  latestCheckSchema,
  publishedSchema,
  publishRequestSchema,
  resolutionSchema,
  savedDefinitionSchema,
  verificationSchema,
  versionRowSchema,
} from "#core/api/authoring.ts";
import { pagedSchema, pageQuerySchema } from "#core/api/common.ts";
import { dropCheck, getCheck, startCheck } from "#server/authoring/draft/checks.ts";
import { getDefinition, saveDefinition } from "#server/authoring/draft/definition.ts";
import { discardDraft, getDraftState } from "#server/authoring/draft/draft-state.ts";
import { publishDraft, verifyDraft } from "#server/authoring/draft/publish.ts";
import { resolveClashes } from "#server/authoring/draft/resolve-clashes.ts";
import { diffDraft, diffVersion } from "#server/authoring/versions/difference.ts";
import { listVersions, restoreVersion } from "#server/authoring/versions/history.ts";
import { endpoint } from "../http/endpoint.ts";
import { bySlug } from "./params.ts";

const versionNumber = z.coerce.number().int().min(1).max(1_000_000_000);
const byVersion = bySlug.extend({ number: versionNumber });

export const draftEndpoints = [
  endpoint({
    route: "GET /api/v1/problems/{slug}/draft",
    summary: "See whether a problem has changes that await publishing",
    params: bySlug,
    response: draftStateSchema,
    handle: (caller, { params }) => getDraftState(caller, params.slug),
  }),
  endpoint({
    route: "DELETE /api/v1/problems/{slug}/draft",
    summary: "Discard the draft",
    params: bySlug,
    query: z.object({ revision: draftRevisionSchema }),
    handle: (caller, { params, query }) => discardDraft(caller, params.slug, query.revision),
  }),
  endpoint({
    route: "POST /api/v1/problems/{slug}/draft/resolve",
    summary: "Choose a side wherever the draft clashes with a version published since",
    params: bySlug,
    body: resolutionSchema,
    bodyFrom: "instructor",
    handle: (caller, { params, body }) => resolveClashes(caller, params.slug, body),
  }),
  endpoint({
    route: "GET /api/v1/problems/{slug}/draft/definition",
    summary: "Read the draft's settings, texts and code",
    params: bySlug,
    response: savedDefinitionSchema,
    handle: (caller, { params }) => getDefinition(caller, params.slug),
  }),
  endpoint({
    route: "PUT /api/v1/problems/{slug}/draft/definition",
    summary: "Save the draft's settings, texts and code",
    params: bySlug,
    body: savedDefinitionSchema,
    maxBodyKb: 4096,
    bodyFrom: "instructor",
    response: savedDefinitionSchema,
    handle: (caller, { params, body }) => saveDefinition(caller, params.slug, body),
  }),
  endpoint({
    route: "GET /api/v1/problems/{slug}/draft/diff",
    summary: "See what the draft changes",
    params: bySlug,
    response: differenceSchema,
    handle: (caller, { params }) => diffDraft(caller, params.slug),
  }),
  endpoint({
    route: "POST /api/v1/problems/{slug}/draft/verify",
    summary: "Check the draft, and judge its filed solutions",
    params: bySlug,
    response: verificationSchema,
    handle: (caller, { params }) => verifyDraft(caller, params.slug),
  }),
  endpoint({
    route: "POST /api/v1/problems/{slug}/draft/publish",
    summary: "Verify the draft and publish it as a new version",
    params: bySlug,
    body: publishRequestSchema,
    status: 201,
    response: publishedSchema,
    handle: (caller, { params, body }) => publishDraft(caller, params.slug, body),
  }),
  endpoint({
    route: "POST /api/v1/problems/{slug}/draft/check",
    summary: "Verify the draft in the background, and perhaps publish it",
    params: bySlug,
    body: checkRequestSchema,
    status: 202,
    response: latestCheckSchema,
    handle: (caller, { params, body }) => startCheck(caller, params.slug, body),
  }),
  endpoint({
    route: "GET /api/v1/problems/{slug}/draft/check",
    summary: "See how far that has come, or how it ended",
    params: bySlug,
    response: latestCheckSchema,
    handle: (caller, { params }) => getCheck(caller, params.slug),
  }),
  endpoint({
    route: "DELETE /api/v1/problems/{slug}/draft/check",
    summary: "Stop the draft's check, or forget what it found",
    params: bySlug,
    handle: (caller, { params }) => dropCheck(caller, params.slug),
  }),
  endpoint({
    route: "GET /api/v1/problems/{slug}/versions",
    summary: "List a problem's versions, newest first",
    params: bySlug,
    query: pageQuerySchema,
    response: pagedSchema(versionRowSchema),
    handle: (caller, { params, query }) => listVersions(caller, params.slug, query),
  }),
  endpoint({
    route: "GET /api/v1/problems/{slug}/versions/{number}/diff",
    summary: "See what a version changed",
    params: byVersion,
    query: z.object({
      since: versionNumber.optional().describe("By default, the version before it"),
    }),
    response: differenceSchema,
    handle: (caller, { params, query }) =>
      diffVersion(caller, params.slug, params.number, query.since),
  }),
  endpoint({
    route: "POST /api/v1/problems/{slug}/versions/{number}/restore",
    summary: "Publish an earlier version again",
    params: byVersion,
    body: z.object({
      current: z.int().describe("The latest version's number. Refused if there is a later one"),
    }),
    status: 201,
    response: publishedSchema,
    handle: (caller, { params, body }) =>
      restoreVersion(caller, params.slug, params.number, body.current),
  }),
];
