import { afterAll, beforeAll, beforeEach, expect, it } from "vitest";
import { providerEditSchema, signOnRequestSchema } from "#core/api/sign-on.ts";
import { identify } from "#server/accounts/identify.ts";
import { setPolicy } from "#server/accounts/policy.ts";
import { signIn, signUp } from "#server/accounts/sessions.ts";
import { createUser } from "#server/accounts/create-user.ts";
import { spendSignInLink } from "#server/accounts/spend-link.ts";
import { inviteUser } from "#server/admin/invite-user.ts";
import { describeStep } from "#server/sign-on/describe-step.ts";
import { finishSignOn } from "#server/sign-on/finish-sign-on.ts";
import { joinByPassword } from "#server/sign-on/join-by-password.ts";
import { getSignOnSettings, setProvider, testProvider } from "#server/sign-on/settings.ts";
import { startSignOn } from "#server/sign-on/start-sign-on.ts";
import { CLIENT, newPerson, startProvider } from "../sign-on/provider.ts";
import { PASSWORD as password } from "../site/client.ts";
import { useOpenSite } from "./use-open-site.ts";

const SITE_URL = "http://localhost:1";
const { site, newCaller, visitor } = useOpenSite({ MIZAN_PUBLIC_URL: SITE_URL });

let provider, admin;
beforeAll(async () => {
  [provider, admin] = await Promise.all([startProvider(SITE_URL), newCaller("admin")]);
});
afterAll(() => provider[Symbol.dispose]());
beforeEach(() => configure());

function configure(more = {}) {
  const edit = { name: "University", issuer: provider.issuer, ...CLIENT, ...more };
  return setProvider(admin, providerEditSchema.parse(edit));
}

const asHeaders = (cookies: string[]) =>
  new Headers({ cookie: cookies.map((cookie) => cookie.split(";")[0]).join("; ") });

/** Goes to the provider as a browser does, and gives the query that it sends back. */
async function visitProvider(person, request = {}, caller = visitor) {
  provider.person = person;
  const { response, headers } = await startSignOn(
    caller,
    { next: "/en/lab", ...request },
    new Headers(),
  );
  let [url, cookies] = [new URL(response.url), []];
  while (url.origin !== SITE_URL) {
    const step = await fetch(url, { redirect: "manual", headers: asHeaders(cookies) });
    cookies = [...step.headers.getSetCookie(), ...cookies];
    url = new URL(step.headers.get("location"), url);
  }
  return {
    query: Object.fromEntries(url.searchParams),
    browser: asHeaders(headers.getSetCookie()),
  };
}

async function comeBack({ query, browser }, caller = visitor) {
  const { location, cookies = [] } = await finishSignOn(caller, query, browser);
  const { join = "", failure = "" } = Object.fromEntries(new URL(location, SITE_URL).searchParams);
  const step = join || failure ? await describeStep(caller, { join, failure }) : { next: location };
  return { ...step, join, browser, actor: await identify(site, asHeaders(cookies)) };
}

const signOn = async (person, request?, caller?) =>
  comeBack(await visitProvider(person, request, caller), caller);

const refusal = (text: string) => ({ actor: undefined, fault: expect.stringContaining(text) });
const idOf = async (email) => (await site.db.user.findUnique({ where: { email } })).id;

async function invite(email, role = "learner") {
  const { path } = await inviteUser(admin, { name: "Rostered", email, role });
  return path.split("token=")[1];
}

it("makes a learner's account once, and knows it by subject when the address changes", async () => {
  const person = newPerson();
  const first = await signOn(person);
  expect(first).toMatchObject({ next: "/en/lab", actor: { name: person.name, role: "learner" } });
  expect((await signOn({ ...person, email: "other@example.edu" })).actor).toEqual(first.actor);
});

it("works once, in the browser that began it, and says why not", async () => {
  const visit = await visitProvider(newPerson());
  const other = await visitProvider(newPerson());
  expect(await comeBack({ ...visit, browser: other.browser })).toMatchObject(
    refusal("another browser"),
  );
  const swapped = { ...other, query: { ...other.query, state: "x" } };
  expect(await comeBack(swapped)).toMatchObject(refusal("within 15 minutes"));
  expect((await comeBack(visit)).actor).toBeDefined();
  expect(await comeBack(visit)).toMatchObject(refusal("used already"));
  expect(await signOn(undefined)).toMatchObject(refusal("cancelled"));
});

it("takes no code that was given for another sign-on", async () => {
  const [own, other] = [await visitProvider(newPerson()), await visitProvider(newPerson())];
  const query = { ...own.query, code: other.query.code };
  expect(await comeBack({ ...own, query })).toMatchObject(refusal("Begin again"));
});

it.for(["//example.org", "/\\example.org", "https://example.org", "/en/\n"])(
  "doesn't end on %j",
  (next) => expect(signOnRequestSchema.safeParse({ next }).success).toBe(false),
);

