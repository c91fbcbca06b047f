import { z } from "zod";
import { MAX_ADDRESS_LENGTH } from "#core/accounts/limits.ts";
import { erasurePreviewSchema } from "#core/api/erasure.ts";
import { eraseUser } from "#server/privacy/erase-user.ts";
import { exportOwnData } from "#server/privacy/export-own-data.ts";
import { previewErasure } from "#server/privacy/preview-erasure.ts";
import { zipSubmissions } from "#server/privacy/zip-submissions.ts";
import { download } from "../http/download.ts";
import { endpoint } from "../http/endpoint.ts";
import { byId } from "./params.ts";

export const privacyEndpoints = [
  endpoint({
    route: "GET /api/v1/rounds/{id}/export",
    summary: "A class's staff: download a round's submissions as a zip",
    params: byId,
    query: z.object({ which: z.enum(["all", "counted"]).default("all") }),
    response: z.file(),
    mediaType: "application/zip",
    handle: async (caller, { params, query }) =>
      download(await zipSubmissions(caller, params.id, query.which), {
        name: `submissions-${params.id}.zip`,
        type: "application/zip",
      }),
  }),
  endpoint({
    route: "GET /api/v1/my-data",
    summary: "Download all that the site holds about you",
    response: z.unknown(),
    handle: async (caller) =>
      download(await exportOwnData(caller), { name: "my-data.json", type: "application/json" }),
  }),
  endpoint({
    route: "GET /api/v1/users/{id}/erasure",
    summary: "Admins: see what erasing a person would remove, keep and hand over",
    params: byId,
    response: erasurePreviewSchema,
    handle: (caller, { params }) => previewErasure(caller, params.id),
  }),
  endpoint({
    route: "DELETE /api/v1/users/{id}",
    summary: "Admins: erase a person and their work, for good",
    params: byId,
    query: z.object({
      successor: z
        .string()
        .max(MAX_ADDRESS_LENGTH)
        .optional()
        .describe("The email of the instructor who takes their classes and problems, if not you"),
    }),
    handle: (caller, { params, query }) => eraseUser(caller, params.id, query.successor),
  }),
];
