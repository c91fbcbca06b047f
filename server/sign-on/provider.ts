import type { SignOnOffer, WaysIn } from "#core/api/sign-on.ts";
import { Refusal } from "#core/messages/refusal.ts";
import type { SignOnProvider } from "#prisma/generated/client.ts";
import { requireActor } from "../accounts/access.ts";
import { passwordsAllowed } from "../accounts/policy.ts";
import type { Caller, Site } from "../platform/site/site.ts";

export const ONLY_ROW = { id: 1 };

export type Provider = Omit<SignOnProvider, "id"> & { redirectUri: string };

export function redirectUriOf({ settings }: Site): string | undefined {
  return settings.publicUrl && `${settings.publicUrl}/api/auth/sign-on/callback`;
}

export function requireRedirectUri(site: Site): string {
  const redirectUri = redirectUriOf(site);
  if (!redirectUri) throw new Refusal("conflict", { key: "errors.signOnNeedsPublicUrl" });
  return redirectUri;
}

export async function requireProvider(site: Site): Promise<Provider> {
  const stored = await site.db.signOnProvider.findUnique({ where: ONLY_ROW });
  if (!stored) throw new Refusal("not_found", { key: "errors.signOnOff" });
  return { ...stored, redirectUri: requireRedirectUri(site) };
}

export function domainsOf({ domains }: { domains: string }): string[] {
  return domains.split(" ").filter(Boolean);
}

export async function getSignOnOffer({ site }: Caller): Promise<SignOnOffer | undefined> {
  const select = { name: true, passwordsOff: true };
  return (await site.db.signOnProvider.findUnique({ where: ONLY_ROW, select })) ?? undefined;
}

export async function getWaysIn(caller: Caller): Promise<WaysIn> {
  const { db } = caller.site;
  const { id: userId, role } = requireActor(caller);
  const accounts = await db.account.findMany({ where: { userId }, select: { providerId: true } });
  const has = (id: string): boolean => accounts.some(({ providerId }) => providerId === id);
  const stored = await db.signOnProvider.findUnique({ where: ONLY_ROW });
  return {
    signOn: stored
      ? { name: stored.name, passwordsOff: stored.passwordsOff, isJoined: has(stored.issuer) }
      : undefined,
    usesPassword: has("credential") && (await passwordsAllowed(db, role)),
  };
}
