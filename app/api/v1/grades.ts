import { z } from "zod";
import { idSchema, instantSchema, revisionSchema } from "#core/api/common.ts";
import { gradebookSchema, moodlePlanSchema } from "#core/api/gradebook.ts";
import { extensionSchema, overrideSchema } from "#core/api/rounds.ts";
import { similarityReportSchema } from "#core/api/similarity.ts";
import { LOCALES } from "#core/locales.ts";
import { exportGrades, getMoodlePlan, GRADE_FORMATS } from "#server/gradebook/export-grades.ts";
import { gradebookJson } from "#server/gradebook/gradebook-json.ts";
import { grantExtension, removeExtension } from "#server/rounds/extensions.ts";
import { openGradebook } from "#server/rounds/get-gradebook.ts";
import { overrideScore, removeOverride } from "#server/rounds/overrides.ts";
import { findSimilar } from "#server/similarity/find-similar.ts";
import { download } from "../http/download.ts";
import { endpoint } from "../http/endpoint.ts";
import { JSON_HEADERS, Reply } from "../http/reply.ts";
import { byId, byIdAndUser, bySlug } from "./params.ts";

const byCell = byIdAndUser.extend(bySlug.shape);
const ofRound = z.object({ round: idSchema.optional() });
const atRevision = z.object({ revision: revisionSchema });

export const gradeEndpoints = [
  endpoint({
    route: "GET /api/v1/classes/{id}/gradebook",
    summary: "Read a class's grades, in every round or in one",
    params: byId,
    query: ofRound.extend({ learner: idSchema.optional().describe("Only this user's row") }),
    response: gradebookSchema,
    handle: async (caller, { params, query }) =>
      new Reply(200, JSON_HEADERS, gradebookJson(await openGradebook(caller, params.id, query))),
  }),
  endpoint({
    route: "PUT /api/v1/rounds/{id}/extensions/{userId}",
    summary: "Give a learner a later deadline",
    params: byIdAndUser,
    body: extensionSchema,
    response: z.object({ endsAt: instantSchema }),
    handle: (caller, { params: { id, userId }, body }) =>
      grantExtension(caller, { roundId: id, userId }, body),
  }),
  endpoint({
    route: "DELETE /api/v1/rounds/{id}/extensions/{userId}",
    summary: "Take an extension back",
    params: byIdAndUser,
    query: atRevision,
    handle: (caller, { params: { id, userId }, query }) =>
      removeExtension(caller, { roundId: id, userId }, query.revision),
  }),
  endpoint({
    route: "PUT /api/v1/rounds/{id}/overrides/{userId}/{slug}",
    summary: "Give a learner a score by hand",
    params: byCell,
    body: overrideSchema,
    handle: (caller, { params: { id, userId, slug }, body }) =>
      overrideScore(caller, { roundId: id, userId, problemSlug: slug }, body),
  }),
  endpoint({
    route: "DELETE /api/v1/rounds/{id}/overrides/{userId}/{slug}",
    summary: "Go back to the computed score",
    params: byCell,
    query: atRevision,
    handle: (caller, { params: { id, userId, slug }, query }) =>
      removeOverride(caller, { roundId: id, userId, problemSlug: slug }, query.revision),
  }),
  endpoint({
    route: "GET /api/v1/classes/{id}/gradebook/{format}",
    summary: "A class's staff: export its grades, in every round or in one",
    params: byId.extend({ format: z.enum(GRADE_FORMATS) }),
    query: ofRound.extend({
      locale: z.enum(LOCALES).optional().describe("Of the headings, in place of Accept-Language"),
    }),
    response: z.file(),
    mediaType: "*/*",
    handle: async (caller, { params, query: { round, locale = caller.locale } }) => {
      const file = await exportGrades({ ...caller, locale }, params.id, params.format, round);
      return download(file.content, file);
    },
  }),
  endpoint({
    route: "GET /api/v1/classes/{id}/moodle-plan",
    summary: "A class's staff: whom the export for Moodle would leave out, and what it would erase",
    params: byId,
    query: ofRound,
    response: moodlePlanSchema,
    handle: (caller, { params, query }) => getMoodlePlan(caller, params.id, query.round),
  }),
  endpoint({
    route: "GET /api/v1/rounds/{id}/similarity",
    summary: "A class's staff: the most alike pairs among a round's counting submissions",
    params: byId,
    response: similarityReportSchema,
    handle: (caller, { params }) => findSimilar(caller, params.id),
  }),
];
