import { z } from "zod";
import { idSchema } from "#core/api/common.ts";
import {
  keptAnswerEditSchema,
  keptAnswerSchema,
  mistakeAnswerSchema,
  mistakesQuerySchema,
  mistakesSchema,
} from "#core/api/mistakes.ts";
import { answerMistake } from "#server/mistakes/answer-mistake.ts";
import {
  editKeptAnswer,
  listKeptAnswers,
  removeKeptAnswer,
} from "#server/mistakes/kept-answers.ts";
import { listMistakes } from "#server/mistakes/list-mistakes.ts";
import { endpoint } from "../http/endpoint.ts";
import { byId, bySlug } from "./params.ts";

const byAnswer = bySlug.extend({ answerId: idSchema });

export const mistakeEndpoints = [
  endpoint({
    route: "GET /api/v1/rounds/{id}/mistakes",
    summary: "List the groups of a round's learners who fail alike",
    params: byId,
    query: mistakesQuerySchema,
    response: mistakesSchema,
    handle: (caller, { params, query }) => listMistakes(caller, params.id, query),
  }),
  endpoint({
    route: "POST /api/v1/rounds/{id}/mistakes/{mistakeId}/answer",
    summary: "Name a group, and send an answer to those in it who haven't had that text",
    params: byId.extend({ mistakeId: idSchema }),
    body: mistakeAnswerSchema,
    response: z.object({ sent: z.int() }),
    handle: (caller, { params, body }) => answerMistake(caller, params.id, params.mistakeId, body),
  }),
  endpoint({
    route: "GET /api/v1/problems/{slug}/kept-answers",
    summary: "List the answers to mistakes that are kept on a problem",
    params: bySlug,
    response: z.object({ rows: z.array(keptAnswerSchema) }),
    handle: async (caller, { params }) => ({ rows: await listKeptAnswers(caller, params.slug) }),
  }),
  endpoint({
    route: "PUT /api/v1/problems/{slug}/kept-answers/{answerId}",
    summary: "Change a kept answer",
    params: byAnswer,
    body: keptAnswerEditSchema,
    handle: (caller, { params, body }) =>
      editKeptAnswer(caller, params.slug, params.answerId, body),
  }),
  endpoint({
    route: "DELETE /api/v1/problems/{slug}/kept-answers/{answerId}",
    summary: "Remove a kept answer",
    params: byAnswer,
    handle: (caller, { params }) => removeKeptAnswer(caller, params.slug, params.answerId),
  }),
];
