import * as fc from "fast-check";
import { expect, it } from "vitest";
import { formatMessage } from "#core/messages/format.ts";
import { exportEntries, readProblem } from "#judge";
import { latexToMarkdown } from "../../judge/formats/icpc/statement/latex.ts";
import { markdownToLatex } from "../../judge/formats/icpc/statement/to-latex.ts";
import { useJudge } from "../judge/use-judge.ts";
import { ADD_SMALL, INTERACTIVE, LEGACY, packageFolder, SCORED } from "./packages.ts";

const judge = useJudge({ slots: 1, only: ["python"] });

async function build(files) {
  using written = packageFolder(files, "two-baskets");
  return await judge().build((await readProblem(written.folder, judge().files)).source);
}

async function exported(files, folder?) {
  const warnings = [];
  const warn = (warning) => warnings.push(formatMessage(warning, "en"));
  const entries = await exportEntries(await build(files), { format: "icpc-legacy", folder, warn });
  return { entries, warnings };
}

it("writes a whole package without a warning", async () => {
  const { entries, warnings } = await exported(LEGACY);
  expect(warnings).toEqual([]);
  expect(entries["problem_statement/problem.en.tex"]).toMatch(
    /\\problemname\{Two Baskets\}.*\{basket.png\}.*\\emph\{in all\}.*\\section\*\{Input\}/s,
  );
});

it("warns of a short name, of missing parts, and of what it leaves out", async () => {
  const { entries, warnings } = await exported(
    { ...INTERACTIVE, "attachments/tools/try.py": "" },
    "two-baskets",
  );
  expect(entries["problem.yaml"]).toContain("validation: custom interactive");
  expect(entries).toHaveProperty(["data/sample/1.interaction"]);
  expect(warnings).toEqual([
    expect.stringContaining("“twobaskets”"),
    expect.stringContaining("no input_validators"),
    expect.stringContaining("attachments/tools/try.py"),
  ]);
});

it("gives the groups of a newer package the same scores", async () => {
  const files = { ...SCORED, "data/secret/d-last/test_group.yaml": "max_score: 10\n" };
  const { entries } = await exported(files);
  const texts = Object.entries(entries).map(([name, entry]) => [
    name,
    typeof entry === "string" ? entry : files[name],
  ]);
  const scoreIn = async (written) =>
    (await judge().grade(await build(written), { language: "python", source: ADD_SMALL })).score;
  for (const written of [files, Object.fromEntries(texts)])
    expect(await scoreIn(written)).toMatchObject({ points: 60, best: 100 });
});

it.each([
  ["the group secret/d-last depends on another", SCORED],
  ["the test secret/1 has arguments", { ...INTERACTIVE, "data/secret/1.yaml": "args: [fast]" }],
])("refuses by name a problem where %s", async (cause, files) => {
  const { reason } = await exported(files).catch((error) => error);
  expect(formatMessage(reason, "en")).toContain(cause);
});

it("turns Markdown into LaTeX that reads back the same", () => {
  const markdown = [
    "## Input",
    "A **bold** word, `a_b{}` and $x^2$: 5% of [this](https://example.org/a).",
    "- one\n- two",
    "| a | b |\n| - | - |\n| 1 | 2 |",
    "```\n1 \\ 2\n```",
  ].join("\n\n");
  const { latex } = markdownToLatex(markdown, []);
  const back = latexToMarkdown(latex, { images: [], constants: new Map() });
  expect(markdownToLatex(back.markdown, []).latex).toBe(latex);
  expect(back.markdown).toContain("`a_b{}` and $x^2$: 5% of");
});

it("keeps text from becoming a command", async () => {
  const marks = fc.string({ unit: fc.constantFrom(..."\\{}%#&_^~$ab") });
  await fc.assert(
    fc.property(marks, (text) => {
      const { latex } = markdownToLatex(text.replace(/[^ab]/g, "\\$&"), []);
      expect(latex.replace(/\\text\w+\{\}|\\[{}%#&_$]/g, "")).toMatch(/^[ab]*\n$/);
    }),
    { seed: 1 },
  );
});
