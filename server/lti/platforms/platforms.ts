import type { Actor } from "#core/accounts/account.ts";
import type { LtiSetup, PlatformEdit, PlatformSettings } from "#core/api/lti.ts";
import { LTI_LIMITS } from "#core/lti/limits.ts";
import { Refusal } from "#core/messages/refusal.ts";
import type { LtiPlatform } from "#prisma/generated/client.ts";
import { requireRole } from "../../accounts/access.ts";
import { recordChange } from "../../audit/record.ts";
import type { Transaction } from "../../platform/database/database.ts";
import { requireRevision, revisionOf } from "../../platform/database/revision.ts";
import type { Caller } from "../../platform/site/site.ts";
import { stillPublished } from "../keys.ts";
import { deploymentsOf } from "../launch/login.ts";
import { requirePublicUrl } from "../public-url.ts";

export async function getLtiSetup(caller: Caller): Promise<LtiSetup> {
  requireRole(caller, "admin");
  const { db, settings } = caller.site;
  const platforms = await db.ltiPlatform.findMany({
    orderBy: { id: "asc" },
    include: { _count: { select: { courses: true } } },
  });
  const keys = await db.ltiKey.findMany({
    where: stillPublished(),
    orderBy: { createdAt: "desc" },
  });
  return {
    publicUrl: settings.publicUrl ?? null,
    platforms: platforms.map((platform) => ({
      ...settingsOf(platform),
      id: platform.id,
      revision: revisionOf(settingsOf(platform)),
      courses: platform._count.courses,
      launchedAt: platform.launchedAt?.toISOString() ?? null,
      refusedDeployment: platform.refusedDeployment,
    })),
    keys: keys.map(({ id, createdAt, retiredAt }) => ({
      id,
      createdAt: createdAt.toISOString(),
      retiredAt: retiredAt?.toISOString() ?? null,
    })),
  };
}

export async function addPlatform(
  caller: Caller,
  settings: PlatformSettings & { tokenAudience?: string },
): Promise<{ id: string }> {
  const admin = requireRole(caller, "admin");
  requirePublicUrl(caller.site);
  return caller.site.db.$transaction(async (tx) => {
    await requireRoom(tx);
    await refuseDuplicate(tx, settings);
    await audit(tx, admin, "ltiPlatformAdded", settings);
    const data = { ...settings, deploymentIds: settings.deploymentIds.join(" ") };
    return tx.ltiPlatform.create({ data, select: { id: true } });
  });
}

export async function updatePlatform(
  caller: Caller,
  id: string,
  { revision, ...settings }: PlatformEdit,
): Promise<void> {
  const admin = requireRole(caller, "admin");
  await caller.site.db.$transaction(async (tx) => {
    const stored = await findPlatform(tx, id);
    requireRevision(revision, revisionOf(settingsOf(stored)));
    await refuseDuplicate(tx, settings, id);
    const { issuer } = settings;
    if (issuer !== stored.issuer) await followIssuer(tx, stored, issuer);
    const deploymentIds = [...new Set(settings.deploymentIds)].join(" ");
    const data = { ...settings, deploymentIds, refusedDeployment: null };
    await tx.ltiPlatform.update({ where: { id }, data });
    await audit(tx, admin, "ltiPlatformChanged", settings);
  });
}

/** Its classes and its people's accounts stay. */
export async function removePlatform(caller: Caller, id: string): Promise<void> {
  const admin = requireRole(caller, "admin");
  await caller.site.db.$transaction(async (tx) => {
    await audit(tx, admin, "ltiPlatformRemoved", await findPlatform(tx, id));
    await tx.ltiPlatform.delete({ where: { id } });
  });
}

export async function findPlatform(db: Transaction, id: string): Promise<LtiPlatform> {
  const platform = await db.ltiPlatform.findUnique({ where: { id } });
  if (!platform) throw new Refusal("not_found", { key: "errors.ltiNoSuchPlatform" });
  return platform;
}

export async function requireRoom(db: Transaction): Promise<void> {
  const limit = LTI_LIMITS.platforms;
  if ((await db.ltiPlatform.count()) < limit) return;
  throw new Refusal("conflict", { key: "errors.ltiTooManyPlatforms", params: { limit } });
}

/** Moodle's issuer is its address. When that moves, its people keep their accounts. */
async function followIssuer(tx: Transaction, stored: LtiPlatform, issuer: string): Promise<void> {
  const old = { issuer: stored.issuer };
  if ((await tx.ltiIdentity.count({ where: old })) === 0) return;
  const isShared = (await tx.ltiPlatform.count({ where: old })) > 1;
  if (isShared || (await tx.ltiIdentity.count({ where: { issuer } })) > 0) {
    throw new Refusal("conflict", { key: "errors.ltiIssuerShared" }, { field: "issuer" });
  }
  await tx.ltiIdentity.updateMany({ where: old, data: { issuer } });
}

async function refuseDuplicate(
  tx: Transaction,
  { issuer, clientId }: PlatformSettings,
  ownId?: string,
): Promise<void> {
  const same = await tx.ltiPlatform.findFirst({ where: { issuer, clientId } });
  if (!same || same.id === ownId) return;
  const reason = { key: "errors.ltiPlatformTwice", params: { name: same.name } };
  throw new Refusal("conflict", reason, { field: "clientId" });
}

function settingsOf(platform: LtiPlatform): PlatformSettings {
  const { name, issuer, clientId, authorizationUrl, tokenUrl, keysUrl } = platform;
  const deploymentIds = deploymentsOf(platform);
  return { name, issuer, clientId, deploymentIds, authorizationUrl, tokenUrl, keysUrl };
}

function audit(
  tx: Transaction,
  admin: Actor,
  change: string,
  { name, issuer }: { name: string; issuer: string },
): Promise<void> {
  return recordChange(tx, admin, { key: `audit.${change}`, params: { name, issuer } });
}
