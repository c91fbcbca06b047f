import { decodeJwt, errors, type JWTPayload } from "jose";
import { z } from "zod";
import { lmsIdSchema } from "#core/api/lti.ts";
import { parseOrRefuse } from "#core/messages/parse.ts";
import { isRefusal, Refusal } from "#core/messages/refusal.ts";
import type { LtiPlatform } from "#prisma/generated/client.ts";
import { verifyJwt } from "../../platform/services/verify-jwt.ts";
import type { Site } from "../../platform/site/site.ts";
import { CLAIM } from "./claims.ts";
import { deploymentsOf, platformsOf } from "./login.ts";

export const MAX_AGE_MINUTES = 10;
export const CLOCK_TOLERANCE_SECONDS = 30;

const RULES = {
  algorithms: ["RS256", "RS384", "RS512"],
  requiredClaims: ["exp"],
  maxTokenAge: MAX_AGE_MINUTES * 60,
  clockTolerance: CLOCK_TOLERANCE_SECONDS,
};

const partiesSchema = z.object({
  iss: z.string().max(255),
  aud: z.union([z.string().max(255), z.array(z.string().max(255)).max(10)]),
  azp: z.string().max(255).nullish(),
});

const deploymentSchema = z.object({ deployment_id: lmsIdSchema });

/** Refuses a wrong issuer, audience, signature, age or deployment, in that order. */
export async function verifyToken(
  site: Site,
  token: string,
): Promise<{ platform: LtiPlatform; payload: JWTPayload }> {
  const platform = await addressee(site, token);
  const payload = await verifyJwt(site.limits, platform.keysUrl, token, RULES).catch(
    (error: unknown) => {
      throw refusalFor(error);
    },
  );
  await checkDeployment(site, platform, payload);
  return { platform, payload };
}

async function addressee(site: Site, token: string): Promise<LtiPlatform> {
  const unverified = await Promise.try(() => decodeJwt(token)).catch(() => {
    throw new Refusal("malformed", { key: "errors.ltiNotAToken" });
  });
  const { iss, aud, azp } = parseOrRefuse(partiesSchema, unverified);
  const audience = [aud].flat();
  const client = azp ?? audience.join(" ");
  const platforms = await platformsOf(site, iss);
  const found = platforms.find(({ clientId }) => clientId === client);
  if (found && audience.includes(client)) return found;
  const params = { client: found ? audience.join(" ") : client };
  throw new Refusal("forbidden", { key: "errors.ltiAudience", params });
}

function refusalFor(error: unknown): Refusal {
  if (isRefusal(error)) {
    const params = { cause: error.reason };
    return new Refusal("unavailable", { key: "errors.ltiKeysUnread", params });
  }
  if (error instanceof errors.JWTExpired) {
    return new Refusal("forbidden", { key: "errors.ltiExpired" });
  }
  const isTimeAtFault = error instanceof errors.JWTClaimValidationFailed;
  return new Refusal("forbidden", { key: `errors.${isTimeAtFault ? "ltiTime" : "ltiSignature"}` });
}

/** Canvas may name no deployment until the first launch. */
async function checkDeployment(
  { db }: Site,
  platform: LtiPlatform,
  payload: JWTPayload,
): Promise<void> {
  const deployment = parseOrRefuse(deploymentSchema, {
    deployment_id: payload[`${CLAIM}deployment_id`],
  }).deployment_id;
  if (deploymentsOf(platform).includes(deployment)) return;
  const { id } = platform;
  const { count } = await db.ltiPlatform.updateMany({
    where: { id, deploymentIds: { in: ["", deployment] } },
    data: { deploymentIds: deployment },
  });
  if (count > 0) return;
  await db.ltiPlatform.updateMany({ where: { id }, data: { refusedDeployment: deployment } });
  throw new Refusal("forbidden", { key: "errors.ltiDeployment", params: { deployment } });
}
