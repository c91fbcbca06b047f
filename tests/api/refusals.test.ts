import { once } from "node:events";
import { request } from "node:http";
import { describe, expect, it } from "vitest";
import { openDatabase } from "#server/platform/database/database.ts";
import { RIGHT_SUDOKU } from "../site/attempts.ts";
import { PASSWORD } from "../site/client.ts";
import { useSite } from "../site/use-site.ts";

const site = useSite({ MIZAN_SUBMISSIONS_PER_MINUTE: "3" });
const SUBMIT = "POST /api/v1/submissions";

describe("a bad request gets a problem document that names the cause", () => {
  it.each([
    ["a long source", { ...RIGHT_SUDOKU, source: "ع".repeat(65_537) }, 413, "128 KB"],
    ["a large body", " ".repeat(1_100_000), 413, "1,024 KB"],
    ["deep nesting", "[".repeat(100_000), 400, "64 levels"],
    ["too many fields", { ...Array(20_001).fill(1) }, 413, "20,000 named fields"],
    ["broken JSON", "{", 400, "JSON"],
    ["bytes that aren't UTF-8", Uint8Array.of(34, 255, 34), 400, "UTF-8"],
    ["no source", { ...RIGHT_SUDOKU, source: undefined }, 400, "source is missing"],
    ["an unknown language", { ...RIGHT_SUDOKU, language: "cobol" }, 422, "javascript"],
    ["an unknown problem", { ...RIGHT_SUDOKU, problem: "nope" }, 404, "nope"],
  ])("%s", async (_name, body, status, cause) => {
    const response = await (await site.learner()).send(SUBMIT, body);
    expect(response.headers.get("content-type")).toBe("application/problem+json");
    expect(response.body).toMatchObject({ status, detail: expect.stringContaining(cause) });
  });
});

it("names the methods that a route takes, and how to sign in", async () => {
  const wrong = await site.visitor().send("DELETE /api/v1/submissions");
  expect([wrong.status, wrong.headers.get("allow")]).toEqual([405, "POST, GET, HEAD"]);
  const unknown = await site.visitor().send("GET /api/v1/submissions");
  expect([unknown.status, unknown.headers.get("www-authenticate")]).toEqual([
    401,
    'Bearer realm="Mizan"',
  ]);
});

it.each([
  ["TRACE", "/en/problems"],
  ["GET", "*"],
  ["GET", "/en/%E0"],
])("refuses %s %s, which Next.js would fail on", async (method, path) => {
  const [response] = await once(request(site.url, { method, path }).end(), "response");
  expect(response.resume().statusCode).toBe(400);
});

describe("before a body is parsed", () => {
  it("the sender must be one whom the route serves", async () => {
    expect((await site.visitor().send(SUBMIT, "{")).status).toBe(401);
    const learner = await site.learner();
    expect((await learner.send("POST /api/v1/problems/valid-sudoku/tests", "{")).status).toBe(403);
  });

  it("its size is counted, against its own account alone", async () => {
    const [eager, other] = [await site.learner(), await site.learner()];
    const statuses = new Set();
    for (let count = 0; count < 100; count++) {
      statuses.add((await eager.send(SUBMIT, "[".repeat(1_000_000))).status);
    }
    expect([...statuses]).toEqual([400, 429]);
    expect((await other.send(SUBMIT, RIGHT_SUDOKU)).status).toBe(202);
  });

  it("a list that is too long is refused for that", async () => {
    const inputs = [...Array(1000).fill({}), ...Array(400_000).fill(1)];
    const { body } = await site.visitor().send("POST /api/v1/runs", { ...RIGHT_SUDOKU, inputs });
    expect(body.code).toBe("tooManyInputs");
  });
});

it("takes a source of exactly the limit, however much of it JSON must escape", async () => {
  const source = `${RIGHT_SUDOKU.source}//`;
  const padding = "\u0001".repeat(128 * 1024 - Buffer.byteLength(source));
  const { verdict } = await (
    await site.learner()
  ).submit({ ...RIGHT_SUDOKU, source: source + padding });
  expect(verdict).toBe("accepted");
});

it("takes a roster as the body, up to its limit", async () => {
  const teacher = await site.staff("instructor");
  const { id } = await teacher.ok("POST /api/v1/classes", { name: "Algorithms" });
  const route = `POST /api/v1/classes/${id}/roster?preview=true`;
  expect((await teacher.ok(route, "name,login\nLayla,s001")).learners).toHaveLength(1);
  expect((await teacher.send(route, "x".repeat(600_000))).body).toMatchObject({
    status: 413,
    detail: expect.stringContaining("512 KB"),
  });
});

