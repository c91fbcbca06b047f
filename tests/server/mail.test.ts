import * as fc from "fast-check";
import { once } from "node:events";
import { createServer } from "node:http";
import { afterAll, beforeAll, describe, expect, it, vi } from "vitest";
import { z } from "zod";
import { editUser } from "#server/accounts/edit-user.ts";
import { getMailPreferences, setMailPreferences } from "#server/accounts/mail-preferences.ts";
import { requestReset } from "#server/accounts/request-reset.ts";
import { signUp } from "#server/accounts/sessions.ts";
import { spendSignInLink } from "#server/accounts/spend-link.ts";
import { sendVerification, verifyEmail } from "#server/accounts/verify-email.ts";
import { changeRole } from "#server/admin/change-role.ts";
import { inviteUser } from "#server/admin/invite-user.ts";
import { getMailStatus, retryMail } from "#server/admin/mail-status.ts";
import { testMail } from "#server/admin/test-mail.ts";
import { joinClass } from "#server/classes/join-class.ts";
import { reissueLink } from "#server/classes/reissue-links.ts";
import { setMember } from "#server/classes/set-member.ts";
import { addComments } from "#server/comments/add-comments.ts";
import { renderLetter } from "#server/mail/letter.ts";
import { readSettings } from "#server/platform/process/settings.ts";
import { fetchJson } from "#server/platform/services/outbound.ts";
import { switchJudgings } from "#server/rejudging/switch-judgings.ts";
import { updateRound } from "#server/rounds/change-round.ts";
import { grantExtension } from "#server/rounds/extensions.ts";
import { overrideScore } from "#server/rounds/overrides.ts";
import * as rounds from "../rounds/fixtures.ts";
import { inMinutes, refusal, sentAt, SUDOKU, TOUR } from "../rounds/fixtures.ts";
import { PASSWORD } from "../site/client.ts";
import { smtpError, startMailServer } from "../site/mail-server.ts";
import { classTools } from "./class-tools.ts";
import { useOpenSite } from "./use-open-site.ts";

const ORIGIN = "https://judge.example.edu";
const smtp = await startMailServer();
const opened = useOpenSite({ ...smtp.env, MIZAN_PUBLIC_URL: ORIGIN });
const { site, newCaller, visitor } = opened;
const { newClass, spend } = classTools(opened);
let admin;

beforeAll(async () => {
  site.log.level = "silent";
  admin = await newCaller("admin");
});
afterAll(() => smtp[Symbol.asyncDispose]());

const addressOf = ({ actor }) => `${actor.id}@example.org`;
const tokenIn = ({ link }) => link.searchParams.get("token");
const follow = (mail) => spendSignInLink(visitor, { token: tokenIn(mail), password: PASSWORD });
const withMail = (caller, mail) => ({
  ...caller,
  site: { ...site, settings: { ...site.settings, mail } },
});
const until = (check) => vi.waitFor(check, { timeout: 50_000, interval: 10 });

/** What an address has got, once nothing more is to be sent. */
async function inbox(address) {
  await until(async () => expect(await site.db.mail.count({ where: { tries: 0 } })).toBe(0));
  return smtp.inboxOf(address);
}

/** Its mail is stored behind the answer, so this waits for the `count`th. */
async function reset(address, count = 1) {
  await requestReset(visitor, address);
  await until(() => expect(smtp.inboxOf(address)).toHaveLength(count));
  return (await inbox(address)).at(-1);
}

async function signedUp(locale = "en") {
  const email = `${crypto.randomUUID()}@example.org`;
  const account = { name: "Nadia", email, password: PASSWORD };
  const { user } = (await signUp({ ...visitor, locale }, account)).response;
  await inbox(email);
  return { site, locale, email, actor: { id: user.id, name: user.name, role: "learner" } };
}

