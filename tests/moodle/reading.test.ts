import { writeFileSync } from "node:fs";
import path from "node:path";
import * as fc from "fast-check";
import { afterAll, expect, it } from "vitest";
import { formatMessage } from "#core/messages/format.ts";
import { readProblems, temporaryFileStore } from "#judge";
import { category, file, question, quiz, saved } from "./quizzes.ts";

const store = temporaryFileStore();
afterAll(() => store[Symbol.asyncDispose]());

const read = (...questions) => readProblems(saved(quiz(...questions)), store);
const only = async (changes) => (await read(question(changes))).problems[0];
const inputsOf = ({ source }) => source.tests.map(({ input }) => JSON.parse(input));
const keysOf = ({ warnings }) => warnings.map(({ key }) => key);

it("keeps a question's texts, code, tests, files, limits and tags", async () => {
  const { problems } = await read(
    category("$course$/top/Week 2/Input//output"),
    question({
      answerpreload: "def triple(n):\n    pass\n",
      defaultgrade: "2.5000000",
      cputimelimitsecs: 2,
      memlimitmb: 128,
      support: file("prices.txt", "\uFEFF3\r\n4\r\n"),
      raw: `<generalfeedback format="html"><text>Use &lt;b>*&lt;/b>.</text></generalfeedback>
        <tags><tag><text>First Functions</text></tag></tags>`,
      cases: [
        { testcode: "print(triple(1))", stdin: "\n", expected: "3", mark: 2.5 },
        { testcode: "print(triple(2))", expected: "6", example: 1 },
      ],
    }),
  );
  const [problem] = problems;
  expect(problem.warnings).toEqual([]);
  expect(problem.source).toMatchObject({
    slug: "triple",
    task: { kind: "snippet" },
    manifest: {
      titles: { en: "Triple" },
      tags: ["first-functions", "input-output"],
      points: 3,
      limits: { timeMs: 2000, memoryMb: 128 },
    },
    content: { en: { statement: "Triple it.", editorial: "Use **\\***." } },
    reference: { language: "python" },
    starters: { python: "def triple(n):\n    pass\n" },
    givenFiles: { "prices.txt": "3\n4\n" },
    credits: { sources: [{ name: "Week 2 / Input/output" }] },
    tests: [
      { name: "test-2", visibility: "visible", expected: '"6"' },
      { name: "test-1", visibility: "hidden", weight: 2.5 },
    ],
  });
  expect(inputsOf(problem)[1]).toEqual({ code: "print(triple(1))", stdin: "\n" });
});

it.each([
  [{ coderunnertype: "octave_function" }, "typeUnknown"],
  [{ prototypetype: 2 }, "prototype"],
  [{ twigall: 1, text: "Multiply by {{ n }}." }, "twig"],
  [{ template: "{{ STUDENT_ANSWER }}\nprint(repr({{ TEST.testcode }}))" }, "template"],
  [{ pertesttemplate: "import style\n{{ STUDENT_ANSWER }}" }, "template"],
  [{ language: "python2" }, "template"],
  [{ grader: "RegexGrader" }, "grader"],
  [{ uiplugin: "gapfiller" }, "answerForm"],
  [{ attachmentsrequired: 1 }, "attachments"],
  [{ cases: [{ testcode: "print('for' in __student_answer__)" }] }, "readsSource"],
  [{ coderunnertype: "multilanguage", acelang: "perl,ruby" }, "languages"],
  [{ cases: [] }, "noTests"],
  [{ cases: [{ mark: "many" }] }, "notNumber"],
  [{ cases: [{ mark: 5000 }] }, "markTooLarge"],
  [{ support: file("shop.db", [1, 0, 0, 0, 255]) }, "supportFile"],
  [{ support: file("../up.txt", "text") }, "supportFile"],
  [{ text: "<b>".repeat(100_000) }, "textTooLong"],
  [{ text: "<sup>9".repeat(300) }, "textTooLong"],
])("leaves a question out by name, and keeps the others: %#", async (changes, key) => {
  const { problems, leftOut } = await read(question({ name: "Odd", ...changes }), question());
  expect(problems.map(({ source }) => source.slug)).toEqual(["triple"]);
  expect(leftOut).toMatchObject([{ name: "Odd", reason: { key: `moodle.${key}` } }]);
  expect(formatMessage(leftOut[0].reason, "fa")).not.toMatch(/moodle\.|[{}]/);
});

it("names the type of a question that is not CodeRunner's", async () => {
  const { leftOut } = await read(`<question type="essay"><name><text>Why</text></name></question>`);
  expect(formatMessage(leftOut[0].reason, "en")).toContain("“essay”");
});

it("refuses a broken file with its line, and XML of another sort", async () => {
  const broken = `\n${quiz(question(), "<question>\n<name></text>")}`;
  const line = broken.split("\n").indexOf("<name></text>") + 1;
  await expect(readProblems(saved(broken), store, "w.xml")).rejects.toThrow(`w.xml:${line}: `);
  await expect(readProblems(saved("<html/>"), store)).rejects.toThrow("not a Moodle XML file");
});

