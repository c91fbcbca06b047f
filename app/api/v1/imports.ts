import { z } from "zod";
import {
  batchSchema,
  batchSummarySchema,
  importEventSchema,
  importQuerySchema,
  startRequestSchema,
} from "#core/api/imports.ts";
import { MAX_IMPORT_MB } from "#core/problems/stored-file.ts";
import { dropBatch, getBatch, listBatches, startBatch } from "#server/authoring/batches/batches.ts";
import { uploadProblem } from "#server/authoring/upload-problem.ts";
import { getPublicFile } from "#server/problems/public-files.ts";
import { authorsFile } from "../http/download.ts";
import { endpoint } from "../http/endpoint.ts";
import { eventStream } from "../http/event-stream.ts";
import { bodyOf } from "../http/read-body.ts";
import { byId, bySlug } from "./params.ts";

export const importEndpoints = [
  endpoint({
    route: "POST /api/v1/imports",
    summary:
      "Import the body: Moodle XML, or a zip of a package, a problem's folder, inputs and answers, or Exercism's exercises",
    query: importQuerySchema,
    takesFile: true,
    response: importEventSchema,
    mediaType: "text/event-stream",
    handle: (caller, { query, request }) =>
      eventStream(request, (signal) =>
        uploadProblem(caller, () => bodyOf(request, MAX_IMPORT_MB * 1024), query, signal),
      ),
  }),
  endpoint({
    route: "GET /api/v1/imports",
    summary: "List your latest imports of many problems",
    response: z.object({ rows: z.array(batchSummarySchema) }),
    handle: (caller) => listBatches(caller),
  }),
  endpoint({
    route: "GET /api/v1/imports/{id}",
    summary: "Get an import of many problems: what will come in, or has, and what is left out",
    params: byId,
    response: batchSchema,
    handle: (caller, { params }) => getBatch(caller, params.id),
  }),
  endpoint({
    route: "POST /api/v1/imports/{id}/start",
    summary: "Import the chosen problems of a preview, in the background",
    params: byId,
    body: startRequestSchema,
    bodyFrom: "instructor",
    response: batchSchema,
    handle: (caller, { params, body }) => startBatch(caller, params.id, body),
  }),
  endpoint({
    route: "DELETE /api/v1/imports/{id}",
    summary: "Stop an import of many problems, and forget it. Those that came in stay",
    params: byId,
    handle: (caller, { params }) => dropBatch(caller, params.id),
  }),
  endpoint({
    route: "GET /api/v1/problems/{slug}/files/{hash}",
    summary: "Get a statement's image or PDF, or an attachment",
    params: bySlug.extend({ hash: z.string().regex(/^[0-9a-f]{64}$/) }),
    response: z.file(),
    mediaType: "application/octet-stream",
    handle: async (caller, { params }) =>
      authorsFile(await getPublicFile(caller, params.slug, params.hash)),
  }),
];