describe("a password reset", () => {
  it("answers alike for anyone, changes nothing until it is used, and works once", async () => {
    const { email, actor } = await signedUp("fa");
    const answers = await Promise.all(
      ["nobody@example.org", "s1@login.invalid"].map((one) => requestReset(visitor, one)),
    );
    expect(answers).toEqual([{ status: true }, { status: true }]);
    const mail = await reset(email, 2);
    expect(mail.link.href).toMatch(`${ORIGIN}/fa/welcome?token=`);
    expect(mail.html).toContain('dir="rtl"');
    const where = { userId: actor.id };
    const [session] = await site.db.session.findMany({ where });
    expect(session).toBeDefined();
    const stored = [await site.db.mailedLink.findMany(), await site.db.task.findMany()];
    expect(JSON.stringify(stored)).not.toContain(tokenIn(mail));

    await follow(mail);
    expect(await site.db.session.count({ where: { id: session.id } })).toBe(0);
    await expect(follow(mail)).rejects.toMatchObject(refusal("linkSpent"));
    expect(smtp.mails.flatMap(({ to }) => to)).toEqual([email, email]);
  });

  it("fills no inbox, keeps earlier links, and limits each address by itself", async () => {
    const email = addressOf(await newCaller());
    const first = await reset(email);
    await reset(email, 2);
    await reset(email, 3);
    for (const address of [email, "unknown@example.org"]) {
      const asked = await Promise.allSettled(
        Array.from({ length: 6 }, () => requestReset(visitor, address)),
      );
      expect(asked.at(-1)).toMatchObject({ reason: refusal("resetsLimit") });
    }
    await reset(addressOf(await newCaller()));
    expect(await inbox(email)).toHaveLength(3);
    await follow(first);
  });

  it("leaves an unused sign-in link alone, and ends after an hour", async () => {
    const [{ link }] = await (await newClass()).enrol("email\nunused@example.org");
    await inbox("unused@example.org");
    const mail = await reset("unused@example.org", 2);
    const where = { kind: "reset", user: { email: "unused@example.org" } };
    await site.db.mailedLink.updateMany({ where, data: { expiresAt: new Date() } });
    await expect(follow(mail)).rejects.toThrow("expired");
    await spend(link);
  });

  it("is for admins alone while passwords are off", async () => {
    const learner = addressOf(await newCaller());
    const earlier = await reset(learner);
    const provider = { name: "", issuer: "", clientId: "", clientSecret: "", domains: "" };
    await site.db.signOnProvider.create({ data: { id: 1, ...provider, passwordsOff: true } });
    await using _restored = { [Symbol.asyncDispose]: () => site.db.signOnProvider.deleteMany() };
    await requestReset(visitor, learner);
    await follow(await reset(addressOf(await newCaller("admin"))));
    expect(await inbox(learner)).toHaveLength(1);
    await expect(follow(earlier)).rejects.toMatchObject(refusal("passwordsOff"));
  });
});

it("confirms an address for its signed-in owner, until the address changes", async () => {
  const owner = await signedUp();
  const [mail] = await inbox(owner.email);
  await expect(follow(mail)).rejects.toMatchObject(refusal("linkSpent"));
  await expect(verifyEmail(await newCaller(), tokenIn(mail))).rejects.toMatchObject(
    refusal("verificationNotYours"),
  );
  await verifyEmail(owner, tokenIn(mail));
  expect(await getMailPreferences(owner)).toMatchObject({ emailVerified: true, locale: "en" });

  const earlierReset = await reset(owner.email, 2);
  await editUser(admin, owner.actor.id, { email: "moved@example.org" });
  expect(await getMailPreferences(owner)).toMatchObject({ emailVerified: false });
  await expect(follow(earlierReset)).rejects.toMatchObject(refusal("linkSpent"));
  await expect(verifyEmail(owner, tokenIn(mail))).rejects.toMatchObject(
    refusal("verificationSpent"),
  );
  for (const count of [1, 2]) {
    expect(await inbox("moved@example.org")).toHaveLength(count);
    await sendVerification(owner);
  }
  await expect(sendVerification(owner)).rejects.toMatchObject(refusal("mailedAlready"));
});

