/** Checks a token of an LMS or an identity provider against the keys that it publishes. */
import {
  createRemoteJWKSet,
  customFetch,
  errors,
  jwtVerify,
  type JWTPayload,
  type JWTVerifyOptions,
  type RemoteJWKSet,
} from "jose";
import { LRUCache } from "lru-cache";
import { z } from "zod";
import { fetchJson } from "./outbound.ts";
import type { RateLimits } from "./rate-limits.ts";

const keySetSchema = z.object({
  keys: z
    .array(z.looseObject({ kty: z.string() }))
    .min(1)
    .max(100),
});

/** jose fetches each again once it is ten minutes old. */
const keySets = new LRUCache<string, RemoteJWKSet>({
  max: 100,
  memoMethod: (url) =>
    createRemoteJWKSet(new URL(url), {
      cooldownDuration: Infinity,
      [customFetch]: async () => Response.json(await fetchKeys(url)),
    }),
});

export function fetchKeys(url: string): Promise<z.infer<typeof keySetSchema>> {
  return fetchJson(url, keySetSchema);
}

/** Its signer may have changed keys. Anyone can send a wrong one, so we ask only so often. */
export async function verifyJwt(
  limits: RateLimits,
  keysUrl: string,
  token: string,
  rules: JWTVerifyOptions,
): Promise<JWTPayload> {
  const keys = keySets.memo(keysUrl);
  try {
    return (await jwtVerify(token, keys, rules)).payload;
  } catch (error) {
    const isKeyAtFault =
      error instanceof errors.JWKSNoMatchingKey ||
      error instanceof errors.JWSSignatureVerificationFailed;
    if (!isKeyAtFault || !(await limits.take("keyFetches", keysUrl))) throw error;
    await keys.reload();
    return (await jwtVerify(token, keys, rules)).payload;
  }
}
