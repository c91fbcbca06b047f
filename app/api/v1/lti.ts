import { z } from "zod";
import { signInLinkSchema } from "#core/api/accounts.ts";
import {
  ltiSetupSchema,
  platformEditSchema,
  platformSettingsSchema,
  platformTestSchema,
} from "#core/api/lti.ts";
import {
  addPlatform,
  getLtiSetup,
  removePlatform,
  updatePlatform,
} from "#server/lti/platforms/platforms.ts";
import { issueRegistrationLink } from "#server/lti/platforms/registration-links.ts";
import { rotateKey } from "#server/lti/platforms/rotate-key.ts";
import { testPlatform } from "#server/lti/platforms/test-platform.ts";
import { endpoint } from "../http/endpoint.ts";
import { byId } from "./params.ts";

export const ltiEndpoints = [
  endpoint({
    route: "GET /api/v1/lti",
    summary: "Admins: the registered LMS platforms, and the site's published keys",
    response: ltiSetupSchema,
    handle: getLtiSetup,
  }),
  endpoint({
    route: "POST /api/v1/lti/registration-links",
    summary: "Admins: make a one-time link with which an LMS registers itself",
    status: 201,
    response: signInLinkSchema,
    handle: issueRegistrationLink,
  }),
  endpoint({
    route: "POST /api/v1/lti/platforms",
    summary: "Admins: register an LMS by hand",
    body: platformSettingsSchema,
    status: 201,
    response: z.object({ id: z.string() }),
    handle: (caller, { body }) => addPlatform(caller, body),
  }),
  endpoint({
    route: "PUT /api/v1/lti/platforms/{id}",
    summary: "Admins: change a platform's registration",
    params: byId,
    body: platformEditSchema,
    handle: (caller, { params, body }) => updatePlatform(caller, params.id, body),
  }),
  endpoint({
    route: "DELETE /api/v1/lti/platforms/{id}",
    summary: "Admins: remove a platform. Its classes and accounts stay",
    params: byId,
    handle: (caller, { params }) => removePlatform(caller, params.id),
  }),
  endpoint({
    route: "POST /api/v1/lti/platforms/{id}/test",
    summary: "Admins: try a platform's keys and services, and say what is wrong",
    params: byId,
    response: platformTestSchema,
    handle: (caller, { params }) => testPlatform(caller, params.id),
  }),
  endpoint({
    route: "POST /api/v1/lti/keys",
    summary: "Admins: sign with a new key from now on",
    body: z.object({
      leaked: z.boolean().default(false).describe("Unpublishes the earlier keys at once"),
    }),
    handle: (caller, { body }) => rotateKey(caller, body),
  }),
];
