/** The keys with which the site signs what it sends to platforms. */
import {
  calculateJwkThumbprint,
  exportJWK,
  exportPKCS8,
  generateKeyPair,
  importPKCS8,
  SignJWT,
  type JSONWebKeySet,
  type JWK,
  type JWTPayload,
} from "jose";
import { randomUUID } from "node:crypto";
import { RETIRED_KEY_DAYS } from "#core/lti/limits.ts";
import type { LtiKey, Prisma } from "#prisma/generated/client.ts";
import type { Database } from "../platform/database/database.ts";
import { DAY_MS } from "../platform/process/durations.ts";

const ALGORITHM = "RS256";

type SigningKey = Pick<LtiKey, "id" | "publicKey"> & { privateKey: string };

/** A token that lasts five minutes. It gains `iat`, `exp` and `jti`. */
export async function signAsTool(db: Database, claims: JWTPayload): Promise<string> {
  const { id, privateKey } = await signingKey(db);
  return new SignJWT(claims)
    .setProtectedHeader({ alg: ALGORITHM, typ: "JWT", kid: id })
    .setIssuedAt()
    .setExpirationTime("5m")
    .setJti(randomUUID())
    .sign(await importPKCS8(privateKey, ALGORITHM));
}

export async function publishedKeys(db: Database): Promise<JSONWebKeySet> {
  await signingKey(db);
  const keys = await db.ltiKey.findMany({
    where: stillPublished(),
    orderBy: { createdAt: "desc" },
  });
  return { keys: keys.map(({ publicKey }) => JSON.parse(publicKey) as JWK) };
}

export function stillPublished(): Prisma.LtiKeyWhereInput {
  const since = new Date(Date.now() - RETIRED_KEY_DAYS * DAY_MS);
  return { OR: [{ retiredAt: null }, { retiredAt: { gt: since } }] };
}

export async function newKey(): Promise<SigningKey> {
  const pair = await generateKeyPair(ALGORITHM, { extractable: true });
  const jwk = await exportJWK(pair.publicKey);
  const id = await calculateJwkThumbprint(jwk);
  return {
    id,
    publicKey: JSON.stringify({ ...jwk, kid: id, alg: ALGORITHM, use: "sig" }),
    privateKey: await exportPKCS8(pair.privateKey),
  };
}

/** Made at its first use, so that a site with no LMS has none. */
async function signingKey(db: Database): Promise<SigningKey> {
  const where = { retiredAt: null };
  const found = await db.ltiKey.findFirst({ where });
  if (found) return found as SigningKey;
  const data = await newKey();
  return (await db.$transaction(
    async (tx) => (await tx.ltiKey.findFirst({ where })) ?? tx.ltiKey.create({ data }),
  )) as SigningKey;
}