describe("an invitation", () => {
  it("goes to each new address of a roster, in the importer's language, and to no login", async () => {
    const { teacher, enrol } = await newClass();
    teacher.locale = "ar";
    const [mailed, byLogin] = await enrol(
      "name,email,login\n<b>Sara</b> =?UTF-8?Q?=0A?=,sara@example.org,\nOmar,,omar",
    );
    expect([mailed.link.isMailed, byLogin.link.isMailed]).toEqual([true, undefined]);
    const [mail] = await inbox("sara@example.org");
    expect(mail.link.pathname).toBe("/ar/welcome");
    expect(mail.text).toContain("<b>Sara</b>");
    expect(mail.html).not.toContain("<b>Sara");
    expect(/^To: .*/m.exec(mail.raw)[0]).toMatch(/^To: "<b>Sara<\/b> = \?UTF-8/);
    expect(await inbox("omar@login.invalid")).toEqual([]);
    expect((await follow(mail)).response.user).toMatchObject({ emailVerified: true });
    await expect(spend(mailed.link)).rejects.toMatchObject(refusal("linkSpent"));
  });

  it("gives an instructor no hold on an account whose role is raised", async () => {
    const { enrol, learners } = await newClass();
    await enrol("email\nchosen@example.org");
    const [mail] = await inbox("chosen@example.org");
    await changeRole(admin, (await learners())[0].id, "admin");
    await requestReset(visitor, "chosen@example.org");
    await expect(follow(mail)).rejects.toMatchObject(refusal("linkSpent"));
    expect(await inbox("chosen@example.org")).toHaveLength(1);
  });

  it("waits through an outage, and shows the admin a refusal", async () => {
    smtp.refusals.set("everyone", smtpError(421, "Back soon"));
    smtp.refusals.set("gone@example.org", smtpError(550, "No such mailbox"));
    smtp.refusals.set("full@example.org", smtpError(452, "Mailbox full"));
    for (const name of ["gone", "full", "there"]) {
      await inviteUser(admin, { name, email: `${name}@example.org`, role: "instructor" });
    }
    await until(async () =>
      expect(await site.db.task.count({ where: { faults: { gt: 0 } } })).toBe(1),
    );
    expect(await getMailStatus(admin)).toMatchObject({
      waiting: 3,
      delay: expect.stringContaining("Back soon"),
    });

    smtp.refusals.delete("everyone");
    await retryMail(admin);
    await until(async () =>
      expect(await getMailStatus(admin)).toMatchObject({
        waiting: 1,
        delay: expect.stringContaining("452 Mailbox full"),
        refused: [{ email: "gone@example.org", cause: expect.stringContaining("550 No such") }],
      }),
    );
    smtp.refusals.clear();
    await retryMail(admin);
    await until(async () => expect(await site.db.mail.count()).toBe(0));
    for (const name of ["gone", "full", "there"]) {
      expect(smtp.inboxOf(`${name}@example.org`)).toHaveLength(1);
      const user = { email: `${name}@example.org` };
      expect(await site.db.mailedLink.count({ where: { user } })).toBe(1);
    }
  });
});

describe("a notice", () => {
  const counts = (...callers) =>
    Promise.all(callers.map(async (one) => (await inbox(addressOf(one))).length));
  const override = (teacher, roundId, { actor }, score) =>
    overrideScore(
      teacher,
      { roundId, userId: actor.id, problemSlug: SUDOKU },
      { score, comment: "" },
    );

  it("tells of a grade only if it changed, is released, and is wanted", async () => {
    const { teacher, ada, bob, cy, setRound } = await rounds.newClass(opened);
    const roundId = await setRound();
    await setMailPreferences(bob, { notifyGrades: false });
    await sentAt(cy, inMinutes(0), "accepted");
    await override(teacher, roundId, ada, 37);
    await override(teacher, roundId, bob, 37);
    await grantExtension(teacher, { roundId, userId: cy.actor.id }, { days: 1 });
    await updateRound(teacher, roundId, rounds.settings({ title: "Renamed" }));
    expect(await counts(ada, bob, cy)).toEqual([1, 0, 0]);
    expect(smtp.inboxOf(addressOf(ada))[0].link.pathname).toBe(`/en/rounds/${roundId}`);

    await updateRound(teacher, roundId, rounds.settings({ problems: [{ slug: TOUR }] }));
    expect(await counts(ada, bob, cy)).toEqual([2, 0, 1]);

    const [exam, sharing] = [await setRound(), await setRound()];
    await site.db.round.update({ where: { id: exam }, data: { hideResults: true } });
    for (const id of [exam, sharing]) await override(teacher, id, ada, 50);
    expect(await counts(ada)).toEqual([2]);
  });

  it("is one mail a person for a rejudge, over all its steps and rounds", async () => {
    const { teacher, ada, bob, cy, setRound } = await rounds.newClass(opened);
    await setRound();
    await setRound({ title: "Week 2" });
    const { versionHash } = await site.db.problem.findUnique({ where: { slug: SUDOKU } });
    const rejudge = await site.db.rejudge.create({
      data: {
        problemSlug: SUDOKU,
        versionHash,
        status: "applying",
        full: false,
        startedBy: "",
        startedAt: new Date(),
      },
    });
    async function turn(learner, from, to) {
      const submissionId = await sentAt(learner, inMinutes(0), from);
      const judged = { status: "done", verdict: to, testsTotal: 10, counts: false };
      const data = { submissionId, versionHash, rejudgeId: rejudge.id, ...judged };
      await site.db.judging.create({ data });
    }
    await turn(ada, "accepted", "wrong_answer");
    await turn(bob, "wrong_answer", "runtime_error");
    // More than a step holds, and the grade ends where it began.
    await turn(cy, "accepted", "wrong_answer");
    for (let count = 0; count < 25; count++) await turn(cy, "wrong_answer", "wrong_answer");
    await turn(cy, "wrong_answer", "accepted");
    await switchJudgings(site, rejudge.id);
    expect(await counts(ada, bob, cy, teacher)).toEqual([1, 0, 0, 0]);
    expect(smtp.inboxOf(addressOf(ada))[0].text).toMatch(/Week 1.*Week 2/s);
  });

  it("tells of an answer once until it is read, without its text, and not during an exam", async () => {
    const { classId, teacher, ada, bob, setRound } = await rounds.newClass(opened);
    const roundId = await setRound();
    await setMailPreferences(bob, { notifyAnswers: false });
    const send = (learner) => sentAt(learner, inMinutes(0), "wrong_answer");
    const comment = { authorId: teacher.actor.id, text: "Mind the boxes", html: "" };
    const answer = (submissionIds) =>
      site.db.$transaction((tx) => addComments(site, tx, { classId, submissionIds }, comment));
    const ids = [await send(ada), await send(bob)];
    await answer(ids);
    expect(await counts(ada, bob)).toEqual([1, 0]);
    expect(smtp.inboxOf(addressOf(ada))[0].text).not.toContain("boxes");
    await answer(ids);
    expect(await counts(ada)).toEqual([1]);
    await site.db.conversation.updateMany({ data: { isUnread: false } });
    await answer(ids);
    expect(await counts(ada)).toEqual([2]);

    await site.db.round.update({ where: { id: roundId }, data: { hideResults: true } });
    await answer([await send(ada)]);
    expect(await counts(ada)).toEqual([2]);
  });
});

it("lets an instructor give a link to their own learner whom no mail reaches, and to no stranger", async () => {
  const { teacher, id, enrol, learners } = await newClass();
  const unmailed = withMail(teacher, undefined);
  await spend((await enrol("login\nrostered"))[0].link);
  await spend(await reissueLink(teacher, id, (await learners())[0].id));

  const stranger = await signedUp();
  const reissue = (caller) => reissueLink(caller, id, stranger.actor.id);
  await setMember(teacher, id, { email: stranger.email, role: "learner" });
  await enrol(`email\n${stranger.email}`);
  await expect(reissue(unmailed)).rejects.toMatchObject(refusal("askAdminForLink"));
  await joinClass(stranger, (await site.db.class.findUnique({ where: { id } })).joinCode);
  await expect(reissue(teacher)).rejects.toMatchObject(refusal("resetByMail"));
  const provider = { name: "", issuer: "", clientId: "", clientSecret: "", domains: "" };
  await site.db.signOnProvider.create({ data: { id: 1, ...provider, passwordsOff: true } });
  await reissue(teacher).finally(() => site.db.signOnProvider.deleteMany());
  await spend(await reissue(unmailed));
  await (await newClass()).enrol(`email\n${stranger.email}`);
  await expect(reissue(unmailed)).rejects.toMatchObject(refusal("askAdminForLink"));
});

it("lets no roster give an address to an account that an LMS opens, or that others teach", async () => {
  const [mine, theirs] = [await newClass(), await newClass()];
  await mine.enrol("name,login\nAda,launched\nBob,shared");
  const idOf = async (login: string) =>
    (await site.db.user.findFirst({ where: { email: { startsWith: `${login}@` } } })).id;
  const [userId, sharedId] = [await idOf("launched"), await idOf("shared")];
  await site.db.ltiIdentity.create({ data: { issuer: "lms", subject: "1", userId } });
  await site.db.membership.create({
    data: { classId: theirs.id, userId: sharedId, role: "learner" },
  });
  await mine.enrol("name,login,email\nAda,launched,a@taken.example\nBob,shared,b@taken.example");
  expect(await site.db.user.count({ where: { email: { endsWith: "@taken.example" } } })).toBe(0);
});

it("tests the connection, and says what is wrong without the password", async () => {
  const SECRET = "canary-smtp-password";
  const faultAt = async (url) =>
    (await testMail(withMail(admin, { ...site.settings.mail, url }))).fault;
  expect(await testMail(admin)).toEqual({ fault: null, sentTo: addressOf(admin) });

  await using locked = await startMailServer({
    authOptional: false,
    onAuth: ({ password }, _session, answer) => answer(smtpError(535, `Not ${password}`)),
  });
  await using untrusted = await startMailServer({ disabledCommands: [] });
  await using mute = await startMailServer({ onConnect: () => undefined });
  const closed = await startMailServer();
  await closed[Symbol.asyncDispose]();
  const faults = await Promise.all([
    faultAt(`smtp://mizan:${SECRET}@${locked.host}`),
    faultAt(`smtp://${locked.host}`),
    faultAt(`smtp://mizan:${SECRET}@${untrusted.host}`),
    faultAt(`smtps://${smtp.host}`),
    faultAt(`smtp://${smtp.host}?requireTLS=true`),
    faultAt(`smtp://${mute.host}?greetingTimeout=50`),
    faultAt(`smtp://${closed.host}`),
  ]);
  const causes = [
    "login",
    "login",
    "certificate",
    "speaks TLS",
    "start TLS",
    "in time",
    "refused the conn",
  ];
  expect(faults).toEqual(causes.map((cause) => expect.stringContaining(cause)));
  expect(faults.join()).not.toContain(SECRET);

  for (const MIZAN_SMTP_URL of [`smtp://a:1/${SECRET}@host`, `http://a:${SECRET}@host`, SECRET]) {
    const read = () => readSettings({ ...smtp.env, MIZAN_SMTP_URL });
    expect(read).toThrow(/^(?!.*canary).*MIZAN_SMTP_URL: must be like/);
  }
  expect(() => readSettings({ MIZAN_SMTP_URL: "smtp://host" })).toThrow("MIZAN_MAIL_FROM");
});

it("keeps any name as one line of text", async () => {
  const piece = fc.constantFrom("\r\n", "\n\n", "\u2028", "<a href='x'>", '"', "{x}", "&lt;", "س");
  const name = fc.string({ unit: fc.oneof(piece, fc.string()) });
  const render = (text) => {
    const message = { key: "mail.classInviteSubject", params: { class: text } };
    const links = [{ label: message, path: "/" }];
    return renderLetter({ subject: message, lead: message, links }, "ar", ORIGIN);
  };
  const shapeOf = ({ subject, text, html }) =>
    [subject, text, html].map((part) => part.replace(part === html ? /[^<>"\n]/g : /./g, ""));
  await fc.assert(
    fc.property(name, (text) => {
      expect(shapeOf(render(text))).toEqual(shapeOf(render("Plain")));
    }),
    { seed: 20 },
  );
});

it("limits a call to another host, and names why it failed", async () => {
  const answers = { "/large": "x".repeat(2000), "/page": "<html>", "/other": "{}", "/": '{"a":1}' };
  await using server = createServer(({ url }, response) => {
    if (url === "/moved") response.writeHead(302, { location: "/" }).end();
    else if (url in answers) response.end(answers[url]);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  using _hanging = { [Symbol.dispose]: () => server.closeAllConnections() };
  const get = (path, timeoutMs = 50_000) =>
    fetchJson(`http://127.0.0.1:${server.address().port}${path}`, z.object({ a: z.int() }), {
      maxKb: 1,
      timeoutMs,
    });
  expect(await get("/")).toEqual({ a: 1 });
  await expect(get("/large")).rejects.toMatchObject(refusal("hostTooMuch"));
  await expect(get("/page")).rejects.toMatchObject(refusal("hostNotJson"));
  await expect(get("/other")).rejects.toMatchObject(refusal("hostWrongField"));
  await expect(get("/moved")).rejects.toMatchObject(refusal("hostStatus"));
  await expect(get("/hangs", 20)).rejects.toMatchObject(refusal("hostTooSlow"));
});
