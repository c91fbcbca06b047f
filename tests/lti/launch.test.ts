import * as fc from "fast-check";
import { fromHtml } from "hast-util-from-html";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { apiOf } from "#app/api/endpoints.ts";
import { html } from "#app/lti/pages/html.ts";
import { stringifyJson } from "#core/values/json.ts";
import { createUser } from "#server/accounts/create-user.ts";
import { identify } from "#server/accounts/identify.ts";
import { issueSignInLink } from "#server/accounts/sign-in-links.ts";
import { spendSignInLink } from "#server/accounts/spend-link.ts";
import { reissueLink } from "#server/classes/reissue-links.ts";
import { accountsFor } from "#server/lti/accounts.ts";
import { publishedKeys } from "#server/lti/keys.ts";
import { addPlatform, getLtiSetup, updatePlatform } from "#server/lti/platforms/platforms.ts";
import { issueRegistrationLink } from "#server/lti/platforms/registration-links.ts";
import { rotateKey } from "#server/lti/platforms/rotate-key.ts";
import { testPlatform } from "#server/lti/platforms/test-platform.ts";
import { courseRoleOf } from "#server/lti/roles.ts";
import { inAddress, SCALE, SEEDED, spoiltValue, TEXTS } from "../malformed/spoil.ts";
import { SUDOKU } from "../rounds/fixtures.ts";
import { useOpenSite } from "../server/use-open-site.ts";
import { PASSWORD } from "../site/client.ts";
import { Browser } from "./browser.ts";
import { CLAIM, LIS, newKey, startPlatform, type Click } from "./platform.ts";
import { startServices } from "./services.ts";

const { site, newCaller, visitor } = useOpenSite();
const server = createServer();
let url: string;
let admin: typeof visitor;

beforeAll(async () => {
  const serve = apiOf(site);
  server.on("request", (request, response) => void serve(request, response));
  await once(server.listen(0, "127.0.0.1"), "listening");
  url = site.settings.publicUrl = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  admin = await newCaller("admin");
});
afterAll(() => server.close().closeAllConnections());

const WORKSPACE = `/en/problems/${SUDOKU}`;
const TEACHER = { sub: "teacher", name: "Teacher", roles: ["Instructor"] };
const WEEK = {
  title: "Week 1",
  problem: SUDOKU,
  startsAt: "2020-01-06T08:00",
  endsAt: "2999-01-01T23:59",
};
const newEmail = () => `${randomUUID()}@example.org`;

function whoIs({ cookies }: Browser) {
  const cookie = [...cookies].map((pair) => pair.join("=")).join("; ");
  return identify(site, new Headers({ cookie }));
}

async function newAccount(role: "learner" | "instructor" | "admin" = "learner") {
  const email = newEmail();
  await createUser(site.db, { name: "Owner", email, password: PASSWORD, role });
  return site.db.user.findUnique({ where: { email } });
}

async function signedIn(email: string) {
  const browser = new Browser(url);
  const body = JSON.stringify({ email, password: PASSWORD });
  await browser.go("/api/auth/sign-in/email", { method: "POST", body });
  return browser;
}

async function unregistered(style: "moodle" | "canvas" = "moodle") {
  const lms = await startPlatform(style);
  onTestFinished(async () => {
    await lms[Symbol.asyncDispose]();
    await site.db.ltiPlatform.deleteMany({ where: { clientId: lms.clientId } });
    await site.db.ltiIdentity.deleteMany({ where: { issuer: lms.issuer } });
  });
  return lms;
}

async function register(lms: Awaited<ReturnType<typeof unregistered>>) {
  return new Browser(url).go(lms.registering(url + (await issueRegistrationLink(admin)).path));
}

/** A registered platform, in whose course the teacher has made an assignment. */
async function newCourse(style: "moodle" | "canvas" = "moodle") {
  const lms = await unregistered(style);
  await register(lms);
  async function click(who: Click, browser = new Browser(url), stopAt = "") {
    const page = await browser.go(lms.start(who), {}, stopAt);
    const press = (step: string, typed = {}) => browser.send(page.step(step), typed);
    return { ...page, browser, press };
  }
  expect((await (await click(TEACHER)).press("make", WEEK)).text).toBe("The activity was added");
  const [activity] = lms.activities;
  const roundId = activity.custom.mizan_round;
  const { classId } = await site.db.round.findUnique({ where: { id: roundId } });
  const stored = async () =>
    (await getLtiSetup(admin)).platforms.find(({ clientId }) => clientId === lms.clientId);
  const open = (who: Click, browser?: Browser, stopAt?: string) =>
    click({ activity, ...who }, browser, stopAt);
  const seatOf = async (userId: string) =>
    (await site.db.membership.findFirst({ where: { classId, userId } }))?.role;
  return { lms, click, open, activity, roundId, classId, stored, seatOf };
}

