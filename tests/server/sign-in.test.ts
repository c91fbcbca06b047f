import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { expect, it } from "vitest";
import { createFirstAdmin } from "#server/accounts/first-admin.ts";
import { signIn, signUp } from "#server/accounts/sessions.ts";
import { spendSignInLink } from "#server/accounts/spend-link.ts";
import { resetPassword } from "#server/admin/reset-password.ts";
import { createAuth } from "#server/platform/site/auth.ts";
import { Passwords } from "#server/platform/site/passwords.ts";
import { PASSWORD } from "../site/client.ts";
import { tokenOf } from "./class-tools.ts";
import { useOpenSite } from "./use-open-site.ts";

const { site, newCaller, visitor } = useOpenSite();
const newAccount = () => ({
  name: "Ada",
  email: `${crypto.randomUUID()}@example.org`,
  password: PASSWORD,
});
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const outcome = (request) =>
  request.then(
    () => "in",
    (error) => error.reason.key,
  );

async function join() {
  const account = newAccount();
  const { headers, response } = await signUp(visitor, account);
  const cookie = headers.getSetCookie().find((one) => one.includes("known_browser"));
  const browser = new Headers({ cookie: cookie.split(";")[0] });
  return { account, browser, id: response.user.id };
}

it("leaves a thread for gzip while passwords wait, and answers the first before the last", async () => {
  const finished = [];
  const hashes = times(8, (n) => site.auth.passwords.hash(PASSWORD).then(() => finished.push(n)));
  await new Promise(setImmediate);
  await promisify(gzip)("a page");
  // Behind them all in the pool, it would start only after the fifth.
  expect(finished.length).toBeLessThan(5);
  await Promise.all(hashes);
  expect(finished.indexOf(0)).toBeLessThan(finished.indexOf(7));
});

it("refuses sign-ins and sign-ups past the queue, and counts none of them as a guess", async () => {
  const { account } = await join();
  const passwords = new Passwords(0);
  const auth = await createAuth(site.db, site.settings, passwords);
  const busy = { ...visitor, site: { ...site, auth } };
  let isBusy = true;
  const load = times(3, async () => {
    while (isBusy) await passwords.hash(PASSWORD).catch(() => new Promise(setImmediate));
  });
  const answers = [await outcome(signUp(busy, newAccount()))];
  for (let tries = 0; tries < 12; tries++) answers.push(await outcome(signIn(busy, account)));
  isBusy = false;
  await Promise.all(load);
  expect(answers).toEqual(times(13, () => "errors.signInsWaiting"));
  const guess = { ...account, password: "wrong" };
  expect(await outcome(signIn(visitor, guess))).toBe("errors.wrongCredentials");
});

it("keeps sign-up open after 600 each of taken addresses, dead links and wrong set-up tokens", async () => {
  const { account } = await join();
  const answers = await Promise.all(
    times(601, () => [
      outcome(signUp(visitor, account)),
      outcome(spendSignInLink(visitor, { token: "dead", password: PASSWORD })),
      outcome(createFirstAdmin(visitor, { ...account, token: "wrong" }, new Headers())),
    ]).flat(),
  );
  expect(new Set(answers)).toEqual(new Set(["errors.emailTaken", "errors.linkSpent"]));
  expect(await outcome(signUp(visitor, newAccount()))).toBe("in");
});

it("lets the owner in after ten wrong passwords", async () => {
  const { account } = await join();
  const guess = () => outcome(signIn(visitor, { ...account, password: "wrong" }));
  expect(await Promise.all(times(10, guess))).toEqual(times(10, () => "errors.wrongCredentials"));
  expect(await outcome(signIn(visitor, account))).toBe("in");
});

it("with every turn taken, checks no password but from the owner's browser or link", async () => {
  const [{ account, browser, id }, other] = [await join(), await join()];
  for (let guess = 0; guess < 10; guess++) await site.limits.spend("signIns", account.email);
  const now = Math.floor(Date.now() / 6000);
  await Promise.all(
    times(20, (n) => site.limits.take("slowSignIns", `${account.email} ${now + n}`)),
  );

  expect(await outcome(signIn(visitor, account))).toBe("errors.signInsLimit");
  expect(await outcome(signIn(visitor, account, other.browser))).toBe("errors.signInsLimit");
  // A computer that the two share knows both.
  const { headers } = await signIn(visitor, other.account, browser);
  const shared = new Headers({ cookie: headers.getSetCookie().at(-1).split(";")[0] });
  expect(await outcome(signIn(visitor, account, shared))).toBe("in");
  const token = tokenOf(await resetPassword(await newCaller("admin"), id));
  expect(await outcome(spendSignInLink(visitor, { token, password: "another one" }))).toBe("in");
});

it("still limits the accounts that are made, and then tells of no address that it is taken", async () => {
  const { account } = await join();
  while (await site.limits.take("signUps", "everyone"));
  expect(await outcome(signUp(visitor, newAccount()))).toBe("errors.signUpsLimit");
  expect(await outcome(signUp(visitor, account))).toBe("errors.signUpsLimit");
});