it("lets in only verified addresses of the allowed domains, even while sign-up is closed", async () => {
  await setPolicy(admin, { openSignUp: false });
  expect(await signOn(newPerson())).toMatchObject(refusal("sign-up is closed"));
  await configure({ domains: ["@Example.edu"] });
  expect((await signOn(newPerson())).actor).toBeDefined();
  expect(await signOn(newPerson({ email: "a@notexample.edu" }))).toMatchObject(
    refusal("only addresses"),
  );
  expect(await signOn(newPerson({ email_verified: false }))).toMatchObject(refusal("not verified"));
  expect(await signOn(newPerson({ email: undefined }))).toMatchObject(refusal("no email"));
  await setPolicy(admin, { openSignUp: true });
});

it("lets a verified address claim an unused account, but not an admin's, and ends its link", async () => {
  const [person, boss] = [newPerson(), newPerson()];
  const token = await invite(person.email);
  await invite(boss.email, "admin");
  expect((await signOn(boss)).actor).toBeUndefined();
  expect((await signOn({ ...person, email_verified: false })).actor).toBeUndefined();
  const userId = await idOf(person.email);
  await site.db.mailedLink.create({
    data: { userId, kind: "invitation", digest: "mailed", expiresAt: new Date() },
  });
  expect((await signOn(person)).actor.id).toBe(userId);
  expect(await site.db.mailedLink.count({ where: { userId } })).toBe(0);
  await expect(spendSignInLink(visitor, { token, password })).rejects.toThrow("link");
  expect((await signOn(newPerson({ email: person.email }))).actor).toBeUndefined();
});

it("joins a used account only by its password, also where passwords are off", async () => {
  const person = newPerson();
  await signUp(visitor, { name: "Owner", email: person.email, password });
  await configure({ passwordsOff: true });
  const { actor, email, join: token, browser } = await signOn(person);
  expect({ actor, email }).toEqual({ actor: undefined, email: person.email });
  await expect(joinByPassword(visitor, { token, password: "wrong" }, browser)).rejects.toThrow(
    "password",
  );
  await expect(joinByPassword(visitor, { token, password }, new Headers())).rejects.toThrow(
    "browser",
  );
  expect((await signOn(person)).actor).toBeUndefined();
  await joinByPassword(visitor, { token, password }, browser);
  expect((await signOn(person)).actor.name).toBe("Owner");
});

it("joins an account that is signed in, or whose link is given, whatever its address", async () => {
  const [owner, other, person] = [await newCaller(), await newCaller(), newPerson()];
  const visit = await visitProvider(person, { join: true }, owner);
  expect(await comeBack(visit, other)).toMatchObject(refusal("no longer signed in"));
  await comeBack(visit, owner);
  expect((await signOn(person)).actor).toEqual(owner.actor);
  expect(await signOn(person, { join: true }, other)).toMatchObject(refusal("another account"));

  const token = await invite("linked@example.org");
  expect(await signOn(person, { token })).toMatchObject(refusal("another account"));
  expect((await signOn(newPerson(), { token })).actor.id).toBe(await idOf("linked@example.org"));
  expect(await signOn(newPerson(), { token })).toMatchObject(refusal("link"));
});

it("turns passwords off for all but admins", async () => {
  for (const role of ["admin", "instructor"]) {
    await createUser(site.db, { name: role, role, email: `${role}@example.org`, password });
  }
  const token = await invite("late@example.org");
  await configure({ passwordsOff: true });
  await signIn(visitor, { email: "admin@example.org", password });
  for (const attempt of [
    () => signIn(visitor, { email: "instructor@example.org", password }),
    () => signIn(visitor, { email: "admin@example.org", password: "wrong" }),
    () => signUp(visitor, { name: "New", email: "new@example.org", password }),
    () => spendSignInLink(visitor, { token, password }),
  ]) {
    await expect(attempt()).rejects.toThrow("institution");
  }
});

it("tells an admin what is wrong, and never the secret", async () => {
  await configure({ issuer: `${provider.issuer}/.well-known/openid-configuration` });
  await configure({ clientSecret: undefined });
  await testProvider(admin);
  const settings = await getSignOnSettings(admin);
  expect(settings.provider.issuer).toBe(provider.issuer);
  expect(JSON.stringify(settings)).not.toContain("canary");

  await configure({ clientSecret: "wrong", name: "Renamed" });
  await expect(testProvider(admin)).rejects.toThrow("invalid_client");
  await expect(configure({ revision: settings.revision })).rejects.toMatchObject({
    kind: "conflict",
  });
  await expect(configure({ issuer: `${provider.issuer}/realm` })).rejects.toThrow("404");
  expect(() => configure({ issuer: "http://example.edu" })).toThrow("https://");
});