test("each address says that it needs a public one, in the reader's language", async () => {
  site.settings.publicUrl = undefined;
  onTestFinished(() => void (site.settings.publicUrl = url));
  for (const name of ["login", "launch", "jwks", "register"]) {
    const page = await new Browser(url).go(`/lti/${name}`, {
      headers: { "accept-language": "ar" },
    });
    expect(page.alert).toContain("MIZAN_PUBLIC_URL");
    expect(page.text).toContain('lang="ar" dir="rtl"');
  }
});

test.each(["moodle", "canvas"] as const)(
  "%s's course becomes a class, and its learner lands in the workspace",
  async (style) => {
    const { lms, open, click, classId, roundId, stored, seatOf, activity } = await newCourse(style);
    expect(await stored()).toMatchObject({ deploymentIds: [lms.deploymentId], courses: 1 });
    expect(await site.db.class.findUnique({ where: { id: classId } })).toMatchObject({
      name: "Course 2",
      joinCode: null,
    });

    const ada = { sub: "3", name: "Ada", email: newEmail() };
    const [first, second] = await Promise.all([open(ada), open(ada)]);
    expect([first.location, second.location]).toEqual([WORKSPACE, WORKSPACE]);
    const user = await whoIs(first.browser);
    expect(user).toMatchObject({ name: "Ada", role: "learner" });
    expect(await whoIs(second.browser)).toEqual(user);
    expect(await seatOf(user.id)).toBe("learner");
    expect(await site.db.ltiLink.findMany({ where: { roundId } })).toMatchObject([
      { resourceLinkId: activity.id, lineItemUrl: `${lms.origin}/item/${activity.id}?type_id=1` },
    ]);

    const teacher = await open(TEACHER);
    expect(teacher.location).toBe(`/en/rounds/${roundId}`);
    const actor = await whoIs(teacher.browser);
    await expect(reissueLink({ ...visitor, actor }, classId, user.id)).rejects.toThrow(/admin/);
    await (await click(TEACHER)).press("choose", { round: roundId });
    expect((await open({ ...ada, activity: lms.activities[1] })).location).toBe(WORKSPACE);
    const inPersian = { [`${CLAIM}launch_presentation`]: { locale: "fa-IR" } };
    expect((await open({ ...ada, claims: inPersian })).location).toBe(`/fa/problems/${SUDOKU}`);
  },
);

test("a registration needs an admin's link, which works once, or their session and their word", async () => {
  const lms = await unregistered();
  const bare = lms.registering(`${url}/lti/register`);
  for (const browser of [
    new Browser(url),
    await signedIn((await newAccount("instructor")).email),
  ]) {
    expect((await browser.go(bare)).alert).toContain("Only an admin");
  }
  const link = lms.registering(url + (await issueRegistrationLink(admin)).path);
  lms.isDown = true;
  expect((await new Browser(url).go(link)).alert).toContain("503");
  lms.isDown = false;
  lms.issuer = "https://other.example";
  expect((await new Browser(url).go(link)).alert).toContain("not its own address");
  lms.issuer = lms.origin;

  const browser = await signedIn((await newAccount("admin")).email);
  const question = await browser.go(bare);
  expect(question.headers.get("content-security-policy")).toContain("frame-ancestors 'none'");
  expect((await browser.send({ ...question.forms[0], from: lms.origin })).status).toBe(403);
  expect(lms.tool).toBeUndefined();
  expect((await browser.send(question.forms[0])).text).toContain("is registered");

  lms.clientId = randomUUID();
  expect((await new Browser(url).go(link)).text).toContain("is registered");
  expect((await new Browser(url).go(link)).alert).toContain("has been used");
});

