import { LRUCache } from "lru-cache";
import { z } from "zod";
import { providerUrlSchema } from "#core/api/sign-on.ts";
import { fetchJson } from "../platform/services/outbound.ts";

const WELL_KNOWN = "/.well-known/openid-configuration";
const KEPT_MS = 10 * 60_000;

const metadataSchema = z.object({
  issuer: providerUrlSchema,
  authorization_endpoint: providerUrlSchema,
  token_endpoint: providerUrlSchema,
  jwks_uri: providerUrlSchema,
  userinfo_endpoint: providerUrlSchema.optional(),
  token_endpoint_auth_methods_supported: z.array(z.string()).default(["client_secret_basic"]),
});

export type Discovered = z.infer<typeof metadataSchema>;

/** A class that signs in at once asks the provider once. */
const discovered = new LRUCache<string, Discovered>({
  max: 2,
  ttl: KEPT_MS,
  ignoreFetchAbort: true,
  fetchMethod: discoverAfresh,
});

export function discover(issuer: string): Promise<Discovered> {
  return discovered.forceFetch(issuer);
}

export function discoverAfresh(issuer: string): Promise<Discovered> {
  return fetchJson(baseOf(issuer) + WELL_KNOWN, metadataSchema);
}

/** Admins paste an issuer with or without its last slash, or the address of its description. */
export function baseOf(issuer: string): string {
  return issuer.replace(WELL_KNOWN, "").replace(/\/$/, "");
}
