import { z } from "zod";
import { problemDocumentSchema } from "#core/api/common.ts";
import { isHttps } from "#server/platform/process/settings.ts";
import type { Endpoint } from "./endpoint.ts";

type JsonSchema = z.core.JSONSchema.BaseSchema;

const FILE = { type: "string", format: "binary" };

export function describeApi(endpoints: Endpoint[], publicUrl?: string): object {
  const paths = [...Map.groupBy(endpoints, ({ path }) => path)].map(([path, operations]) => [
    path,
    Object.fromEntries(operations.map((one) => [one.method.toLowerCase(), operationOf(one)])),
  ]);
  const prefix = isHttps(publicUrl) ? "__Secure-" : "";
  return {
    openapi: "3.1.0",
    info: { title: "Mizan", version: "1" },
    paths: Object.fromEntries(paths) as unknown,
    security: [{}, { session: [] }, { token: [] }],
    components: {
      schemas: { ProblemDocument: jsonSchemaOf(problemDocumentSchema, "output") },
      securitySchemes: {
        session: { type: "apiKey", in: "cookie", name: `${prefix}mizan.session_token` },
        token: { type: "http", scheme: "bearer" },
      },
    },
  };
}

function operationOf(endpoint: Endpoint): object {
  const { summary, status, response, mediaType = "application/json" } = endpoint;
  return {
    summary,
    parameters: [
      ...parametersOf(endpoint.params, "path"),
      ...parametersOf(endpoint.query, "query"),
      ...parametersOf(endpoint.headers, "header"),
    ],
    requestBody: requestBodyOf(endpoint),
    responses: {
      [status]: {
        description: "Success",
        content: response && { [mediaType]: { schema: jsonSchemaOf(response, "output") } },
      },
      default: {
        description: "A refusal, or a failure of the site",
        content: {
          "application/problem+json": { schema: { $ref: "#/components/schemas/ProblemDocument" } },
        },
      },
    },
  };
}

function requestBodyOf({ body, takesFile }: Endpoint): object | undefined {
  if (takesFile)
    return { required: true, content: { "application/octet-stream": { schema: FILE } } };
  return (
    body && {
      required: true,
      content: { "application/json": { schema: jsonSchemaOf(body, "input") } },
    }
  );
}

function parametersOf(schema: z.ZodType | undefined, place: string): object[] {
  const { properties = {}, required = [] } = schema ? jsonSchemaOf(schema, "input") : {};
  return Object.entries(properties).map(([name, property]) => ({
    name,
    in: place,
    required: required.includes(name),
    schema: property,
  }));
}

function jsonSchemaOf(schema: z.ZodType, io: "input" | "output"): JsonSchema {
  return { ...z.toJSONSchema(schema, { io }), $schema: undefined };
}