test("a wrong issuer, audience, deployment, signature or age is refused by its name", async () => {
  const { lms, open, stored } = await newCourse();
  const now = Math.floor(Date.now() / 1000);
  const elsewhere = { claims: { [`${CLAIM}deployment_id`]: "9" } };
  const wrongs: [Partial<Click>, string][] = [
    [{ claims: { iss: "https://<b>.example" } }, "issuer https://&#60;b&#62;.example"],
    [{ claims: { aud: "other" } }, "audience"],
    [{ claims: { aud: [lms.clientId, "other"] } }, "audience"],
    [{ claims: { aud: "other", azp: lms.clientId } }, "audience"],
    [elsewhere, "deployment 9"],
    [{ signWith: (await newKey()).privateKey }, "signature"],
    [{ claims: { exp: now - 60 } }, "expired"],
    [{ claims: { iat: now - 3600 } }, "too old"],
    [{ claims: { iat: now + 3600 } }, "future"],
    [{ claims: { nonce: "mine" } }, "not started in this browser"],
    [{ claims: { sub: undefined } }, "sub"],
    [{ claims: { [`${CLAIM}version`]: "1.1" } }, "version"],
    [{ claims: { [`${CLAIM}context`]: undefined } }, "no course"],
    [{ roles: ["Mentor", `${LIS}/system/person#Administrator`] }, "Your role"],
    [{ activity: undefined }, "Only the course’s instructors"],
  ];
  for (const [wrong, cause] of wrongs) {
    const { status, alert, browser } = await open({ sub: "3", ...wrong });
    expect([400, 403], cause).toContain(status);
    expect(alert).toContain(cause);
    expect(await whoIs(browser)).toBeUndefined();
  }
  expect(await site.db.ltiIdentity.count({ where: { issuer: lms.issuer } })).toBe(1);

  const platform = await stored();
  expect(platform.refusedDeployment).toBe("9");
  const edit = { ...platform, deploymentIds: ["1", "9"] };
  const { id, courses: _courses, launchedAt: _at, refusedDeployment: _refused, ...settings } = edit;
  await updatePlatform(admin, id, settings);
  await expect(updatePlatform(admin, id, settings)).rejects.toMatchObject({ kind: "conflict" });
  // The same course's number in another deployment is another course.
  expect((await open({ sub: "3", ...elsewhere })).alert).toContain("no assignment yet");
});

test("a launch works in its own browser, once, and so does the step out of a frame", async () => {
  const { lms, open } = await newCourse();
  const { browser, forms } = await open({ sub: "3" }, undefined, "/lti/launch");
  expect((await new Browser(url).send(forms[0])).alert).toContain("not started in this browser");
  const secret = [...browser.cookies.values()][0];
  expect((await new Browser(url).send(forms[0], { secret })).status).toBe(403);
  const twice = await Promise.all([browser.send(forms[0]), browser.send(forms[0])]);
  expect(twice.map(({ status }) => status).sort()).toEqual([303, 403]);
  expect((await browser.send(forms[0])).alert).toContain("already been used");

  const frame = new Browser(url);
  frame.headers["sec-fetch-dest"] = "iframe";
  const button = (await open({ sub: "3" }, frame)).step("open");
  expect(await whoIs(frame)).toBeUndefined();
  const tab = new Browser(url);
  expect((await tab.send({ ...button, from: lms.origin })).status).toBe(403);
  expect((await tab.send(button, { ticket: `${button.fields.ticket}x` })).status).toBe(403);
  expect((await tab.send(button)).location).toBe(WORKSPACE);
  expect((await tab.send(button)).location).toBe(WORKSPACE);
  expect((await new Browser(url).send(button)).alert).toContain("already been used");
});