it("limits submissions by account, not by address", async () => {
  const eager = await site.learner();
  for (let count = 0; count < 3; count++) await eager.ok(SUBMIT, RIGHT_SUDOKU);
  const refused = await eager.send(SUBMIT, RIGHT_SUDOKU);
  expect(refused.body).toMatchObject({
    status: 429,
    detail: expect.stringContaining("3 submissions"),
  });
  expect(Number(refused.headers.get("retry-after"))).toBeGreaterThan(0);
  expect((await (await site.learner()).send(SUBMIT, RIGHT_SUDOKU)).status).toBe(202);
});

it("lets visitors run only a little, and not submit", async () => {
  expect((await site.visitor().send(SUBMIT, RIGHT_SUDOKU)).status).toBe(401);
  const runs = Array.from({ length: 21 }, () =>
    site.visitor().send("POST /api/v1/runs", RIGHT_SUDOKU),
  );
  const statuses = (await Promise.all(runs)).map(({ status }) => status);
  expect(statuses.sort()).toEqual([...Array(20).fill(200), 429]);
});

it("refuses a write that another site's page sent", async () => {
  const learner = await site.learner();
  for (const origin of ["http://127.0.0.1:1", "null"]) {
    expect((await learner.send(SUBMIT, RIGHT_SUDOKU, { origin })).body.code).toBe("foreignOrigin");
  }
  expect((await learner.send(SUBMIT, RIGHT_SUDOKU, { origin: site.url })).status).toBe(202);
});

describe("accounts", () => {
  const signUp = (account) => site.visitor().send("POST /api/auth/sign-up/email", account);
  const account = { name: "Ada", email: "ada@example.org", password: PASSWORD };

  it("can't choose their role, or share an address", async () => {
    expect((await signUp({ ...account, role: "admin" })).body.user.role).toBe("learner");
    expect((await signUp({ ...account, email: "ADA@example.org" })).status).toBe(409);
  });

  it("need a password of some length", async () => {
    expect((await signUp({ ...account, password: "short" })).body.detail).toContain("8 characters");
  });

  it("allow only so many guesses", async () => {
    const { user } = await site.learner();
    const statuses = [];
    for (let guess = 0; guess < 11; guess++) {
      const credentials = { email: user.email, password: `guess ${guess}` };
      statuses.push(
        (await site.visitor().send("POST /api/auth/sign-in/email", credentials)).status,
      );
    }
    expect(statuses).toEqual([...Array(10).fill(401), 429]);
  });

  it("are not known by a cookie that the site didn't sign, or that has expired", async () => {
    const learner = await site.learner();
    const statusWith = async (cookie) =>
      (await site.visitor().send("GET /api/v1/submissions", undefined, { cookie })).status;
    const unsigned = learner.cookie.replace(/\.[^.]+$/, "");
    const borrowed = unsigned + /\.[^.]+$/.exec((await site.learner()).cookie)[0];
    expect(await statusWith(learner.cookie)).toBe(200);
    expect(await statusWith(unsigned)).toBe(401);
    expect(await statusWith(borrowed)).toBe(401);

    const db = await openDatabase({ dataFolder: site.data });
    const where = { userId: learner.user.id };
    await db.session.updateMany({ where, data: { expiresAt: new Date() } });
    await db.$disconnect();
    expect(await statusWith(learner.cookie)).toBe(401);
  });

  it("end their session by signing out", async () => {
    const learner = await site.learner();
    const { cookie } = learner;
    await learner.ok("POST /api/auth/sign-out");
    expect(
      (await site.visitor().send("GET /api/v1/submissions", undefined, { cookie })).status,
    ).toBe(401);
  });

  it("get their first admin from the printed link, once", async () => {
    const [, token] = /setup\?token=(\S+)/.exec(site.output());
    const setUp = (email, given) =>
      site.visitor().send("POST /api/auth/setup", { ...account, email, token: given });
    expect((await setUp("a@example.org", "guessed")).status).toBe(403);
    expect((await setUp("b@example.org", token)).body.user.role).toBe("admin");
    expect((await setUp("c@example.org", token)).status).toBe(403);
  });
});
