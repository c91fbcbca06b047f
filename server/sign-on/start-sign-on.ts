import { createAuthorizationURL } from "better-auth/oauth2";
import type { SignOnRequest } from "#core/api/sign-on.ts";
import { isRefusal, Refusal } from "#core/messages/refusal.ts";
import { requireActor } from "../accounts/access.ts";
import { digestOf, newToken } from "../accounts/secret-token.ts";
import type { SessionChange } from "../accounts/sessions.ts";
import type { Caller } from "../platform/site/site.ts";
import { discover } from "./discovery.ts";
import { bindBrowser, seal } from "./flow.ts";
import { requireProvider } from "./provider.ts";

/** Answers with the provider's address, to which the browser goes next. */
export async function startSignOn(
  caller: Caller,
  { next, join, token }: SignOnRequest,
  request: Headers,
): Promise<SessionChange> {
  const { site } = caller;
  const userId = join ? requireActor(caller).id : undefined;
  const linkDigest = token && digestOf(token);
  const provider = await requireProvider(site);
  const metadata = await discover(provider.issuer).catch((error: unknown) => {
    if (!isRefusal(error)) throw error;
    // The cause is for an admin, whose test names it.
    const params = { name: provider.name };
    throw new Refusal(error.kind, { key: "errors.signOnDown", params });
  });
  const { browser, cookie } = bindBrowser(site, request);
  const proof = { codeVerifier: newToken() + newToken(), nonce: newToken() };
  const url = await createAuthorizationURL({
    id: provider.issuer,
    options: { clientId: provider.clientId },
    authorizationEndpoint: metadata.authorization_endpoint,
    redirectURI: provider.redirectUri,
    scopes: ["openid", "email", "profile"],
    state: await seal(site, "state", { ...proof, browser, next, userId, linkDigest }),
    // On a shared computer, the provider may still know the last person.
    prompt: (userId ?? linkDigest) ? "login" : undefined,
    ...proof,
  });
  return { response: { url: url.href }, headers: new Headers({ "set-cookie": cookie }) };
}
