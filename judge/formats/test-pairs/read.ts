import type { StdioTask } from "#core/kinds/stdio/task.ts";
import { Refusal } from "#core/messages/refusal.ts";
import { MAX_TESTS, type ProblemSource, type Test } from "#core/problems/problem.ts";
import { inOrder } from "#core/problems/test-list.ts";
import { testOf } from "../../kinds/stdio/build.ts";
import type { PackageFiles } from "../package-files.ts";
import { languageOfFiles } from "../icpc/programs.ts";
import { outlineOf } from "../icpc/read-package.ts";
import { contentOf } from "../icpc/statement/read-statements.ts";
import { accountForLeftOver } from "./left-over.ts";

const LIMITS = { timeMs: 2000, memoryMb: 512, outputKb: 16_384 };
const INPUT = /(?<![a-z])(inputs?|in)(?![a-z])/gi;
const ANSWER = /(?<![a-z])(outputs?|out|answers?|ans|expected|sol|ok|a$)(?![a-z])/gi;
const SAMPLE = /sample|example/i;

/** Makes a problem of bare inputs and answers: `1.in` and `1.ans`, `input1.txt` and `output1.txt`. */
export async function readTestPairs(files: PackageFiles, folder: string): Promise<ProblemSource> {
  const pairs = pairsIn(files);
  if (pairs.length === 0) throw files.mistake("", "nothingToImport");
  if (pairs.length > MAX_TESTS) {
    throw new Refusal("too_large", {
      key: "judge.testCount",
      params: { count: pairs.length, limit: MAX_TESTS },
    });
  }
  const tests: Test[] = [];
  for (const { name, input, answer } of pairs) {
    const data = {
      input: await files.keepTestData(input),
      answer: await files.keepTestData(answer),
    };
    tests.push(
      await testOf(
        files.store,
        { name, visibility: SAMPLE.test(input) ? "visible" : "hidden" },
        data,
      ),
    );
  }

  const task: StdioTask = {
    kind: "stdio",
    format: "2025-09",
    isInteractive: false,
    outputArgs: [],
    samples: [],
    outputValidators: [],
    inputValidators: [],
    inputArgs: [[]],
    submissions: [],
    unjudged: [],
    included: {},
  };
  const pdfs = files.has("statement.pdf") ? { en: await files.keep("statement.pdf") } : {};
  const content = files.has("statement.md")
    ? { en: contentOf(await files.text("statement.md", 64)) }
    : {};
  accountForLeftOver(files);
  return {
    ...outlineOf(folder, {}, { keywords: [], limits: LIMITS }),
    content,
    tests: inOrder(tests),
    task,
    pdfs,
  };
}

/** In natural order: 2 before 10. An input and its answer are named alike but for those words. */
function pairsIn(files: PackageFiles): { name: string; input: string; answer: string }[] {
  const all = files
    .under("")
    .filter((file) => !languageOfFiles([file]))
    .sort(new Intl.Collator("en", { numeric: true }).compare);
  const stemOf = (file: string): string =>
    file
      .replace(/\.txt$/i, "")
      .replace(INPUT, "")
      .replace(ANSWER, "")
      .replace(/^[\s./_-]+|[\s./_-]+$/g, "")
      .replace(/[./_-]{2,}/g, "-");
  // The last such word tells: `in-order.ans` is an answer.
  const lastAt = (file: string, words: RegExp): number =>
    [...file.matchAll(words)].at(-1)?.index ?? -1;
  const isAnswer = (file: string): boolean => lastAt(file, ANSWER) > lastAt(file, INPUT);

  return [...Map.groupBy(all, stemOf)].flatMap(([stem, named]) => {
    const answer = named.find(isAnswer);
    const input = named.find((file) => !isAnswer(file));
    if (input && !answer && lastAt(input, INPUT) >= 0)
      throw files.mistake(input, "answerFileMissing");
    return input && answer ? { name: stem || "1", input, answer } : [];
  });
}
