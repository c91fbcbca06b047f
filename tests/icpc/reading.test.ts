import { readFileSync, truncateSync, writeFileSync } from "node:fs";
import path from "node:path";
import { afterAll, describe, expect, it } from "vitest";
import { formatMessage } from "#core/messages/format.ts";
import { readProblem, temporaryFileStore } from "#judge";
import { renderMarkdown } from "#server/content/markdown.ts";
import { latexToMarkdown } from "../../judge/formats/icpc/statement/latex.ts";
import { LEGACY, packageFolder, zipped, type Files } from "./packages.ts";

const store = temporaryFileStore();
afterAll(() => store[Symbol.asyncDispose]());

async function readAt(location: string) {
  const { source, warnings } = await readProblem(location, store);
  return { ...source, warnings: warnings.map((one) => formatMessage(one, "en")).join("\n") };
}

async function read(changes: Files = {}) {
  using written = packageFolder({ ...LEGACY, ...changes });
  return await readAt(written.folder);
}

async function readZip(files: Files, prefix = "") {
  using written = packageFolder({ "tests.zip": await zipped(files, prefix) });
  return await readAt(path.join(written.folder, "tests.zip"));
}

describe("a package", () => {
  it("gives its title, credits, images and tests, in lexicographic order", async () => {
    const { manifest, credits, images, tests, warnings } = await read();
    expect(manifest.titles).toEqual({ en: "Two Baskets" });
    expect(credits).toMatchObject({ authors: ["The Mizan tests"], license: "cc by-sa" });
    expect(Object.keys(images)).toEqual(["basket.png"]);
    expect(tests.map(({ name }) => name)).toEqual(["sample/1", "secret/10", "secret/2"]);
    expect(warnings).toBe("");
  });

  it.each([
    [{ "problem.yaml": "problem_format_version: 2025-09\ntype: multi-pass\n" }, /uses multi-pass/],
    [
      { "problem.yaml": "problem_format_version: 2025-09\ntype: [submit-answer]\n" },
      /uses submit-answer/,
    ],
    [{ "data/secret/testdata.yaml": "grading: custom\n" }, /testdata.yaml: .* custom grader/],
    [{ "problem.yaml": "limits:\n  memory: 99999\n" }, /problem.yaml:2: limits.memory/],
    [{ "problem.yaml": "validation: custom\n" }, /asks for an output validator/],
    [{ "problem.yaml": "validator_flags: tolerance 1\n" }, /no flag tolerance/],
    [{ "problem.yaml": "languages: kotlin\n" }, /uses languages: kotlin/],
    [{ "problem.yaml": "languages: constructor\n" }, /uses languages: constructor/],
    [{ "submissions/submissions.yaml": `"${"{a,b}".repeat(40)}": {}` }, /uses \{a,b\}/],
    [{ "data/secret/2.ans": undefined }, /2.in: This input has no answer file/],
    [
      { "../canary": "secret", "attachments/notes.txt": { link: "../../canary" } },
      /outside the package/,
    ],
  ])("is refused by name: %j", async (changes, cause) => {
    await expect(read(changes)).rejects.toThrow(cause);
  });

  it("is refused past 1 GB before it is read", async () => {
    using written = packageFolder(LEGACY);
    truncateSync(path.join(written.folder, "data/secret/2.in"), 2 ** 30);
    await expect(readAt(written.folder)).rejects.toThrow("at most 1,024 MB");
  });

  it("lists what it leaves out or mends", async () => {
    const { warnings, task, tests } = await read({
      "input_validators/grammar.ctd": "INT(0, 9)",
      "submissions/accepted/add.hs": "main = undefined",
      "submissions/accepted/old.py": "print input()",
      "submissions/slow_accepted/add.py": "",
      "problem_statement/problem.sv.tex": "Summa",
      "data/secret/2.ans": Buffer.from("\uFEFF11\r\n", "utf16le"),
    });
    for (const part of [
      "grammar.ctd",
      "add.hs",
      "Python 2",
      "slow_accepted",
      "problem.sv.tex",
      "UTF-16",
    ])
      expect(warnings).toContain(part);
    expect(task.submissions).toHaveLength(2);
    expect(tests[2]?.expected).toBe('"11\\n"');
  });

  it.each([
    ["problem.yaml", "limits: { time_safety_margin: 2 }", "limits.time_safety_margin"],
    ["problem.yaml", "limits: { compilation_time: 600 }", "limits.compilation_time asks for 600"],
    ["problem.yaml", "limits: { memory: 8 }", "at least 32"],
    ["problem.yaml", "credits: { authors: A, testers: B }", "credits.testers"],
    ["domjudge-problem.ini", "special_compare = float", "special_compare"],
    ["data/secret/testdata.yaml", "grader_flags: median", "median"],
    ["data/secret/testdata.yaml", "input_validator_flags: { name: absent, flags: x }", "absent"],
    ["data/secret/2.yaml", "max_score: 5", "max_score"],
    ["data/sample/1.yaml", "args: [x]", "a sample's arguments"],
    ["data/sample/1.in.download", "1 2", "1.in.download"],
    ["submissions/submissions.yaml", "accepted/gone.py: {}", "gone.py matches nothing"],
    ["problem_statement/problem.en.html", "Add.", "problem.en.html"],
    ["output_validators/unasked.py", "", "unasked.py"],
    ["output_visualizer/draw.py", "", "draw.py"],
  ])("names what it doesn't honour in %s: %s", async (file, text, subject) => {
    expect((await read({ [file]: text })).warnings).toContain(subject);
  });

  it("may have only samples, with a warning", async () => {
    const secret = Object.keys(LEGACY).filter((file) => file.startsWith("data/secret"));
    const { tests, warnings } = await read(
      Object.fromEntries(secret.map((file) => [file, undefined])),
    );
    expect([tests.length, warnings]).toEqual([1, expect.stringContaining("only the samples")]);
  });

  it("takes DOMjudge's time limit and PDF", async () => {
    const { manifest, task, pdfs } = await read({
      ".timelimit": "2.5\n",
      "problem.pdf": "%PDF-1.4",
    });
    expect([manifest.limits.timeMs, task.timing, pdfs.en?.bytes]).toEqual([2500, undefined, 8]);
  });

  it("keeps a large test as a file, with an excerpt that tells it from its like", async () => {
    const large = "1 2\n".repeat(100_000);
    const { tests } = await read({
      "data/secret/10.in": `${large}a\n`,
      "data/secret/2.in": `${large}b\n`,
    });
    const [, first, second] = tests;
    expect(first?.input.length).toBeLessThan(2000);
    expect(first?.input).not.toBe(second?.input);
    expect(readFileSync(await store.pathOf(second.files.input), "utf8")).toBe(`${large}b\n`);
  });
});

