import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { onTestFinished } from "vitest";

export const FILES = {
  "problem.yaml": `titles: { en: Twice, ar: ضعف }
difficulty: easy
points: 1
signature:
  name: twice
  parameters:
    - { name: n, type: long }
  returns: long
`,
  "content/en/statement.md": "Double it.\n\nThat is all.\n",
  "tests/visible.yaml": "- name: small\n  input: { n: 2 }\n  expected: 4\n",
  "tests/hidden.yaml": "- input:\n    n: 9007199254740993\n",
  "solutions/reference.ts": "const twice = (n: bigint): bigint =>\n  2n * n;\n",
};

/** A problem's folder, removed after the test. A file given as undefined is left out. */
export function writeFolder(changes = {}) {
  const parent = mkdtempSync(path.join(os.tmpdir(), "mizan-problem-"));
  onTestFinished(() => rmSync(parent, { recursive: true }));
  const folder = path.join(parent, "twice");
  for (const [name, content] of Object.entries({ ...FILES, ...changes })) {
    if (content === undefined) continue;
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), content);
  }
  return folder;
}

const EXTENSIONS = { python: "py", javascript: "js", cpp: "cpp" };
const DOUBLING_TESTS = {
  console: () => ({ "tests/visible.yaml": '- input: { stdin: "21\\n" }\n  expected: "42\\n"' }),
  snippet: (isPython) => ({
    "tests/visible.yaml": `- input: { code: "${isPython ? "print" : "console.log"}(twice(21))" }\n  expected: "42\\n"`,
  }),
  unit: (isPython) => ({
    "tests/visible.yaml": undefined,
    ...(isPython
      ? {
          "tests/visible/test_twice.py":
            "from solution import twice\ndef test_it():\n  assert twice(21) == 42",
        }
      : {
          "tests/visible/twice.test.js":
            'import { twice } from "./solution";\ntest("it", () => expect(twice(21)).toBe(42));',
        }),
  }),
};

/** A problem of that kind, whose one test doubles 21. */
export function writeKind(kind, { language, source }, settings = "", changes = {}) {
  return writeFolder({
    "problem.yaml": `titles: { en: Twice }\ndifficulty: easy\npoints: 1\nkind: ${kind}\n${settings}`,
    "solutions/reference.ts": undefined,
    "tests/hidden.yaml": undefined,
    [`solutions/reference.${EXTENSIONS[language]}`]: source,
    ...DOUBLING_TESTS[kind](language === "python"),
    ...changes,
  });
}
