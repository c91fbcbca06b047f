import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import Provider from "oidc-provider";

export const CLIENT = { clientId: "mizan", clientSecret: "canary-in-client-secret +/%" };

/** A real OpenID provider on loopback. Whoever asks is signed in as `person`, with no form. */
export async function startProvider(siteUrl: string) {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const issuer = `http://localhost:${(server.address() as AddressInfo).port}`;
  const people = new Map<string, object>();
  const provider = new Provider(issuer, {
    clients: [
      {
        client_id: CLIENT.clientId,
        client_secret: CLIENT.clientSecret,
        redirect_uris: [`${siteUrl}/api/auth/sign-on/callback`],
      },
    ],
    ttl: { Interaction: 600, Grant: 600, Session: 600, AccessToken: 600, IdToken: 600 },
    pkce: { required: () => true },
    claims: { email: ["email", "email_verified"], profile: ["name"] },
    features: { devInteractions: { enabled: false } },
    findAccount: (_context, sub) => ({
      accountId: sub,
      claims: () => ({ sub, ...people.get(sub) }),
    }),
  });

  const state = { issuer, person: undefined as { sub: string } | undefined };
  server.on("request", async (request, response) => {
    if (!request.url.startsWith("/interaction/")) return provider.callback()(request, response);
    const { person } = state;
    if (!person) return provider.interactionFinished(request, response, { error: "access_denied" });
    people.set(person.sub, person);
    const grant = new provider.Grant({ accountId: person.sub, clientId: CLIENT.clientId });
    grant.addOIDCScope("openid email profile");
    const result = { login: { accountId: person.sub }, consent: { grantId: await grant.save() } };
    return provider.interactionFinished(request, response, result);
  });
  return Object.assign(state, { [Symbol.dispose]: () => server.close().closeAllConnections() });
}

export function newPerson(more = {}) {
  const sub = crypto.randomUUID();
  return { sub, name: "سارة <b>", email: `${sub}@example.edu`, email_verified: true, ...more };
}
