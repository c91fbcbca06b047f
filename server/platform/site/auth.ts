import { prismaAdapter } from "better-auth/adapters/prisma";
import { createAuthEndpoint } from "better-auth/api";
import { setSessionCookie } from "better-auth/cookies";
import { symmetricDecodeJWT, symmetricEncodeJWT } from "better-auth/crypto";
import { betterAuth } from "better-auth/minimal";
import type { Auth as BetterAuth, BetterAuthOptions } from "better-auth";
import { LRUCache } from "lru-cache";
import { createHmac, randomBytes } from "node:crypto";
import { z } from "zod";
import { ROLES } from "#core/accounts/account.ts";
import { MAX_PASSWORD_LENGTH, MIN_PASSWORD_LENGTH } from "#core/accounts/limits.ts";
import type { Database } from "../database/database.ts";
import { isHttps, type Settings } from "../process/settings.ts";
import { Passwords } from "./passwords.ts";

const SESSION_SECONDS = 30 * 24 * 60 * 60;
const VERIFIED_CHARACTERS = 4 * 1024 * 1024;

/** For someone who has proved who they are to an LMS or an identity provider. */
const signInVouched = createAuthEndpoint.serverOnly(
  { method: "POST", body: z.object({ userId: z.string() }) },
  async (request) => {
    const { internalAdapter } = request.context;
    const user = await internalAdapter.findUserById(request.body.userId);
    if (!user) throw request.error("NOT_FOUND");
    const session = await internalAdapter.createSession(user.id);
    await setSessionCookie(request, { session, user });
    return { user };
  },
);

const OPTIONS = {
  plugins: [{ id: "vouched" as const, endpoints: { signInVouched } }],
  emailAndPassword: {
    enabled: true,
    minPasswordLength: MIN_PASSWORD_LENGTH,
    maxPasswordLength: MAX_PASSWORD_LENGTH,
  },
  user: { additionalFields: { role: { type: [...ROLES], input: false, defaultValue: "learner" } } },
  session: { expiresIn: SESSION_SECONDS, disableSessionRefresh: true },
  telemetry: { enabled: false },
  logger: { disabled: true },
} satisfies BetterAuthOptions;

/** Reached only through our use cases, whose routes check origins and limit rates. */
export interface Auth extends Pick<BetterAuth<typeof OPTIONS>, "api"> {
  /** Of the request's session cookie, if that is genuine. Its session may have ended since. */
  sessionTokenIn(headers: Headers): Promise<string | undefined>;
  passwords: Passwords;
  /** A short text that only this site can make for the user. It opens nothing by itself. */
  markOf(userId: string): string;
  /** Encrypts data for a browser to carry. Only this site can read it, and only for that purpose. */
  seal(purpose: string, data: object, seconds: number): Promise<string>;
  /** Null if it has expired, or isn't ours. */
  unseal<Data>(purpose: string, sealed: string): Promise<Data | null>;
}

export async function createAuth(
  db: Database,
  settings: Settings,
  passwords = new Passwords(),
): Promise<Auth> {
  const name = "session-key";
  const secret = await db.secret.upsert({
    where: { name },
    create: { name, value: randomBytes(32).toString("base64url") },
    update: {},
  });
  const { api } = betterAuth({
    ...OPTIONS,
    emailAndPassword: {
      ...OPTIONS.emailAndPassword,
      password: {
        hash: (password) => passwords.hash(password),
        verify: (given) => passwords.verify(given),
      },
    },
    secret: secret.value,
    baseURL: settings.publicUrl ?? "http://localhost",
    database: prismaAdapter(db, { provider: settings.databaseUrl ? "postgresql" : "sqlite" }),
    advanced: {
      cookiePrefix: "mizan",
      useSecureCookies: isHttps(settings.publicUrl),
    },
  });
  // Verifying a cookie takes better-auth twice as long as all the rest of knowing who is asking.
  const verified = new LRUCache<string, string>({
    maxSize: VERIFIED_CHARACTERS,
    sizeCalculation: (token, cookies) => token.length + cookies.length,
    ignoreFetchAbort: true,
    async fetchMethod(cookie) {
      try {
        return (await api.getSession({ headers: new Headers({ cookie }) }))?.session.token;
      } catch (error) {
        // It wraps the database's error, which may be an outage.
        throw (error as Error).cause ?? error;
      }
    },
  });
  return {
    api,
    passwords,
    markOf: (userId) =>
      createHmac("sha256", secret.value).update(`mark ${userId}`).digest("base64url").slice(0, 22),
    seal: (purpose, data, seconds) => symmetricEncodeJWT(data, secret.value, purpose, seconds),
    unseal: (purpose, sealed) => symmetricDecodeJWT(sealed, secret.value, purpose),
    async sessionTokenIn(headers) {
      const cookies = headers.get("cookie");
      return cookies ? verified.fetch(cookies) : undefined;
    },
  };
}
