import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { onTestFinished } from "vitest";

const escaped = (text) => String(text).replaceAll("&", "&amp;").replaceAll("<", "&lt;");
const wrapped = (name, text) => `<${name}><text>${escaped(text)}</text></${name}>`;

export const file = (name, content) =>
  `<file name="${name}" path="/" encoding="base64">${Buffer.from(content).toString("base64")}</file>`;

export const category = (name) =>
  `<question type="category">${wrapped("category", name)}</question>`;

function testCase({ example = 0, mark = 1, testtype = 0, ...texts }) {
  const children = Object.entries({ display: "SHOW", ...texts }).map(([name, text]) =>
    wrapped(name, text),
  );
  const attributes = `testtype="${testtype}" useasexample="${example}" mark="${mark}"`;
  return `<testcase ${attributes}>\n${children.join("\n")}\n</testcase>`;
}

export const TRIPLE = {
  coderunnertype: "python3",
  answer: "def triple(n):\n    return 3 * n\n",
  cases: [
    { testcode: "print(triple(2))", expected: "6", example: 1 },
    { testcode: "print(triple(-5))", expected: "-15", display: "HIDE" },
  ],
};

/** Any other key is an element of that name. `raw` goes in as it is. */
export function question(changes = {}) {
  const all = { name: "Triple", text: "<p>Triple it.</p>", format: "html", ...TRIPLE, ...changes };
  const { name, text, format, images = "", cases, support = "", raw = "", ...settings } = all;
  const elements = Object.entries(settings).map(([key, one]) => `<${key}>${escaped(one)}</${key}>`);
  return `<question type="coderunner">
${wrapped("name", name)}
<questiontext format="${format}"><text><![CDATA[${text}]]></text>${images}</questiontext>
${elements.join("\n")}${raw}
<testcases>${cases.map(testCase).join("\n")}${support}</testcases>
</question>`;
}

export const quiz = (...questions) =>
  `<?xml version="1.0" encoding="UTF-8"?>\n<quiz>\n${questions.join("\n")}\n</quiz>\n`;

/** Removed after the test. */
export function saved(content, name = "week.xml") {
  const folder = mkdtempSync(path.join(os.tmpdir(), "mizan-moodle-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(path.join(folder, name), content);
  return path.join(folder, name);
}