describe("a zip", () => {
  it("may link to files, links and folders inside itself", async () => {
    const links = {
      "data/secret/3.in": { link: "4.in" },
      "data/secret/3.ans": { link: "2.ans" },
      "data/secret/4.in": { link: "2.in" },
      "data/secret/4.ans": { link: "3.ans" },
      "data/secret/again": { link: "../sample" },
    };
    const { slug, tests } = await readZip({ ...LEGACY, ...links }, "baskets/");
    expect(slug).toBe("baskets");
    expect(tests.slice(3).map(({ expected }) => JSON.parse(expected))).toEqual([
      "11\n",
      "11\n",
      "3\n",
    ]);
  });

  it("may not link outside itself, or in a circle", async () => {
    using outside = packageFolder({ other: "" });
    const canary = path.join(outside.folder, "canary");
    writeFileSync(canary, "secret");
    for (const link of [canary, "../../../..", "..", "3.in"]) {
      await expect(readZip({ ...LEGACY, "data/secret/3.in": { link } })).rejects.toThrow(
        /is a link/,
      );
    }
  });

  it.each([
    ["N.in", "N.ans"],
    ["tests/N.in", "tests/N.out"],
    ["inputN.txt", "outputN.txt"],
    ["input/inputN.txt", "output/outputN.txt"],
    ["in/N", "out/N"],
    ["N", "N.a"],
    ["sum.in.N", "sum.out.N"],
  ])("of %s and %s makes tests in natural order", async (input, answer) => {
    const files = ["10", "2", "1"].flatMap((n) => [
      [input.replace("N", n), n],
      [answer.replace("N", n), `${n}!`],
    ]);
    const { tests } = await readZip({ ...Object.fromEntries(files), "__MACOSX/._1.in": "" });
    expect(tests.map((test) => JSON.parse(test.input).stdin + JSON.parse(test.expected))).toEqual([
      "1\n1!\n",
      "2\n2!\n",
      "10\n10!\n",
    ]);
  });

  it("of bare tests names each sort of file beside them", async () => {
    const beside = ["README.md", "config.yaml", "solutions/check_sum.py", "verify.py"];
    const { tests, warnings } = await readZip({
      "1.in": "1",
      "1.out": "1",
      ...Object.fromEntries(beside.map((file) => [file, ""])),
    });
    expect(tests).toHaveLength(1);
    expect(warnings).toMatch(
      /README.md and 1 more: left out.*\nconfig.yaml: these settings.*\nverify.py: this program/,
    );
  });

  it.each(["check.cpp", "testdata/spj.cc", "check/checker", "interactor.py"])(
    "of bare tests is refused for its %s",
    async (file) => {
      await expect(readZip({ "1.in": "1", "1.out": "1", [file]: "" })).rejects.toThrow(
        `${file}: This looks like a checker`,
      );
    },
  );

  it("names an input that lacks its answer", async () => {
    await expect(readZip({ "1.in": "", "1.ans": "", "2.in": "" })).rejects.toThrow(
      /2.in: This input has no answer/,
    );
  });
});

