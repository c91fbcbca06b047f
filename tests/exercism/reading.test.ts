import * as fc from "fast-check";
import { writeFileSync } from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { formatMessage } from "#core/messages/format.ts";
import { hashOf, problemFiles, readProblem, readProblems, temporaryFileStore } from "#judge";
import { renderMarkdown } from "#server/content/markdown.ts";
import { blocksOf, toMarkdown } from "../../judge/formats/exercism/markdown.ts";
import { packageFolder, zipped } from "../icpc/packages.ts";
import { JAVASCRIPT, LICENSE, PYTHON, track } from "./exercises.ts";

const store = temporaryFileStore();

async function read(files, inside = "") {
  using written = packageFolder(files, "pear-crates");
  return await readProblem(path.join(written.folder, inside), store);
}

async function readZip(files) {
  using written = packageFolder({ "track.zip": await zipped(files, "orchard-main/") });
  const { problems, leftOut } = await readProblems(
    `${written.folder}/track.zip`,
    store,
    "track.zip",
  );
  const reasons = leftOut.map(({ name, reason }) => `${name}: ${formatMessage(reason, "en")}`);
  return { sources: problems.map(({ source }) => source), reasons };
}

it("makes a unit problem of an exercise, the same alone as in its track's zip", async () => {
  const files = track({ "pear-crates": PYTHON });
  const { source, warnings } = await read(files, "exercises/practice/pear-crates");
  expect(warnings).toEqual([]);
  expect(source).toMatchObject({
    slug: "python-pear-crates",
    manifest: {
      titles: { en: "Pear Crates (Python)" },
      difficulty: "medium",
      tags: ["integer-division"],
    },
    task: { kind: "unit", module: "pear_crates" },
    languages: ["python"],
    starters: { python: PYTHON["pear_crates.py"] },
    reference: { language: "python", source: PYTHON[".meta/example.py"] },
  });
  expect(source.givenFiles).toEqual({ "sizes.py": PYTHON["sizes.py"] });
  expect(source.credits).toEqual({
    authors: ["nadia", "omid"],
    sources: [{ name: "An orchard's notebook", url: "https://example.org/notebook" }],
    license: "MIT",
    rightsOwner: "The Orchard School",
    licenseText: LICENSE,
  });
  expect((await readZip(files)).sources).toEqual([source]);
  expect(hashOf((await read(problemFiles(source, "pear-crates"))).source)).toBe(hashOf(source));
});