test("only the course's role counts, and no launch makes or opens an admin", async () => {
  const { open, seatOf, roundId } = await newCourse("canvas");
  const administrator = [
    `${LIS}/institution/person#Administrator`,
    `${LIS}/system/person#SysAdmin`,
  ];
  const cases = [
    [["Learner", ...administrator], "learner", "learner"],
    [
      ["Learner", "http://purl.imsglobal.org/vocab/lti/system/person#TestUser"],
      "learner",
      "learner",
    ],
    [["Instructor", `${LIS}/membership/Instructor#TeachingAssistant`], "learner", "assistant"],
    [["Instructor", ...administrator], "instructor", "instructor"],
  ] as const;
  for (const [roles, role, seat] of cases) {
    const user = await whoIs((await open({ sub: randomUUID(), roles: [...roles] })).browser);
    expect([user.role, await seatOf(user.id)]).toEqual([role, seat]);
  }

  const { email, id } = await newAccount("admin");
  const { browser, location } = await open({ ...TEACHER, sub: "admin", email });
  const user = await whoIs(browser);
  expect([location, user.id === id]).toEqual([`/en/rounds/${roundId}`, false]);
  const join = await (
    await open({ ...TEACHER, sub: "admin", activity: undefined })
  ).press("askToJoin");
  const tried = await browser.send(join.step("joinByPassword"), { email, password: PASSWORD });
  expect(tried.alert).toContain("admin’s account");
  await site.db.user.update({ where: { id: user.id }, data: { role: "admin" } });
  expect((await open({ ...TEACHER, sub: "admin" })).alert).toContain("admin’s account");
});

test("an address joins nothing: its owner proves both, or gets an account of their own", async () => {
  const { lms, open, seatOf, classId, roundId } = await newCourse();
  const { id, email } = await newAccount();
  const stranger = await open({ sub: "5", email });
  const wrong = await stranger.press("joinByPassword", { email, password: "a wrong guess" });
  expect([wrong.status, await whoIs(stranger.browser)]).toEqual([401, undefined]);
  expect((await stranger.press("askForSession")).text).toContain("another tab");
  expect((await stranger.press("separate")).location).toBe(WORKSPACE);
  expect((await whoIs(stranger.browser)).id).not.toBe(id);

  // The roster has made the owner an account, to which staff have granted more time.
  const person = { subject: "6", email };
  const listed = (await site.db.$transaction((tx) => accountsFor(tx, lms.issuer, [person]))).get(
    "6",
  );
  await site.db.membership.create({ data: { classId, userId: listed.id, role: "learner" } });
  await site.db.extension.create({ data: { roundId, userId: listed.id, endsAt: new Date() } });
  const owner = await open({ sub: "6", email });
  const provider = { name: "", issuer: "", clientId: "", clientSecret: "", domains: "" };
  await site.db.signOnProvider.create({ data: { id: 1, ...provider, passwordsOff: true } });
  await owner.press("joinByPassword", { email, password: PASSWORD });
  await site.db.signOnProvider.deleteMany();
  expect((await whoIs(owner.browser)).id).toBe(id);
  expect((await whoIs((await open({ sub: "6" })).browser)).id).toBe(id);
  expect(await seatOf(id)).toBe("learner");
  expect(await site.db.extension.findMany({ where: { roundId } })).toMatchObject([{ userId: id }]);
  expect(await site.db.user.count({ where: { id: listed.id } })).toBe(0);

  // The account may have changed hands with its password.
  const { path } = await issueSignInLink(admin, site.db, id);
  await spendSignInLink(visitor, { token: path.split("=")[1], password: PASSWORD });
  const browser = await signedIn(email);
  const question = await (await open({ sub: "6" }, browser)).press("askForSession");
  const age = (createdAt: Date) =>
    site.db.session.updateMany({ where: { userId: id }, data: { createdAt } });
  await age(new Date(0));
  expect((await browser.send(question.step("joinBySession"))).alert).toContain(
    "Sign in to Mizan again",
  );
  await age(new Date());
  expect((await browser.send(question.step("joinBySession"))).location).toBe(WORKSPACE);
  expect((await whoIs((await open({ sub: "6" })).browser)).id).toBe(id);
});

test("an account that the roster made is no longer the LMS's to open once someone has claimed it", async () => {
  const { lms, open } = await newCourse();
  const person = { subject: "7", email: newEmail() };
  const { id } = (await site.db.$transaction((tx) => accountsFor(tx, lms.issuer, [person]))).get(
    "7",
  );
  const { path } = await issueSignInLink(admin, site.db, id);
  await spendSignInLink(visitor, { token: path.split("=")[1], password: PASSWORD });
  const asked = await open({ sub: "7", email: person.email });
  expect((await asked.press("separate")).location).toBe(WORKSPACE);
  expect((await whoIs(asked.browser)).id).not.toBe(id);
});