describe("LaTeX", () => {
  const convert = (latex: string) =>
    latexToMarkdown(latex, { images: ["map.png"], constants: new Map([["n", "50"]]) });

  it.each([
    ["``Hi'' -- 5\\% of a\\_b % unseen", "“Hi” – 5% of a_b"],
    ["a\0b", "ab"],
    [String.raw`G\"odel, \c{c}a, \aa{}r`, "Gödel, ça, år"],
    [String.raw`{\tt --x} and \verb|a%b| and \textbf{so} on`, "`--x` and `a%b` and **so** on"],
    [
      String.raw`\newcommand{\most}[1]{10^{#1}}$n \le \most{5}$, \(\constant{n}\)`,
      String.raw`$n \le {10^{5}}$, $50$`,
    ],
    [String.raw`\[ x^2 \]`, "$$\nx^2\n$$"],
    [String.raw`\begin{enumerate}\item a \item[b] c\end{enumerate}`, "1. a\n2. **b** c"],
    [
      String.raw`\begin{tabular}{|l|l|}\hline a & b \\ \hline $|s|$ & 2 \\ \hline\end{tabular}`,
      "| a | b |\n| - | - |\n| $\\vert s\\vert $ | 2 |",
    ],
    [String.raw`\begin{Input}One line.\end{Input}`, "## Input\n\nOne line."],
    [String.raw`\includegraphics[width=3cm]{map}`, "![](map.png)"],
    [String.raw`\href{https://example.org/a_b%20c}{here}`, "[here](https://example.org/a_b%20c)"],
    ["\\begin{verbatim}\n 1 % 2\n\\end{verbatim}", "```\n 1 % 2\n```"],
  ])("converts %j", (latex, markdown) => {
    expect(convert(latex)).toMatchObject({ markdown: `${markdown}\n`, omitted: [] });
  });

  it.each(["{", "\\[", "\\it "])("shows the source where %s nests too deeply", (opening) => {
    const latex = `${opening.repeat(200)}x`;
    expect(convert(latex)).toEqual({ markdown: `\`\`\`\n${latex}\n\`\`\`\n`, omitted: ["{…}"] });
  });

  it("names what it can't convert, and lets no markup through", () => {
    const { markdown, omitted } = convert(
      String.raw`\begin{tikzpicture}\end{tikzpicture} \odd <b>x</b> \href{javascript:x}{y} \def\a{\a\a}\a`,
    );
    expect(omitted).toEqual(["tikzpicture", "\\odd", "\\a"]);
    expect(renderMarkdown(markdown)).not.toMatch(/<b>|javascript:/);
  });
});
