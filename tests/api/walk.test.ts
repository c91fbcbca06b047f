import * as fc from "fast-check";
import { globSync } from "node:fs";
import { afterAll, beforeAll, expect, it } from "vitest";
import { sendSpoilt } from "../malformed/requests.ts";
import { inAddress, SCALE, SEEDED, TEXTS } from "../malformed/spoil.ts";
import { validRequests } from "../malformed/valid-requests.ts";
import { startMailServer } from "../site/mail-server.ts";
import { useSite } from "../site/use-site.ts";
import { AUDIENCES } from "./audiences.ts";
import { IN_HIDDEN_TEST, IN_SOURCE, plantCanaries } from "./canary-world.ts";

const SMTP_PASSWORD = "canary-in-a-setting";
const smtp = await startMailServer({
  onAuth: ({ username }, _session, answer) => answer(null, { user: username }),
});
afterAll(() => smtp[Symbol.asyncDispose]());
const site = useSite({
  ...smtp.env,
  MIZAN_SMTP_URL: `smtp://mizan:${SMTP_PASSWORD}@${smtp.host}`,
  MIZAN_SUBMISSIONS_PER_MINUTE: "1000",
  // An LMS and single sign-on need one. It is only ever shown.
  MIZAN_PUBLIC_URL: "http://localhost:1",
});
const ROUTES = Object.entries(AUDIENCES).flatMap(([audience, routes]) =>
  routes.match(/[A-Z]+ \S+/g).map((route) => ({ route, audience })),
);
const SIGNING_IN_OR_OUT = /\/api\/auth\/sign-/;
const PAGE_PARAMETERS = `archived difficulty failure join kind language next page problem rounds
  search section show state status tag token`.split(/\s+/);

let world, callers;
beforeAll(async () => {
  world = await plantCanaries(site);
  const [stranger, admin] = [await site.staff("instructor"), await site.staff("admin")];
  callers = { visitor: site.visitor(), learner: world.learner, stranger, admin };
});

function addressOf(route: string) {
  return route.replace(/([\w-]*)\/\{([\w.]+)\}/g, (_all, before, name) => {
    return `${before}/${name === "id" ? world.ids[before] : world.params[name]}`;
  });
}

function send(who: string, route: string) {
  const caller = SIGNING_IN_OR_OUT.test(route) ? site.visitor() : callers[who];
  const body = /^(GET|DELETE)/.test(route) ? undefined : (world.bodies[route] ?? world.body);
  return caller.send(addressOf(route) + world.query, body);
}

const isRefused = ({ status, headers }) =>
  [401, 403, 404].includes(status) || /\/sign-in\?/.test(headers.get("location") ?? "");

it("knows every route and page", async () => {
  const { paths } = await site.visitor().ok("GET /api/v1/openapi.json");
  const routes = Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path}`),
  );
  const pages = globSync("app/**/page.tsx").map((file) =>
    `GET ${file.slice(3, -9)}`.replace("[locale]", "en").replace(/\[(.+?)\]/g, "{$1}"),
  );
  expect([...routes, ...pages].sort()).toEqual(ROUTES.map(({ route }) => route).sort());
  // A route of Next's own would get past the table, and so past this walk.
  expect(globSync("app/**/route.ts")).toEqual([]);
});

it.each([
  ["visitor", ["anyone"]],
  ["learner", ["anyone", "account", "member"]],
  ["stranger", ["anyone", "account", "instructor"]],
])("shows a %s no secret, and refuses what isn't theirs", async (who, allowed) => {
  for (const { route, audience } of ROUTES) {
    const response = await send(who, route);
    expect.soft(response.text, route).not.toContain("canary-in");
    expect.soft(response.status, route).toBeLessThan(500);
    if (!allowed.includes(audience))
      expect.soft(isRefused(response), `${route}: ${response.status}`).toBe(true);
    if (audience === "member" && who === "learner") expect.soft(response.status, route).toBe(200);
  }
});

it("tells a learner nothing of the hidden test that their own code printed and threw", async () => {
  const { id, verdict, failedHiddenTest } = world.ownSubmission;
  expect({ verdict, failedHiddenTest }).toEqual({ verdict: "runtime_error", failedHiddenTest: 1 });
  for (const { route } of ROUTES.filter((one) => /^GET .*submissions\/\{id\}/.test(one.route))) {
    const { text } = await world.learner.send(addressOf(route.replace("{id}", id)));
    expect.soft(text, route).not.toContain("canary-in");
  }
});

it("tells a learner neither their exam's code nor their unreleased result", async () => {
  const seen = { learner: "", admin: "" };
  for (const { route } of ROUTES) {
    const [, kind] = /^GET .*(rounds|submissions)\/\{id\}/.exec(route) ?? [];
    for (const who of kind ? Object.keys(seen) : []) {
      seen[who] += (await send(who, route.replace("{id}", world.examIds[kind]))).text;
    }
  }
  expect(seen.learner).not.toContain("canary-in");
  for (const canary of ["canary-in-a-code", "canary-in-a-result", "canary-in-an-unreleased-score"])
    expect(seen.admin).toContain(canary);
});

it("shows an admin every page, and both canaries", async () => {
  let seen = "";
  for (const { route, audience } of ROUTES.filter((one) => one.route.startsWith("GET"))) {
    const { status, text } = await send("admin", route);
    expect.soft(status, route).toBeLessThan(audience === "anyone" ? 500 : 300);
    seen += text;
  }
  expect(seen).toContain(IN_HIDDEN_TEST);
  expect(seen).toContain(IN_SOURCE);
  expect(seen + site.output()).not.toContain(SMTP_PASSWORD);
});

it(
  "shows no page a failure of its own, however its address is spoilt",
  async () => {
    const pages = ROUTES.filter(({ route }) => route.startsWith("GET /en"));
    const text = fc.constantFrom(...TEXTS).map(inAddress);
    const samples = await fc.sample(text, { ...SEEDED, numRuns: pages.length * SCALE });
    for (const [index, spoilt] of samples.entries()) {
      const { route } = pages[index % pages.length];
      const query = PAGE_PARAMETERS.map((name) => `${name}=${spoilt}`).join("&");
      const spoiltPath = route.replace(/\{[^}]+\}(?!.*\{)/, spoilt);
      for (const address of new Set([route, spoiltPath].map((one) => `${addressOf(one)}?${query}`)))
        expect.soft((await callers.admin.send(address)).status, address).toBeLessThan(500);
    }
  },
  60_000 * SCALE,
);

it(
  "answers no spoilt request with a failure of its own",
  async () => {
    const succeeded = new Set();
    const validFor = await validRequests(site, world, callers.admin);
    for await (const { endpoint, address, sent, status } of sendSpoilt(validFor)) {
      expect.soft(status, `${address} ${sent}`).toBeLessThan(500);
      if (status < 300) succeeded.add(endpoint);
    }
    expect(site.output()).not.toContain("A request failed");
    // Or the requests would try little but the schemas.
    expect(succeeded.size).toBeGreaterThan(140);
  },
  120_000 * SCALE,
);
