/** A problem of 20 unit tests: the judge, against the command that an instructor would run. */
import { mkdtemp, rm, symlink, writeFile } from "node:fs/promises";
import os from "node:os";
import path from "node:path";
import { manifestSchema } from "#core/problems/manifest.ts";
import { NO_EXTRAS } from "#core/problems/extras.ts";
import { startJudge, type Judge } from "#judge";
import { fastestInterpreter, output, type ScriptLanguage } from "../baseline/interpreters.ts";
import { accept, timedAtRest } from "../judge/sudoku.ts";
import { interleavedMedians, type Measurement } from "../measurement.ts";

interface Contest {
  rival: string;
  /** How many times faster the judge must be. */
  atLeast: number;
  solution: [name: string, text: string];
  tests: [name: string, text: string];
  /** For a folder that holds those two files. It exits with 0 only if all tests pass. */
  command(folder: string): Promise<string[]>;
}

const PACKAGES = path.join(import.meta.dirname, "../../node_modules");

/** Each test counts the words of a text, which has the one word more often than the last had. */
const cases = (write: (count: number, text: string) => string): string =>
  Array.from({ length: 20 }, (_, at) => write(at + 1, `${"Tick ".repeat(at + 1)}tock`)).join("\n");

const CONTESTS: Record<ScriptLanguage, Contest> = {
  javascript: {
    rival: "vitest run",
    atLeast: 5,
    solution: [
      "solution.js",
      `export function countWords(text) {
  const counts = {};
  for (const word of text.toLowerCase().split(" ")) counts[word] = (counts[word] ?? 0) + 1;
  return counts;
}`,
    ],
    tests: [
      "words.test.js",
      `import { expect, test } from "vitest";
import { countWords } from "./solution.js";
${cases(
  (count, text) => `test("${count} ticks", () => {
  expect(countWords("${text}")).toEqual({ tick: ${count}, tock: 1 });
});`,
)}`,
    ],
    async command(folder) {
      await symlink(PACKAGES, path.join(folder, "node_modules"));
      return [process.execPath, path.join(PACKAGES, "vitest/vitest.mjs"), "run", "--root", folder];
    },
  },
  python: {
    rival: "python -m unittest",
    atLeast: 1,
    solution: [
      "solution.py",
      `def count_words(text):
    counts = {}
    for word in text.lower().split():
        counts[word] = counts.get(word, 0) + 1
    return counts`,
    ],
    tests: [
      "test_words.py",
      `import unittest
from solution import count_words
class Words(unittest.TestCase):
${cases(
  (count, text) => `    def test_${count}_ticks(self):
        self.assertEqual(count_words("${text}"), {"tick": ${count}, "tock": 1})`,
)}`,
    ],
    command: async (folder) => [
      ...(await fastestInterpreter("python")),
      ...["-m", "unittest", "discover", "-s", folder],
    ],
  },
};

export async function run(): Promise<Measurement[]> {
  await using judge = await startJudge({ slots: 2 });
  return [await measure(judge, "javascript"), await measure(judge, "python")];
}

async function measure(judge: Judge, language: ScriptLanguage): Promise<Measurement> {
  const contest = CONTESTS[language];
  const { rival, atLeast, solution, tests } = contest;
  const program = { language, source: solution[1] };
  const problem = await judge.build({
    ...NO_EXTRAS,
    slug: "words",
    manifest: manifestSchema.parse({ titles: { en: "Words" }, difficulty: "easy", points: 1 }),
    task: {
      kind: "unit",
      module: "solution",
      testFiles: { visible: Object.fromEntries([tests]), hidden: {} },
    },
    content: {},
    tests: [],
    reference: program,
    solutions: [],
  });

  const folder = await mkdtemp(path.join(os.tmpdir(), "mizan-unit-"));
  try {
    for (const [name, text] of [solution, tests]) await writeFile(path.join(folder, name), text);
    const command = await contest.command(folder);
    const ms = await interleavedMedians({
      judge: () => timedAtRest(() => accept(judge.grade(problem, program))),
      rival: () => timedAtRest(() => output(command)),
    });
    return {
      name: `${problem.tests.length} unit tests, ${language}, against ${rival}`,
      figures: { "judge, ms": ms.judge, [`${rival}, ms`]: ms.rival },
      ratio: ms.rival / ms.judge,
      target: { atLeast },
    };
  } finally {
    await rm(folder, { recursive: true });
  }
}
