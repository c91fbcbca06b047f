import { z } from "zod";
import { idSchema } from "#core/api/common.ts";
import {
  classCopySchema,
  editablePathSchema,
  pathEditSchema,
  pathSettingsSchema,
} from "#core/api/course.ts";
import { setArchived } from "#server/course/archive-class.ts";
import { copyClass } from "#server/course/copy-class.ts";
import { deleteClass } from "#server/course/delete-class.ts";
import { createPath, deletePath, updatePath } from "#server/course/paths/change-path.ts";
import { listPaths } from "#server/course/paths/list-paths.ts";
import { movePath } from "#server/course/paths/order-paths.ts";
import { endpoint } from "../http/endpoint.ts";
import { idempotencySchema, once } from "../http/once.ts";
import { byId } from "./params.ts";

export const courseEndpoints = [
  endpoint({
    route: "POST /api/v1/classes/{id}/copy",
    summary: "A class's instructors: copy it with its rounds, and none of its learners",
    params: byId,
    headers: idempotencySchema,
    body: classCopySchema,
    status: 201,
    response: byId,
    handle: (caller, given) =>
      once(caller, given, () => copyClass(caller, given.params.id, given.body)),
  }),
  endpoint({
    route: "PUT /api/v1/classes/{id}/archive",
    summary: "A class's instructors: archive it, so that it can only be read",
    params: byId,
    handle: (caller, { params }) => setArchived(caller, params.id, true),
  }),
  endpoint({
    route: "DELETE /api/v1/classes/{id}/archive",
    summary: "A class's instructors: restore it",
    params: byId,
    handle: (caller, { params }) => setArchived(caller, params.id, false),
  }),
  endpoint({
    route: "DELETE /api/v1/classes/{id}",
    summary: "A class's instructors: delete it with its rounds and grades; submissions stay",
    params: byId,
    handle: (caller, { params }) => deleteClass(caller, params.id),
  }),
  endpoint({
    route: "GET /api/v1/paths",
    summary: "Instructors: list the study paths that you may edit",
    response: z.object({ rows: z.array(editablePathSchema) }),
    handle: async (caller) => ({ rows: await listPaths(caller) }),
  }),
  endpoint({
    route: "POST /api/v1/paths",
    summary: "Instructors: make a study path",
    headers: idempotencySchema,
    body: pathSettingsSchema,
    status: 201,
    response: byId,
    handle: (caller, given) => once(caller, given, () => createPath(caller, given.body)),
  }),
  endpoint({
    route: "PUT /api/v1/paths/{id}",
    summary: "Replace a study path",
    params: byId,
    body: pathEditSchema,
    handle: (caller, { params, body }) => updatePath(caller, params.id, body),
  }),
  endpoint({
    route: "PUT /api/v1/paths/{id}/place",
    summary: "Move a study path",
    params: byId,
    body: z.object({ before: idSchema.nullable().describe("Another path; null for the end") }),
    handle: (caller, { params, body }) => movePath(caller, params.id, body.before),
  }),
  endpoint({
    route: "DELETE /api/v1/paths/{id}",
    summary: "Delete a study path; its problems stay",
    params: byId,
    handle: (caller, { params }) => deletePath(caller, params.id),
  }),
];
