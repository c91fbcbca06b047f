import { describe, expect, it } from "vitest";
import { formatMessage } from "#core/messages/format.ts";
import { hashOf, problemFiles, readProblemFolder } from "#judge";
import { CONSOLE_FILES, LOWER } from "./console-problem.ts";
import { writeFolder } from "./folder.ts";
import { python } from "./problem.ts";
import { useJudge } from "./use-judge.ts";

const judge = useJudge();
const build = async (changes?) =>
  judge().build(
    await readProblemFolder(
      writeFolder({ "solutions/reference.ts": undefined, ...CONSOLE_FILES, ...changes }),
    ),
  );
const comparing = (compare) => ({
  "problem.yaml": `${CONSOLE_FILES["problem.yaml"]}compare: ${compare}\n`,
});

it.each([
  ["python", 'print(input("Say: ").lower(), end="  \\n\\n")'],
  ["pypy", "print(input().lower())"],
  ["javascript", 'console.log(prompt("Say: ").toLowerCase());'],
  ["typescript", 'console.log((prompt("Say: ") as string).toLowerCase());'],
  [
    "c",
    '#include <ctype.h>\n#include <stdio.h>\nint main() { printf("Say: "); for (int c; (c = getchar()) != EOF;) putchar(tolower(c)); }',
  ],
])(
  "accepts any prompt in %s, and its starter code starts without waiting",
  async (language, source) => {
    const problem = await build();
    expect(await judge().grade(problem, { language, source })).toMatchObject({
      verdict: "accepted",
    });
    const starter = { language, source: judge().starterCode(language, problem.task) };
    expect(
      await judge().replay(problem, starter, { stdin: "", inputEnded: false, seed: 1 }),
    ).toEqual({
      transcript: [],
      isCut: false,
      awaitsInput: false,
      output: "",
    });
  },
);

it.each([
  ["print(input())", "printed “Hello” where “hello” was expected. Capital and small"],
  ['print("", input().lower())', "Only the spaces differ"],
  ['print("Word:"); print(input().lower())', "question “Word:” is printed as a whole line"],
  ['print("Word:"); print(input())', "printed “Word:” where “hello”"],
  ["input()", "ended without printing “hello”"],
  ["print(); print(input().lower())", "printed an empty line"],
  ['print(input().lower()); print("Bye")', "more than was expected: “Bye”"],
  ["print(input().lower()); input()", "asked for more input than there was"],
])("says what is wrong with %s", async (source, words) => {
  const { tests } = await judge().grade(await build(), python(source));
  expect(tests[0].verdict).not.toBe("accepted");
  expect(formatMessage(tests[0].message, "en")).toContain(words);
});

it.each([
  ["{ case: false }", "print(input())", "accepted"],
  ["{ prompts: true }", "print(input().lower())", "wrong_answer"],
  ["{ prompts: true }", 'print(input("Type a word:").lower())', "accepted"],
  ["{ trailingSpaces: true }", 'print(input().lower(), "")', "wrong_answer"],
])("comparing %s, judges %s", async (compare, source, verdict) => {
  const tests = {
    "tests/visible.yaml": '- input: { stdin: "Hello" }\n',
    "tests/hidden.yaml": undefined,
  };
  const problem = await build({ ...comparing(compare), ...tests });
  expect((await judge().grade(problem, python(source))).verdict).toBe(verdict);
});

describe("an author's tests", () => {
  it("get the reference's answers and transcripts, and export to the same version", async () => {
    const problem = await build(comparing("{ trailingSpaces: true }"));
    expect(problem.tests[0]).toMatchObject({
      input: '{"stdin":"Hello\\n"}',
      expected: '"hello\\n"',
      transcript: [
        { role: "prompt", text: "Type a word: " },
        { role: "input", text: "Hello\n" },
        { role: "output", text: "hello\n" },
      ],
    });
    const again = await build(problemFiles(problem));
    expect([hashOf(problem), again.hash]).toEqual([problem.hash, problem.hash]);
  });

  it.each([
    ['- input: { stdin: "A" }\n  expected: A\n', "The program printed “a” where “A” was expected"],
    ["- transcript: |\n    Word: <<A>>\n    b\n", "“a” where “b”"],
    ["- transcript: |\n    Word: A\n    a\n", "asked for more input than there was"],
    ['- transcript: "<<A>>"\n  expected: a\n', "Give either it or those"],
    [`- input: { stdin: ${"a".repeat(100_001)} }\n`, "at most 100,000"],
  ])("are refused with the cause, %#", (text, words) =>
    expect(build({ "tests/visible.yaml": text })).rejects.toThrow(words),
  );

  it("need no reference when they are transcripts", async () => {
    const problem = await build({ "solutions/reference.py": "", "tests/hidden.yaml": undefined });
    const verdicts = [LOWER, "print(input())"].map(
      async (source) => (await judge().grade(problem, python(source))).verdict,
    );
    expect(await Promise.all(verdicts)).toEqual(["accepted", "wrong_answer"]);
    expect((await build(problemFiles(problem))).hash).toBe(problem.hash);
  });
});

it("finds a small failing input that the reference reads just as it reads the generator's", async () => {
  const problem = await build({
    "solutions/reference.py": undefined,
    "tests/visible.yaml": '- input: { stdin: "1\\n4\\n" }\n',
    "tests/hidden.yaml": undefined,
    "solutions/reference.c": `#include <stdio.h>
      int main() { int n, x, sum = 0; for (scanf("%d", &n); n--; sum += x) scanf("%d", &x); printf("%d\\n", sum); }`,
    "generator.py": `def generate(random, size):
    return {"stdin": "8\\n" + "".join(f"{random.randint(1, 900)}\\n" for _ in range(8))}`,
  });
  const program = python("print(sum(min(int(input()), 99) for _ in range(int(input()))))");
  expect(await judge().findCounterexample(problem, program)).toMatchObject({
    input: '{"stdin":"1\\n100\\n"}',
    expected: '"100\\n"',
    result: { actual: '"99\\n"' },
  });
});
