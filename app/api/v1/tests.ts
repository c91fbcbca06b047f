import { z } from "zod";
import { pagedSchema, pageQuerySchema, idSchema } from "#core/api/common.ts";
import {
  addedTestSchema,
  addedTestsSchema,
  generationSchema,
  newTestSchema,
  testChangeSchema,
  testDetailSchema,
  testRowSchema,
  uploadQuerySchema,
} from "#core/api/tests.ts";
import { MAX_UPLOAD_KB } from "#core/problems/test-list.ts";
import { addTest } from "#server/authoring/add-test.ts";
import { addDraftTest, deleteTest, editTest } from "#server/authoring/tests/edit-tests.ts";
import { generateTests } from "#server/authoring/tests/generate-tests.ts";
import { getTest, listTests } from "#server/authoring/tests/list-tests.ts";
import { uploadTests } from "#server/authoring/tests/upload-tests.ts";
import { endpoint } from "../http/endpoint.ts";
import { readBytes } from "../http/read-body.ts";
import { bySlug } from "./params.ts";

const byTest = bySlug.extend({ id: idSchema });

export const testEndpoints = [
  endpoint({
    route: "POST /api/v1/problems/{slug}/tests",
    summary: "Add a test and publish the new version",
    params: bySlug,
    body: newTestSchema,
    maxBodyKb: MAX_UPLOAD_KB,
    bodyFrom: "instructor",
    status: 201,
    response: addedTestSchema,
    handle: (caller, { params, body }) => addTest(caller, params.slug, body),
  }),
  endpoint({
    route: "GET /api/v1/problems/{slug}/draft/tests",
    summary: "List the draft's tests, hidden ones included",
    params: bySlug,
    query: pageQuerySchema,
    response: pagedSchema(testRowSchema),
    handle: (caller, { params, query }) => listTests(caller, params.slug, query),
  }),
  endpoint({
    route: "POST /api/v1/problems/{slug}/draft/tests",
    summary: "Add a test to the draft",
    params: bySlug,
    body: newTestSchema,
    maxBodyKb: MAX_UPLOAD_KB,
    bodyFrom: "instructor",
    status: 201,
    response: testRowSchema,
    handle: (caller, { params, body }) => addDraftTest(caller, params.slug, body),
  }),
  endpoint({
    route: "POST /api/v1/problems/{slug}/draft/tests/upload",
    summary:
      "Add the tests of a file to the draft. The body is the file: JSON, JSON Lines, YAML, CSV or name = value",
    params: bySlug,
    query: uploadQuerySchema,
    takesFile: true,
    response: addedTestsSchema,
    handle: (caller, { params, query, request }) =>
      uploadTests(caller, params.slug, () => readBytes(request, MAX_UPLOAD_KB), query),
  }),
  endpoint({
    route: "POST /api/v1/problems/{slug}/draft/tests/generate",
    summary: "Add generated tests to the draft",
    params: bySlug,
    body: generationSchema,
    response: addedTestsSchema,
    handle: (caller, { params, body }) => generateTests(caller, params.slug, body),
  }),
  endpoint({
    route: "GET /api/v1/problems/{slug}/draft/tests/{id}",
    summary: "Read a test with its whole input",
    params: byTest,
    query: z.object({
      follow: z.stringbool().default(false).describe("Find it by an id from before it was changed"),
    }),
    response: testDetailSchema,
    handle: (caller, { params, query }) => getTest(caller, params.slug, params.id, query),
  }),
  endpoint({
    route: "PATCH /api/v1/problems/{slug}/draft/tests/{id}",
    summary: "Edit, rename, move, hide or show a test",
    params: byTest,
    body: testChangeSchema,
    maxBodyKb: MAX_UPLOAD_KB,
    bodyFrom: "instructor",
    response: testRowSchema,
    handle: (caller, { params, body }) => editTest(caller, params.slug, params.id, body),
  }),
  endpoint({
    route: "DELETE /api/v1/problems/{slug}/draft/tests/{id}",
    summary: "Delete a test from the draft",
    params: byTest,
    handle: (caller, { params }) => deleteTest(caller, params.slug, params.id),
  }),
];
