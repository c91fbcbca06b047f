import { describe, expect, it } from "vitest";
import { editorialSchema, problemSchema } from "#core/api/problems.ts";
import { LOCALES } from "#core/locales.ts";
import { FIRST_STEPS, LATER_STEPS, SLUGS } from "../problems/problem-folders.ts";
import { useSite } from "../site/use-site.ts";

const site = useSite();

it("lists every bundled problem, a page at a time", async () => {
  const first = await site.visitor().ok("GET /api/v1/problems?limit=4");
  const rest = await site.visitor().ok(`GET /api/v1/problems?cursor=${first.nextCursor}`);
  expect([...first.rows, ...rest.rows].map(({ slug }) => slug)).toEqual(SLUGS.toSorted());
});

describe.each(LOCALES)("in %s", (locale) => {
  it.each(FIRST_STEPS)("%s has a statement, three hints and an editorial", async (slug) => {
    const ask = (route) => site.visitor().ok(route, undefined, { "accept-language": locale });
    const { texts } = problemSchema.parse(await ask(`GET /api/v1/problems/${slug}`));
    const { sections } = editorialSchema.parse(await ask(`GET /api/v1/problems/${slug}/editorial`));
    const { opened } = await ask(`PUT /api/v1/problems/${slug}/hints/3`);
    expect([texts, ...sections, ...opened].map((text) => text.locale)).toEqual(
      Array(5).fill(locale),
    );
    expect(sections[0].parts.flatMap(({ solutions }) => solutions ?? [])).toHaveLength(1);
  });

  it.each(LATER_STEPS)("%s has every text, with its code in three languages", async (slug) => {
    const ask = (route) => site.visitor().ok(route, undefined, { "accept-language": locale });
    const problem = problemSchema.parse(await ask(`GET /api/v1/problems/${slug}`));
    const { sections } = editorialSchema.parse(await ask(`GET /api/v1/problems/${slug}/editorial`));
    const { opened } = await ask(`PUT /api/v1/problems/${slug}/hints/3`);
    const { constraints, followUp, returns, parameters } = problem.texts;

    expect([problem.texts, ...sections, ...opened].map((text) => text.locale)).toEqual(
      Array(7).fill(locale),
    );
    expect([
      constraints,
      followUp,
      returns,
      ...problem.examples.map((one) => one.explanation),
    ]).not.toContain("");
    expect(Object.keys(parameters)).toEqual(problem.signature.parameters.map(({ name }) => name));
    const tabCounts = (parts) => parts.flatMap((part) => part.solutions?.length ?? []);
    expect(Math.max(...tabCounts(sections[0].parts))).toBeGreaterThanOrEqual(3);
    expect(sections.flatMap(({ parts }) => tabCounts(parts))).not.toContain(0);
    expect(JSON.stringify([problem.texts, sections, opened])).not.toMatch(
      /katex-error|\{\{solution/,
    );
  });
});

it("sends a hint only once it is opened, and remembers that", async () => {
  const { opened } = await site.visitor().ok("PUT /api/v1/problems/valid-sudoku/hints/2");
  const [first, second] = opened.map(({ html }) => /[A-Za-z ]{25}/.exec(html)[0]);
  const learner = await site.learner();
  const page = async () => (await learner.send("GET /en/problems/valid-sudoku")).text;
  expect(await page()).not.toContain(first);

  await learner.ok("PUT /api/v1/problems/valid-sudoku/hints/1");
  expect(await page()).toContain(first);
  expect(await page()).not.toContain(second);
  expect((await learner.send("PUT /api/v1/problems/valid-sudoku/hints/4")).status).toBe(404);
});

it("keeps the later of two drafts, whichever arrives last", async () => {
  const learner = await site.learner();
  const save = (source, editedAt) =>
    learner.ok("PUT /api/v1/problems/valid-sudoku/my-code", {
      language: "python",
      source,
      editedAt,
    });
  await save("later_edit", "2020-01-02T00:00:00Z");
  await save("earlier_edit", "2020-01-01T00:00:00Z");
  const { text } = await learner.send("GET /en/problems/valid-sudoku");
  expect(text).toContain("later_edit");
  expect(text).not.toContain("earlier_edit");
});

it("chooses a language from the browser, and then remembers the last one used", async () => {
  const home = async (headers) =>
    (await site.visitor().send("GET /", undefined, headers)).headers.get("location");
  expect(await home({ "accept-language": "de, ar-EG;q=0.8, en;q=0.5" })).toBe("/ar/problems");
  expect(await home({ "accept-language": "de" })).toBe("/en/problems");
  const cookie = (await site.visitor().send("GET /fa/lab")).headers.getSetCookie()[0].split(";")[0];
  expect(await home({ "accept-language": "ar", cookie })).toBe("/fa/problems");
});

it("sends pages with a policy that allows no other host and no inline script", async () => {
  const { headers } = await site.visitor().send("GET /en/problems");
  expect(headers.get("content-security-policy")).toMatch(
    /default-src 'self'; script-src 'self' 'nonce-[^']+';/,
  );
});

it("describes its routes", async () => {
  const { paths } = await site.visitor().ok("GET /api/v1/openapi.json");
  const { schema } = paths["/api/v1/submissions"].post.requestBody.content["application/json"];
  expect(schema.required).toEqual(["problem", "language", "source"]);
  expect(await site.visitor().ok("GET /healthz")).toMatchObject({ status: "ok" });
});