test("people are kept apart by issuer, and need no name or email", async () => {
  const [one, other] = [await newCourse(), await newCourse()];
  const first = await whoIs((await one.open({ sub: "3" })).browser);
  expect(first.name).toMatch(/^lms-/);
  expect((await whoIs((await other.open({ sub: "3" })).browser)).id).not.toBe(first.id);
  const named = await one.open({ sub: "3", name: `Ada\n${"a".repeat(200)}`, email: "not one" });
  expect(await whoIs(named.browser)).toMatchObject({ id: first.id, name: `Ada ${"a".repeat(76)}` });
});

test("a slip in the form loses nothing and makes no class, and a second click makes no second round", async () => {
  const { click, roundId } = await newCourse();
  const page = await click({ ...TEACHER, course: "slip" });
  const refused = await page.press("make", { ...WEEK, endsAt: "2019-01-01T00:00" });
  expect(refused.status).toBe(422);
  expect(refused.text).toContain('value="Week 1"');
  const inCourse = { name: "Course slip" };
  expect(await site.db.class.count({ where: inCourse })).toBe(0);
  await Promise.all([page.press("make", WEEK), page.press("make", WEEK)]);
  expect(await site.db.round.count({ where: { class: inCourse } })).toBe(1);

  const other = await click({ ...TEACHER, sub: "other", course: "other" });
  const taken = await other.press("make", { step: "choose", round: roundId });
  expect(taken.status).toBe(404);
  const own = await (
    await click({ ...TEACHER, course: "third" })
  ).press("make", { step: "choose", round: roundId });
  expect(own.alert).toContain("linked to another");
});

test("a copied course gets a copy of its class, from that class's instructor alone", async () => {
  const { lms, click, open, classId, roundId } = await newCourse();
  await (
    await click(TEACHER)
  ).press("make", { ...WEEK, title: "Week 2", startsAt: "2020-01-13T08:00" });
  const copies = (course: string) =>
    lms.activities.map((one) => ({ course, activity: { ...one, id: `${course} ${one.id}` } }));
  const [first, second] = copies("spring");
  expect((await open({ sub: "3", ...first })).alert).toContain("no assignment yet");
  const outsider = await open({ ...TEACHER, sub: "outsider", ...first });
  expect(outsider.step("copy")).toBeUndefined();
  expect((await outsider.press("make", { step: "copy", firstDay: "2021-01-04" })).status).toBe(403);

  await (await open({ ...TEACHER, ...first })).press("copy", { firstDay: "2020-01-20" });
  expect((await open({ sub: "3", ...second })).location).toBe(WORKSPACE);
  const { round } = await site.db.ltiLink.findFirst({
    where: { resourceLinkId: second.activity.id },
    include: { round: true },
  });
  expect(round).toMatchObject({ title: "Week 2", startsAt: new Date("2020-01-27T08:00Z") });
  expect(await site.db.membership.count({ where: { classId, role: "learner" } })).toBe(0);

  // One activity, imported into a course that has a class.
  await (await click({ ...TEACHER, course: "summer" })).press("make", { ...WEEK, title: "Own" });
  const [imported] = copies("summer");
  const copied = await (
    await open({ ...TEACHER, ...imported })
  ).press("copy", { firstDay: "2020-06-01" });
  expect(copied.location).not.toContain(roundId);
  expect(await site.db.round.count({ where: { class: { name: "Course summer" } } })).toBe(2);
  expect((await open({ sub: "3", ...imported })).location).toBe(WORKSPACE);
});

test("either side can change its key", async () => {
  const { lms, open, click } = await newCourse();
  await open({ sub: "3" });
  expect(lms.keyFetches).toBe(1);
  lms.key = await newKey();
  expect((await open({ sub: "3" })).location).toBe(WORKSPACE);
  expect(lms.keyFetches).toBe(2);

  const published = async () => JSON.parse((await new Browser(url).go("/lti/jwks")).text).keys;
  const [old] = await published();
  expect(Object.keys(old).sort()).toEqual(["alg", "e", "kid", "kty", "n", "use"]);
  const signed = await new Browser(url).send((await click(TEACHER)).step("make"), WEEK, "course=2");
  await rotateKey(admin, { leaked: false });
  expect(await published()).toEqual([expect.anything(), old]);
  expect((await new Browser(url).send(signed.forms[0])).status).toBe(200);
  expect(JSON.stringify(await getLtiSetup(admin))).not.toContain("PRIVATE");
  await site.db.ltiKey.update({ where: { id: old.kid }, data: { retiredAt: new Date(0) } });
  expect(await published()).toHaveLength(1);
  await rotateKey(admin, { leaked: true });
  expect(await published()).toHaveLength(1);
  expect((await (await click(TEACHER)).press("make", WEEK)).status).toBe(200);
});