it("reads a file however it was saved or named, and a folder of files", async () => {
  const xml = quiz(question());
  const plain = await readProblems(saved(xml), store);
  const windows = Buffer.from(`\uFEFF${xml.replaceAll("\n", "\r\n")}`, "utf16le");
  expect(await readProblems(saved(windows, "upload"), store)).toEqual(plain);

  const folder = path.dirname(saved(xml));
  writeFileSync(path.join(folder, "week-2.xml"), xml);
  const { problems } = await readProblems(folder, store);
  expect(problems.map(({ source }) => source.slug)).toEqual(["triple", "triple-2"]);
});

it("reads the names of older exports", async () => {
  const { problems } = await read(`<question type="coderunner">
    <name><text>Old</text></name><coderunner_type>c_function</coderunner_type>
    <testcases>
      <testcase hidden="1"><testcode><text>one()</text></testcode><output><text>1</text></output></testcase>
      <testcase><testcode><text>two();</text></testcode><output><text>2</text></output></testcase>
    </testcases></question>`);
  expect(inputsOf(problems[0]).map(({ code }) => code)).toEqual(["two();", "one();"]);
  expect(problems[0].source.tests).toMatchObject([
    { visibility: "visible", expected: '"2"' },
    { visibility: "hidden", expected: '"1"' },
  ]);
  expect(keysOf(problems[0])).toEqual(["moodle.exampleChosen", "moodle.noAnswer"]);
});

it("shows no test that Moodle hides, and says what it leaves out", async () => {
  const problem = await only({
    precheck: 3,
    answer: "x = 1",
    answerpreload: "x = 1\n",
    sandboxparams: '{"numprocs": 9}',
    cputimelimitsecs: 60,
    cases: [
      { testcode: "print(x)", testtype: 1 },
      { testcode: "print(x + 1)", display: "HIDE_IF_FAIL" },
    ],
  });
  expect(problem.source.tests).toMatchObject([{ name: "test-2", visibility: "hidden" }]);
  expect(keysOf(problem)).toEqual(
    ["precheckOnly", "noExample", "starterDropped", "sandboxIgnored", "limitsLowered"].map(
      (key) => `moodle.${key}`,
    ),
  );
});

it("gives names in other scripts their own slugs and language", async () => {
  const names = ["سؤال 1", "تمرین 1"];
  const texts = ["اكتب دالة تضرب العدد في ثلاثة.", "تابعی بنویسید که عدد را سه برابر کند."];
  const [ar, fa] = await Promise.all(names.map((name, at) => only({ name, text: texts[at] })));
  expect(ar.source.slug).not.toBe(fa.source.slug);
  expect([ar, fa].map(({ source }) => source.manifest.titles)).toEqual([
    { ar: names[0] },
    { fa: names[1] },
  ]);
});

it.each([
  [
    "html",
    "<h1>Task</h1><p>Write <i>f(n) </i>or&nbsp;<tt>g </tt>now<br></p>",
    "### Task\n\nWrite *f(n)* or `g` now",
  ],
  ["html", "<pre>if a:<br>&nbsp; &nbsp; b</pre><p>&nbsp;</p>", "```\nif a:\n    b\n```"],
  ["html", String.raw`\(a_1 &lt; b\) costs $5`, String.raw`$a_1 < b$ costs \$5`],
  ["html", "10<sup>9</sup>", "10${}^{\\text{9}}$"],
  [
    "html",
    "<table><tr><th>In</th></tr><tr><td><pre>1\n2</pre></td></tr></table>",
    "**In**\n\n```\n1\n2\n```",
  ],
  ["html", '<table><tr><td rowspan="2000000000">1</td></tr></table>', "1"],
  ["html", '<a href="javascript:go()">Go</a><script>go()</script>', "Go"],
  ["plain_text", "a <b>\nc", "a \\<b>\\\nc"],
  ["markdown", "# Task\n\n```python\nf(1)\n```", "### Task\n\n```python\nf(1)\n```"],
])("turns %s into Markdown: %s", async (format, text, statement) => {
  expect((await only({ format, text })).source.content.en.statement).toBe(statement);
});

it("keeps the images that a text shows, and names those that it can't", async () => {
  const { source, warnings } = await only({
    text: `<img src="@@PLUGINFILE@@/a%20plan.png?time=1" alt="Plan"><img src="@@PLUGINFILE@@/lost.png">
      <img src="data:image/gif;base64,${btoa("pasted")}">`,
    images: file("a plan.png", "plan") + file("deleted.png", "secret"),
  });
  expect(Object.values(source.images).map(({ bytes }) => bytes)).toEqual([4, 6]);
  for (const name of Object.keys(source.images))
    expect(source.content.en.statement).toContain(`](${name})`);
  expect(warnings).toEqual([{ key: "moodle.textDropped", params: { what: "lost.png" } }]);
});

it("keeps any input and expected output exactly", async () => {
  const text = fc.string({ unit: fc.constantFrom(..." \n\t<>&\"'a0س😀"), maxLength: 12 });
  const property = fc.asyncProperty(text, text, async (stdin, expected) => {
    const problem = await only({ cases: [{ stdin, expected }] });
    expect(inputsOf(problem)).toEqual([{ stdin }]);
    expect(JSON.parse(problem.source.tests[0].expected)).toBe(expected);
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
});
