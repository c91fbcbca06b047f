import { z } from "zod";
import { emailOrLoginSchema, nameSchema } from "#core/accounts/account.ts";
import { signInLinkSchema } from "#core/api/accounts.ts";
import { classRoleSchema, classSchema, memberLinkSchema, memberSchema } from "#core/api/classes.ts";
import { revisionSchema } from "#core/api/common.ts";
import {
  layoutQuerySchema,
  MAX_ROSTER_KB,
  rosterLayoutSchema,
  rosterQuerySchema,
  rosterReportSchema,
} from "#core/api/rosters.ts";
import { createClass } from "#server/classes/create-class.ts";
import { joinClass } from "#server/classes/join-class.ts";
import { listClasses } from "#server/classes/list-classes.ts";
import { listMembers } from "#server/classes/list-members.ts";
import { reissueLink, reissueLinks } from "#server/classes/reissue-links.ts";
import { removeMember } from "#server/classes/remove-member.ts";
import { setMember } from "#server/classes/set-member.ts";
import { updateClass } from "#server/classes/update-class.ts";
import { getRosterLayout, importRoster } from "#server/rosters/import-roster.ts";
import { endpoint } from "../http/endpoint.ts";
import { idempotencySchema, once } from "../http/once.ts";
import { readBytes } from "../http/read-body.ts";
import { byId, byIdAndUser } from "./params.ts";

export const classEndpoints = [
  endpoint({
    route: "GET /api/v1/classes",
    summary: "List your classes",
    response: z.object({ rows: z.array(classSchema) }),
    handle: async (caller) => ({ rows: await listClasses(caller) }),
  }),
  endpoint({
    route: "POST /api/v1/classes",
    summary: "Instructors: make a class",
    headers: idempotencySchema,
    body: z.object({ name: nameSchema }),
    status: 201,
    response: byId,
    handle: (caller, given) => once(caller, given, () => createClass(caller, given.body.name)),
  }),
  endpoint({
    route: "POST /api/v1/classes/join",
    summary: "Join a class by its code",
    body: z.object({ code: z.string().max(40) }),
    response: byId,
    handle: (caller, { body }) => joinClass(caller, body.code),
  }),
  endpoint({
    route: "PATCH /api/v1/classes/{id}",
    summary: "A class's instructors: rename it, or switch joining by code on or off",
    params: byId,
    body: z.object({
      name: nameSchema.optional(),
      joinByCode: z.boolean().optional(),
      revision: revisionSchema,
    }),
    handle: (caller, { params, body }) => updateClass(caller, params.id, body),
  }),
  endpoint({
    route: "GET /api/v1/classes/{id}/members",
    summary: "A class's staff: list its members",
    params: byId,
    response: z.object({ rows: z.array(memberSchema) }),
    handle: async (caller, { params }) => ({ rows: await listMembers(caller, params.id) }),
  }),
  endpoint({
    route: "POST /api/v1/classes/{id}/members",
    summary: "A class's instructors: add someone by email or login, or change their role",
    params: byId,
    body: z.object({
      email: emailOrLoginSchema,
      role: classRoleSchema,
      previousRole: classRoleSchema
        .nullable()
        .optional()
        .describe(
          "As it was read, or null for a newcomer. If it is another now, the answer is 409",
        ),
    }),
    handle: (caller, { params, body }) => setMember(caller, params.id, body),
  }),
  endpoint({
    route: "DELETE /api/v1/classes/{id}/members/{userId}",
    summary: "A class's instructors: remove a member",
    params: byIdAndUser,
    handle: (caller, { params }) => removeMember(caller, params.id, params.userId),
  }),
  endpoint({
    route: "POST /api/v1/classes/{id}/members/{userId}/sign-in-link",
    summary:
      "A class's instructors: issue a link for a learner whom only they teach, and who never signed in or can't be mailed",
    params: byIdAndUser,
    response: signInLinkSchema,
    handle: (caller, { params }) => reissueLink(caller, params.id, params.userId),
  }),
  endpoint({
    route: "POST /api/v1/classes/{id}/sign-in-links",
    summary: "A class's instructors: replace the links of all its learners who never signed in",
    params: byId,
    response: z.object({ rows: z.array(memberLinkSchema) }),
    handle: async (caller, { params }) => ({ rows: await reissueLinks(caller, params.id) }),
  }),
  endpoint({
    route: "POST /api/v1/classes/{id}/roster/layout",
    summary: "A class's instructors: list the sheets and columns of the roster in the body",
    params: byId,
    query: layoutQuerySchema,
    takesFile: true,
    response: rosterLayoutSchema,
    handle: async (caller, { params, query, request }) =>
      getRosterLayout(caller, params.id, {
        ...query,
        file: await readBytes(request, MAX_ROSTER_KB),
      }),
  }),
  endpoint({
    route: "POST /api/v1/classes/{id}/roster",
    summary: "A class's instructors: import the roster in the body, a CSV or xlsx file",
    params: byId,
    query: rosterQuerySchema,
    takesFile: true,
    response: rosterReportSchema,
    handle: async (caller, { params, query, request }) =>
      importRoster(caller, params.id, { ...query, file: await readBytes(request, MAX_ROSTER_KB) }),
  }),
];
