import type { ProviderEdit, SignOnSettings } from "#core/api/sign-on.ts";
import { isRefusal, Refusal } from "#core/messages/refusal.ts";
import type { SignOnProvider } from "#prisma/generated/client.ts";
import { requireRole } from "../accounts/access.ts";
import { newToken } from "../accounts/secret-token.ts";
import { recordChange } from "../audit/record.ts";
import { requireRevision, revisionOf } from "../platform/database/revision.ts";
import { fetchKeys } from "../platform/services/verify-jwt.ts";
import type { Caller } from "../platform/site/site.ts";
import { baseOf, discoverAfresh } from "./discovery.ts";
import {
  domainsOf,
  ONLY_ROW,
  redirectUriOf,
  requireProvider,
  requireRedirectUri,
} from "./provider.ts";
import { requestTokens } from "./redeem-code.ts";

export async function getSignOnSettings(caller: Caller): Promise<SignOnSettings> {
  requireRole(caller, "admin");
  const provider = shown(await caller.site.db.signOnProvider.findUnique({ where: ONLY_ROW }));
  const redirectUri = redirectUriOf(caller.site) ?? null;
  return { provider, redirectUri, revision: revisionOf(provider) };
}

export async function setProvider(caller: Caller, edit: ProviderEdit): Promise<void> {
  const admin = requireRole(caller, "admin");
  const { db } = caller.site;
  requireRedirectUri(caller.site);
  const { revision, domains, ...fields } = edit;
  // A provider that is down must not keep an admin from turning passwords on again.
  const isKnown = await db.signOnProvider.count({ where: { issuer: edit.issuer } });
  const issuer = isKnown ? edit.issuer : await confirmIssuer(edit.issuer);
  await db.$transaction(async (tx) => {
    const stored = await tx.signOnProvider.findUnique({ where: ONLY_ROW });
    requireRevision(revision, revisionOf(shown(stored)));
    // One provider's secret is never sent to another.
    const clientSecret = edit.clientSecret ?? (stored?.issuer === issuer && stored.clientSecret);
    if (!clientSecret) {
      throw new Refusal("invalid", { key: "errors.signOnNoSecret" }, { field: "clientSecret" });
    }
    const row = { ...ONLY_ROW, ...fields, issuer, clientSecret, domains: domains.join(" ") };
    await tx.signOnProvider.upsert({ where: ONLY_ROW, create: row, update: row });
    const key = edit.passwordsOff ? "audit.signOnSetAlone" : "audit.signOnSet";
    await recordChange(tx, admin, { key, params: { issuer } });
  });
}

/** Accounts stay joined to their identities, for when the same provider is set again. */
export async function removeProvider(caller: Caller): Promise<void> {
  const admin = requireRole(caller, "admin");
  await caller.site.db.$transaction(async (tx) => {
    const { count } = await tx.signOnProvider.deleteMany();
    if (count > 0) await recordChange(tx, admin, { key: "audit.signOnRemoved" });
  });
}

/** Refuses with whatever would stop a sign-in, as far as that shows without a person. */
export async function testProvider(caller: Caller): Promise<void> {
  requireRole(caller, "admin");
  const provider = await requireProvider(caller.site);
  const metadata = await discoverAfresh(provider.issuer);
  await fetchKeys(metadata.jwks_uri);
  // A provider checks the client before the code, so a made-up code tests the secret.
  const grant = { code: newToken(), codeVerifier: newToken() + newToken() };
  const answer = await requestTokens(provider, metadata, grant);
  if ("error" in answer && answer.error !== "invalid_grant") {
    throw new Refusal("invalid", { key: "errors.signOnClientRefused", params: answer });
  }
}

/** As the provider writes it, which is how its tokens will. */
async function confirmIssuer(given: string): Promise<string> {
  const details = { field: "issuer" };
  const { issuer } = await discoverAfresh(given).catch((error: unknown) => {
    throw isRefusal(error) ? new Refusal("invalid", error.reason, details) : error;
  });
  if (baseOf(issuer) === baseOf(given)) return issuer;
  throw new Refusal("invalid", { key: "errors.signOnOtherIssuer", params: { issuer } }, details);
}

function shown(stored: SignOnProvider | null): SignOnSettings["provider"] {
  if (!stored) return null;
  const { name, issuer, clientId, passwordsOff } = stored;
  return { name, issuer, clientId, domains: domainsOf(stored), passwordsOff };
}