test("the admin's test names what is wrong with a platform", async () => {
  const lms = await unregistered();
  const { issuer, clientId, origin } = lms;
  const toolKeys = () => publishedKeys(site.db);
  await using services = await startServices({ style: "moodle", clientId, toolKeys });
  const right = {
    ...{ name: "By hand", issuer, clientId, deploymentIds: ["1"], tokenUrl: services.tokenUrl },
    ...{ authorizationUrl: `${origin}/authorize`, keysUrl: `${origin}/keys` },
  };
  const { id } = await addPlatform(admin, right);
  await expect(addPlatform(admin, right)).rejects.toThrow("registered already");
  const faults = async () =>
    (await testPlatform(admin, id)).checks
      .filter(({ passed }) => !passed)
      .map(({ detail }) => detail);
  expect(await faults()).toEqual([]);
  await updatePlatform(admin, id, { ...right, clientId: "other", keysUrl: `${origin}/nothing` });
  const found = await faults();
  expect(found).toEqual(
    [/keys.*404/, /grades.*invalid_client/, /rosters/].map((one) => expect.stringMatching(one)),
  );
});

test("no spoilt form or claim meets a failure of ours", async () => {
  const { lms, click, open } = await newCourse();
  const logged = vi.spyOn(site.log, "error");
  onTestFinished(() => logged.mockRestore());
  const draw = (arbitrary, count) => fc.sample(arbitrary, { ...SEEDED, numRuns: count * SCALE });
  const text = fc.constantFrom(...TEXTS);
  const spoilt = (fields) =>
    fc.tuple(fc.constantFrom(...Object.keys(fields)), text).map(([name, one]) => ({ [name]: one }));
  const forms = [
    async () => (await new Browser(url).go(lms.start(TEACHER), {}, "/lti/login")).forms[0],
    async () => (await click(TEACHER, undefined, "/lti/launch")).forms[0],
    async () => (await click(TEACHER)).step("make"),
  ];
  for (const [index, newForm] of forms.entries()) {
    const typed = index === 2 ? { ...WEEK, timeZone: "UTC" } : {};
    for (const change of await draw(spoilt({ ...(await newForm()).fields, ...typed }), 4))
      await new Browser(url).send(await newForm(), { ...typed, ...change });
  }
  const named = { sub: "7", name: "Layla", [`${CLAIM}context`]: { id: "2", title: "Course" } };
  for (const claims of await draw(spoiltValue({ claims: named }), 6)) {
    // JSON has no bigint.
    await open({ sub: "7", ...JSON.parse(stringifyJson({ ...claims })) });
  }
  for (const token of await draw(text, 2))
    await new Browser(url).go(lms.registering(`${url}/lti/register?token=${inAddress(token)}`));
  expect(logged.mock.calls).toEqual([]);
});

test("no role outside the course changes the one in it", async () => {
  const name = fc.constantFrom(
    "Instructor",
    "Learner",
    "TeachingAssistant",
    "Administrator",
    "Mentor",
  );
  const outside = fc.tuple(fc.constantFrom("institution", "system"), name);
  await fc.assert(
    fc.property(fc.array(name), fc.array(outside), (inside, others) => {
      const inFull = inside.map((role) => `${LIS}/membership#${role}`);
      const more = others.map(([scope, role]) => `${LIS}/${scope}/person#${role}`);
      expect(courseRoleOf([...more, ...inFull])).toBe(courseRoleOf(inside));
    }),
    { seed: 20 },
  );
});

test("any text stays text in a page", async () => {
  const text = fc.string({ unit: fc.constantFrom(..."<>&\"'/=a;#"), minLength: 1 });
  await fc.assert(
    fc.property(text, (value) => {
      const { children } = fromHtml(html`<p title="${value}">${value}</p>`.markup, {
        fragment: true,
      });
      expect(children).toMatchObject([{ properties: { title: value }, children: [{ value }] }]);
    }),
    { seed: 20 },
  );
});