it("turns JavaScript's tests on, but for those that are always skipped", async () => {
  const { source, warnings } = await read(JAVASCRIPT);
  expect(source.slug).toBe("javascript-pear-crates");
  expect(source.task.testFiles.visible["pear-crates.spec.js"]).toMatch(
    /\ndescribe\('not full[^]* test\('one over[^]*test\.skip\(/,
  );
  expect(source.reference.source).toContain("from './sizes'");
  expect(source.givenFiles).toEqual({ "sizes.js": JAVASCRIPT["sizes.js"] });
  expect(warnings).toEqual([{ key: "imports.noLicense" }]);
});

it("reads files as Windows saves them", async () => {
  const files = track({ crates: PYTHON });
  const { sources } = await readZip(files);
  for (const encoding of ["utf8", "utf16le"]) {
    const saved = Object.entries(files).map(([name, text]) => [
      name,
      Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n")}`, encoding),
    ]);
    expect((await readZip(Object.fromEntries(saved))).sources).toEqual(sources);
  }
});

it("joins the documents, each with its own links, and gives a hint for each task", async () => {
  const { source } = await read({
    ...PYTHON,
    ".docs/introduction.md": "# Introduction\n\n## Pears\n\nSee [pears][a].\n\n[a]: /tracks/pears",
    ".docs/instructions.md":
      "# Instructions\n\nIt is $2 or $3 a [crate][a].\n\n![A crate](https://example.org/c.svg)\n\n[a]: https://example.org/crate",
    ".docs/instructions.append.md":
      "# Instructions append\n\n~~~~exercism/caution\nRound [up][u], to [concept:python/numbers]().\n~~~~\n\n[u]: https://example.org/up",
    ".docs/hints.md":
      "# Hints\n\n## 1. Divide\n\n- Use [this][d].\n\n## 2. Round\n\n- Up.\n\n[d]: https://example.org/d",
  });
  const { statement, hints } = source.content.en;
  expect(statement.split("\n\n")).toEqual([
    "Count the crates that a harvest fills.",
    "### Introduction",
    "#### Pears",
    "See [pears](https://exercism.org/tracks/pears).",
    "### Instructions",
    "It is \\$2 or \\$3 a [crate](https://example.org/crate).",
    "[Picture: A crate](https://example.org/c.svg)",
    "> **Caution**\n>\n> Round [up](https://example.org/up), to [numbers](https://exercism.org/tracks/python/concepts/numbers).",
  ]);
  expect(hints).toEqual([
    "### 1. Divide\n\n- Use [this](https://example.org/d).",
    "### 2. Round\n\n- Up.",
  ]);
});

it("makes no formula, remote picture or script's link of any text", async () => {
  const pieces = ["$", "$$", "a", " ", "\n", "\n\n", "*", "`", "> ", "- ", "[x]", "![x]", "<br>"];
  const others = [
    "(https://example.org)",
    "(javascript:f)",
    "\n\n[x]: /x\n",
    "\n~~~exercism/note\n",
    "\n~~~\n",
  ];
  await fc.assert(
    fc.property(fc.array(fc.constantFrom(...pieces, ...others), { maxLength: 14 }), (parts) => {
      const html = renderMarkdown(toMarkdown(blocksOf(parts.join(""))));
      expect(html).not.toMatch(/katex|<img|href="javascript/);
    }),
    { seed: 17, numRuns: 200 },
  );
});

it("leaves out each exercise that can't be read, and says why", async () => {
  const listing = (files) => ({ ...PYTHON, ".meta/config.json": JSON.stringify({ files }) });
  const { files } = JSON.parse(PYTHON[".meta/config.json"]);
  const { sources, reasons } = await readZip({
    ...track({
      a: PYTHON,
      b: { ...PYTHON, ".meta/config.json": '{\n"files": {}\n"blurb": ""}' },
      c: { ...PYTHON, ".meta/example.py": { link: "gone.py" } },
      d: listing({ ...files, solution: ["one.py", "two.py"], example: ["a.py", "b.py"] }),
      e: listing({ ...files, test: [] }),
      f: { ...PYTHON, ".meta/config.json": undefined },
    }),
    "bin/tool": { link: "../../elsewhere" },
  });
  expect(sources.map(({ slug }) => slug)).toEqual(["python-a"]);
  expect(reasons).toEqual([
    expect.stringMatching(/^b: track.zip\/exercises\/practice\/b\/.meta\/config.json:3: .*JSON/),
    "c: There is no file track.zip/exercises/practice/c/.meta/example.py",
    expect.stringMatching(/^d: .*several files/),
    expect.stringMatching(/^e: .*files.test/),
    expect.stringMatching(/^f: .*config.json/),
  ]);
});

it("reads no file outside the folder, by name or by link", async () => {
  const byName = PYTHON[".meta/config.json"].replace(".meta/example.py", "../canary.py");
  for (const change of [
    { ".meta/config.json": byName },
    { "sizes.py": { link: "../canary.py" } },
  ]) {
    using written = packageFolder({ ...PYTHON, ...change });
    writeFileSync(path.join(written.parent, "canary.py"), "canary = 1");
    await expect(readProblem(written.folder, store)).rejects.toThrow("lies outside");
  }
});

it("refuses a track in another language by name, and many problems where one is needed", async () => {
  const gleam = { ...PYTHON, ".meta/config.json": '{ "files": { "solution": ["src/a.gleam"] } }' };
  await expect(readZip(track({ a: gleam, b: gleam }, "Gleam"))).rejects.toThrow(
    "Exercises in Gleam can't be imported",
  );
  await expect(read(track({ a: PYTHON, b: PYTHON }))).rejects.toThrow("holds 2 problems");
});
