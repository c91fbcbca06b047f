import { z } from "zod";
import { MAX_ADDRESS_LENGTH } from "#core/accounts/limits.ts";
import { editableProblemSchema, newProblemSchema, sharingSchema } from "#core/api/authoring.ts";
import { idSchema, pagedSchema, pageQuerySchema } from "#core/api/common.ts";
import { markdownSchema } from "#core/problems/definition.ts";
import { setArchived } from "#server/authoring/archive-problem.ts";
import { createProblem } from "#server/authoring/create-problem.ts";
import { deleteProblem } from "#server/authoring/delete-problem.ts";
import { previewMarkdown } from "#server/authoring/draft/definition.ts";
import { EXPORT_FORMATS, exportFolderOf } from "#core/problems/export-formats.ts";
import { exportProblem } from "#server/authoring/export-problem.ts";
import { getExportWarnings } from "#server/authoring/get-export-warnings.ts";
import { listEditable } from "#server/authoring/list-editable.ts";
import { getSharing, setPublic, shareProblem, unshareProblem } from "#server/authoring/sharing.ts";
import { download } from "../http/download.ts";
import { endpoint } from "../http/endpoint.ts";
import { bySlug } from "./params.ts";

const inFormat = z.object({ format: z.enum(EXPORT_FORMATS).optional() });

export const authoringEndpoints = [
  endpoint({
    route: "GET /api/v1/editable-problems",
    summary: "List the problems that you may edit",
    query: pageQuerySchema.extend({
      archived: z.stringbool().optional().describe("Those, in place of the others"),
    }),
    response: pagedSchema(editableProblemSchema),
    handle: (caller, { query }) => listEditable(caller, query),
  }),
  endpoint({
    route: "POST /api/v1/problems",
    summary: "Begin a new problem, as a draft",
    body: newProblemSchema,
    status: 201,
    response: z.object({ slug: z.string() }),
    handle: (caller, { body }) => createProblem(caller, body),
  }),
  endpoint({
    route: "DELETE /api/v1/problems/{slug}",
    summary: "Delete a problem that nothing depends on",
    params: bySlug,
    handle: (caller, { params }) => deleteProblem(caller, params.slug),
  }),
  endpoint({
    route: "PUT /api/v1/problems/{slug}/archive",
    summary: "Archive a problem: it leaves the lists and takes no new rounds",
    params: bySlug,
    handle: (caller, { params }) => setArchived(caller, params.slug, true),
  }),
  endpoint({
    route: "DELETE /api/v1/problems/{slug}/archive",
    summary: "Bring an archived problem back",
    params: bySlug,
    handle: (caller, { params }) => setArchived(caller, params.slug, false),
  }),
  endpoint({
    route: "GET /api/v1/problems/{slug}/export",
    summary: "Download the current version as a zip, hidden tests included",
    params: bySlug,
    query: inFormat,
    response: z.file(),
    mediaType: "application/zip",
    handle: async (caller, { params: { slug }, query: { format } }) => {
      const zip = await exportProblem(caller, slug, format);
      return download(zip, {
        name: `${exportFolderOf(slug, format)}.zip`,
        type: "application/zip",
      });
    },
  }),
  endpoint({
    route: "GET /api/v1/problems/{slug}/export/warnings",
    summary: "See what an export would lack, or why it would be refused",
    params: bySlug,
    query: inFormat,
    response: z.object({ warnings: z.array(z.string()) }),
    handle: (caller, { params, query }) => getExportWarnings(caller, params.slug, query.format),
  }),
  endpoint({
    route: "GET /api/v1/problems/{slug}/sharing",
    summary: "See who may open and edit a problem",
    params: bySlug,
    response: sharingSchema,
    handle: (caller, { params }) => getSharing(caller, params.slug),
  }),
  endpoint({
    route: "PATCH /api/v1/problems/{slug}/sharing",
    summary: "Make a problem public or private",
    params: bySlug,
    body: z.object({ isPublic: z.boolean() }),
    handle: (caller, { params, body }) => setPublic(caller, params.slug, body.isPublic),
  }),
  endpoint({
    route: "POST /api/v1/problems/{slug}/editors",
    summary: "Share a problem with another instructor",
    params: bySlug,
    body: z.object({ email: z.string().max(MAX_ADDRESS_LENGTH) }),
    handle: (caller, { params, body }) => shareProblem(caller, params.slug, body.email),
  }),
  endpoint({
    route: "DELETE /api/v1/problems/{slug}/editors/{id}",
    summary: "Stop sharing a problem with an instructor",
    params: bySlug.extend({ id: idSchema }),
    handle: (caller, { params }) => unshareProblem(caller, params.slug, params.id),
  }),
  endpoint({
    route: "POST /api/v1/markdown",
    summary: "Render Markdown as a statement would be",
    body: z.object({ markdown: markdownSchema, problem: bySlug.shape.slug.optional() }),
    response: z.object({ html: z.string() }),
    handle: (caller, { body }) => previewMarkdown(caller, body.markdown, body.problem),
  }),
];
