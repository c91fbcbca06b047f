import { expect, it } from "vitest";
import { zipped } from "../icpc/packages.ts";
import { RIGHT_SUDOKU } from "../site/attempts.ts";
import { useSite } from "../site/use-site.ts";

const site = useSite();
const SUDOKU = "GET /en/problems/valid-sudoku";

/** Each rendering of a common part has its own. */
const renderIdOf = ({ text }) => /renderId\W+([\w-]{36})/.exec(text)[1];
const nonceOf = ({ headers }) => /'nonce-([^']+)'/.exec(headers.get("content-security-policy"))[1];
const withoutScripts = ({ text }) => text.replace(/<script.*?<\/script>/gs, "");

function saveCode(learner, source) {
  return learner.ok("PUT /api/v1/problems/valid-sudoku/my-work/python", { source, revision: 0 });
}

it("renders a problem's page once for two learners, and gives each only their own part", async () => {
  const [ada, bob] = [await site.learner("Ada <b>$& 'L'"), await site.learner("Bobby")];
  await saveCode(ada, "ada_code = '</script><i>'");
  await saveCode(bob, "bob_code");
  const [hers, his] = [await ada.send(SUDOKU), await bob.send(SUDOKU)];

  expect(renderIdOf(his)).toBe(renderIdOf(hers));
  expect(withoutScripts(hers)).toContain(">Ada &#60;b&#62;$&#38; &#39;L&#39;<");
  expect(withoutScripts(hers)).toContain(`href="/en/users/${ada.user.id}"`);
  expect(withoutScripts(hers)).toMatch(/<option value="python" selected/);
  expect(withoutScripts(hers)).not.toContain(renderIdOf(hers));
  expect(hers.text).toContain("ada_code = '\\u003c/script>\\u003ci>'");
  expect(his.text).toContain("bob_code");
  expect(his.text).not.toMatch(new RegExp(`ada_code|Ada &|Ada \\\\|${ada.user.id}`));
  expect(his.headers.get("cache-control")).toMatch(/private.*no-store/);

  const { cookie } = bob;
  await bob.ok("POST /api/auth/sign-out");
  expect((await bob.send(SUDOKU, undefined, { cookie })).text).not.toMatch(/Bobby|bob_code/);
});

it("gives each copy a nonce of its own", async () => {
  const [first, second] = [await site.visitor().send(SUDOKU), await site.visitor().send(SUDOKU)];
  expect(nonceOf(second)).not.toBe(nonceOf(first));
  expect(new Set(second.text.match(/(?<= nonce=")[^"]+/g))).toEqual(new Set([nonceOf(second)]));
});

it("follows the reader's theme, device, role and solve", async () => {
  const learner = await site.learner();
  const page = async (headers = {}) =>
    withoutScripts(await learner.send(SUDOKU, undefined, headers));
  expect(await page()).not.toMatch(/data-theme|>Solved<|>Code<|href="\/en\/teach"/);
  const cookie = `${learner.cookie}; mizan.theme=dark`;
  expect(await page({ cookie })).toContain('data-theme="dark"');
  expect(await page({ "user-agent": "Android" })).toContain(">Code<");
  expect((await (await site.staff("instructor")).send(SUDOKU)).text).toContain('href="/en/teach"');
  await learner.submit(RIGHT_SUDOKU);
  expect(await page()).toContain(">Solved<");
});

it("shows a new version at once, and stops showing a problem that was made private", async () => {
  const [teacher, learner] = [await site.staff("instructor"), await site.learner()];
  const signature = { name: "one", parameters: [{ name: "n", type: "int" }], returns: "int" };
  const manifest = { titles: { en: "One" }, difficulty: "easy", tags: [], points: 10, signature };
  async function publish(statement, query = "") {
    const files = {
      "problem.yaml": JSON.stringify(manifest),
      "content/en/statement.md": statement,
      "tests/visible.yaml": "[{ input: { n: 1 } }]",
      "solutions/reference.js": "const one = () => 1;",
    };
    const { text } = await teacher.send(
      `POST /api/v1/imports${query}`,
      await zipped(files, "one/"),
    );
    expect(text).toContain('"imported"');
  }
  const page = () => learner.send("GET /en/problems/one");

  await publish("The first wording.");
  expect(withoutScripts(await page())).toContain("The first wording.");
  await publish("The second wording.", "?replace=true");
  expect(withoutScripts(await page())).toContain("The second wording.");
  await teacher.ok("PATCH /api/v1/problems/one/sharing", { isPublic: false });
  expect(await page()).toMatchObject({ status: 404, text: expect.not.stringContaining("wording") });
});

it("sends scripts gzipped beforehand, and plain to a client that takes no gzip", async () => {
  const ask = (path, headers = {}) => site.visitor().send(`GET ${path}`, undefined, headers);
  const { text } = await site.visitor().send(SUDOKU);
  for (const path of ["/monaco/editor.js", /\/_next\/static\/[^"]+\.css/.exec(text)[0]]) {
    const [small, plain] = [await ask(path), await ask(path, { "accept-encoding": "identity" })];
    expect(small.text).toBe(plain.text);
    expect(small.headers.get("content-encoding")).toBe("gzip");
    // What is compressed as it is sent has no length.
    expect(Number(small.headers.get("content-length"))).toBeGreaterThan(0);
    expect(plain.headers.get("content-encoding")).toBeNull();
    expect((await ask(path, { "if-none-match": small.headers.get("etag") })).status).toBe(304);
  }
  expect((await ask("/_next/static/missing.js")).status).toBe(404);
});
