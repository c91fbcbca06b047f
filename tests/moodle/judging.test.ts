import { expect, it } from "vitest";
import { readProblem } from "#judge";
import { useJudge } from "../judge/use-judge.ts";
import { file, question, quiz, saved, TRIPLE } from "./quizzes.ts";

const judge = useJudge();

async function built(changes) {
  const { source } = await readProblem(saved(quiz(question(changes))), judge().files);
  return judge().build(source);
}

const verdictOf = async (problem, source, language = problem.reference.language) =>
  (await judge().grade(problem, { language, source })).verdict;

const ASKS = 'print(3 * int(input("Number? ")))';
const ECHOING = `kept = input
def input(prompt=""):
    line = kept(prompt)
    print(line)
    return line
{{ STUDENT_ANSWER }}
{{ TEST.testcode }}`;
const typed = (expected) => [{ stdin: "2", expected, example: 1 }];
const run = (testcode, more = {}) => [{ testcode, expected: "6", example: 1, ...more }];

const QUESTIONS = [
  TRIPLE,
  { coderunnertype: "python3", answer: ASKS, cases: typed("Number? 6") },
  { coderunnertype: "python3_w_input", answer: ASKS, cases: typed("Number? 2\n6") },
  { coderunnertype: "python3", template: ECHOING, answer: ASKS, cases: typed("Number? 2\n6") },
  {
    coderunnertype: "python3_w_input",
    answer: `def ask():\n    ${ASKS}`,
    cases: run("ask()", { stdin: "2", expected: "Number? 2\n6" }),
  },
  {
    coderunnertype: "python3",
    answer: 'print(3, 6, sep="\\t")',
    cases: run("# Only a label", { expected: "3\\t6" }),
  },
  { coderunnertype: "multilanguage", answer: ASKS, cases: typed("Number? 6") },
  {
    coderunnertype: "nodejs",
    answer: "const triple = (n) => 3 * n;",
    cases: run("console.log(triple(2))"),
  },
];

it.each(QUESTIONS)("judges $coderunnertype with its answer and without: %#", async (changes) => {
  for (const answer of [changes.answer, ""]) {
    const problem = await built({ ...changes, answer });
    expect(await verdictOf(problem, changes.answer)).toBe("accepted");
    expect(await verdictOf(problem, changes.answer.replace("3", "4"))).toBe("wrong_answer");
  }
});

// Building holds the answer to each expected output.
it.each([
  [
    "c_function",
    '#include "three.h"\nint triple(char *text) { return THREE * strlen(text); }',
    run('printf("%d", triple("ab"))'),
  ],
  [
    "cpp_function",
    "int triple(vector<int> all) { return 3 * all.size(); }",
    run("cout << triple(two)", { extra: "vector<int> two(2)" }),
  ],
  ["java_method", "int triple(int n) { return 3 * n; }", run("System.out.println(triple(2))")],
  [
    "java_class",
    "public class Three extends Base { int times(int n) { return three * n; } }",
    run("System.out.println(new Three().times(2))"),
  ],
])("runs a %s with what CodeRunner puts around it", async (coderunnertype, answer, cases) => {
  const support =
    file("three.h", "#define THREE 3") + file("Base.java", "class Base { int three = 3; }");
  const { tests } = await built({ coderunnertype, answer, cases, support });
  expect(JSON.parse(tests[0].expected).trim()).toBe("6");
});

it("refuses an answer that doesn't print what is expected", async () => {
  await expect(built({ cases: run("print(triple(3))") })).rejects.toThrow(/test-1.*9.*/s);
});

it("doesn't take what was typed for what a program printed", async () => {
  const problem = await built({ answer: "", cases: typed("2") });
  expect(await verdictOf(problem, "input()")).toBe("wrong_answer");
  expect(await verdictOf(problem, "print(input())")).toBe("accepted");
  await expect(judge().answer(problem, [{ stdin: "3" }])).rejects.toThrow("only its examples");
});
