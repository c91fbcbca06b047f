import { z } from "zod";
import { FILES } from "../judge/folder.ts";
import { zipped } from "../icpc/packages.ts";
import { RIGHT_SUDOKU } from "../site/attempts.ts";
import { PASSWORD } from "../site/client.ts";

const ROSTER = "name,email,student id\nLayla,layla@example.org,12\n";

/** For each endpoint, a request that it takes and someone who may send it. */
export async function validRequests(site, world, admin) {
  const { owner, learner, examIds, ids } = world;
  const problem = `/api/v1/problems/${world.params.slug}`;
  const spare = await site.learner();
  const fresh = () => `a${crypto.randomUUID()}`;
  const account = () => ({ email: `${fresh()}@example.org` });
  const draft = async () => ({ revision: (await owner.ok(`GET ${problem}/draft`)).revision });
  async function changedDraft() {
    await owner.ok(`POST ${problem}/draft/tests`, { visibility: "hidden", ...newTest().body });
    return draft();
  }
  const lastTest = async () => (await owner.ok(`GET ${problem}/draft/tests`)).rows.at(-1).id;
  const exam = { params: { id: examIds.rounds, userId: learner.user.id } };
  const attempt = { problem: world.params.slug, language: "javascript", input: { text: "ab" } };
  const newTest = () => ({ body: { name: undefined, input: { text: fresh() } } });
  const [{ joinCode }] = (await owner.ok("GET /api/v1/classes")).rows;
  const ADD_PLATFORM = "POST /api/v1/lti/platforms";
  const { id: platformId } = await admin.ok(ADD_PLATFORM, world.bodies[ADD_PLATFORM]);
  async function linkToken() {
    const { path } = await admin.ok("POST /api/v1/users", { ...world.body, ...account() });
    return new URL(path, site.url).searchParams.get("token");
  }
  const zip = await zipped(FILES, "twice/");

  /** The first whose pattern is in the route says what differs from the world's own request. */
  const differences = [
    [/sign-up|POST \/api\/v1\/users$/, () => ({ body: account() })],
    [/sign-in\/email/, () => ({ body: { email: spare.user.email, password: PASSWORD } })],
    [
      /change-password/,
      () => ({ caller: spare, body: { currentPassword: PASSWORD, newPassword: PASSWORD } }),
    ],
    [
      / \/api\/v1\/users\/\{id\}/,
      () => ({ caller: admin, params: { id: spare.user.id }, body: account() }),
    ],
    [/roster(\/layout)?$/, () => ({ file: ROSTER })],
    [/POST .*members$/, () => ({ body: { email: spare.user.email } })],
    [/POST .*editors$/, () => ({ body: { email: admin.user.email } })],
    [/POST \/api\/v1\/problems$/, () => ({ body: { slug: fresh() } })],
    [/POST \/api\/v1\/imports$/, () => ({ file: zip, query: { slug: fresh() } })],
    [/upload$/, () => ({ file: "text,expected\nabc,3\n" })],
    [/PUT .*definition/, async () => ({ body: await owner.ok(`GET ${problem}/draft/definition`) })],
    [/resolve/, async () => ({ body: await draft() })],
    [/publish$/, async () => ({ body: await changedDraft() })],
    [/DELETE .*draft$/, async () => ({ query: await draft() })],
    [
      /restore/,
      async () => ({ body: { current: (await owner.ok(`GET ${problem}/draft`)).version } }),
    ],
    [/draft\/tests\/\{id\}/, async () => ({ ...newTest(), params: { id: await lastTest() } })],
    [/POST .*tests$/, newTest],
    [
      /terminal/,
      () => ({ body: { problem: "greet-a-guest", language: "python", source: "input()" } }),
    ],
    [
      /POST .*(runs|traces|submissions)$/,
      () => ({ body: { ...attempt, inputs: [attempt.input] } }),
    ],
    [/POST .*conversations$/, () => ({ caller: learner, body: attempt })],
    [/my-work|my-code|alias/, () => ({ caller: learner })],
    [
      /rounds\/\{id\}\/start/,
      () => ({ ...exam, caller: learner, body: { accessCode: "canary-in-a-code" } }),
    ],
    [/time-factors|extensions|release|log$/, () => exam],
    [/overrides/, () => ({ params: { ...exam.params, slug: RIGHT_SUDOKU.problem } })],
    [/sign-in\/link/, async () => ({ body: { token: await linkToken(), password: PASSWORD } })],
    [/classes\/join/, () => ({ caller: spare, body: { code: joinCode } })],
    [/platforms\/\{id\}/, () => ({ params: { id: platformId } })],
    [/POST .*platforms$/, () => ({ body: { clientId: fresh() } })],
    [/fastest/, () => ({ query: { language: "javascript" } })],
    [
      /read$|close$/,
      async () => ({
        body: {
          upTo: (await owner.ok(`GET /api/v1/conversations/${ids.conversations}`)).rows[0].id,
        },
      }),
    ],
  ];

  return async ({ route, summary, body: schema, takesFile }) => {
    const own = (await differences.find(([pattern]) => pattern.test(route))?.[1]()) ?? {};
    const usual = /\/api\/auth\/(sign-|setup)/.test(route)
      ? site.visitor()
      : summary.startsWith("Admins")
        ? admin
        : owner;
    const id = ids[/([\w-]+)\/\{id\}/.exec(route)?.[1]] ?? "none";
    const all = { ...(world.bodies[route] ?? { ...world.body, revision: undefined }), ...own.body };
    const { properties = all } = schema ? z.toJSONSchema(schema, { io: "input" }) : {};
    const body = Object.fromEntries(Object.entries(all).filter(([name]) => name in properties));
    return {
      caller: own.caller ?? usual,
      params: { ...world.params, id, ...own.params },
      query: own.query ?? {},
      body: takesFile ? own.file : schema && body,
    };
  };
}
