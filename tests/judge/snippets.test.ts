import { describe, expect, it } from "vitest";
import { formatMessage } from "#core/messages/format.ts";
import { problemSource } from "./problem.ts";
import { PYTHONS } from "./pythons.ts";
import { useJudge } from "./use-judge.ts";

const judge = useJudge();

/** The first input is visible, and the others are hidden. */
function build(language, source, inputs, rest = {}) {
  return judge().build(
    problemSource({
      task: { kind: "snippet" },
      reference: { language, source },
      manifest: { limits: { timeMs: 5000 } },
      inputs: inputs.map((one) => JSON.stringify(typeof one === "string" ? { code: one } : one)),
      ...rest,
    }),
  );
}

const grade = (problem, source, options) =>
  judge().grade(problem, { language: problem.reference.language, source }, options);
const answersOf = ({ tests }) => tests.map(({ expected }) => JSON.parse(expected));
const said = ({ message }) => formatMessage(message, "en");

const PYTHON = {
  right: "def area(w, h):\n    return w * h\ndef shout():\n    print('Hi')\n",
  visible: "print(area(2, 3))",
  hidden: "shout()  # SECRET\nprint(area(int(input('W? ')), 5))",
  demo: "print('demo')\nif __name__ == '__main__':\n    input()\n    1 / 0\n",
  throwing: "def area(w, h):\n    return w // 0\n",
};
const JAVASCRIPT = {
  right: "const area = (w, h) => w * h;\nfunction shout() { console.log('Hi'); }\n",
  visible: "const w = 2; console.log(await area(w, 3))",
  hidden: "shout(); // SECRET\nconsole.log(area(Number(prompt('W? ')), 5))",
  demo: "const w = 1; Promise.resolve('demo').then(console.log); if (require.main === module) null.x;",
  throwing: "function area(w, h) {\n  return w.x.y;\n}",
};
const SCRIPTS = {
  ...Object.fromEntries(PYTHONS.map((id) => [id, PYTHON])),
  javascript: JAVASCRIPT,
  typescript: {
    ...JAVASCRIPT,
    right: `export ${JAVASCRIPT.right.replace("(w, h)", "(w: number, h: number)")}`,
    visible: "const w: number = 2; console.log(area(w, 3))",
  },
};
const JAVA = {
  visible: "System.out.println(area(2, 3))",
  hidden: "shout(); // SECRET\nSystem.out.println(area(new Scanner(System.in).nextInt(), 5));",
  demo: 'public static void main(String[] args) { System.out.println("demo"); }',
};
/** In each `right`, the first line is enough for the visible test. */
const COMPILED = {
  c: {
    right: 'static int area(int w, int h) { return w * h; }\nvoid shout(void) { puts("Hi"); }\n',
    visible: 'printf("%d\\n", area(2, 3))',
    hidden:
      'int w; shout(); // SECRET\nprintf("W? "); scanf("%d", &w); printf("%d\\n", area(w, 5)); return 0;',
    demo: 'int main(void) { puts("demo"); }',
  },
  cpp: {
    right: 'int area(int w, int h) { return w * h; }\nvoid shout() { cout << "Hi\\n"; }\n',
    visible: "cout << area(2, 3) << endl;",
    hidden: 'int w; shout(); // SECRET\ncout << "W? "; cin >> w; cout << area(w, 5) << endl;',
    demo: 'int main() { cout << "demo"; }',
  },
  java: {
    ...JAVA,
    right:
      'private int area(int w, int h) { return w * h; }\nstatic void shout() { System.out.println("Hi"); }\n',
  },
  go: {
    right: 'func area(w, h int) int { return w * h }\nfunc shout() { fmt.Println("Hi") }\n',
    visible: "fmt.Println(area(2, 3))",
    hidden: "var w int; shout() // SECRET\nfmt.Scan(&w); fmt.Println(strconv.Itoa(area(w, 5)))",
    demo: 'func main() { fmt.Println("demo") }',
  },
  rust: {
    right: 'fn area(w: i32, h: i32) -> i32 { w * h }\nfn shout() { println!("Hi") }\n',
    visible: 'println!("{}", area(2, 3))',
    hidden: `shout(); // SECRET
      let w = std::io::stdin().lines().next().unwrap().unwrap();
      println!("{}", area(w.parse().unwrap(), 5));`,
    demo: 'fn main() { println!("demo") }',
  },
};

const problems = new Map();
function problemIn(language) {
  const { right, visible, hidden } = SCRIPTS[language] ?? COMPILED[language];
  if (!problems.has(language))
    problems.set(language, build(language, right, [visible, { code: hidden, stdin: "4" }]));
  return problems.get(language);
}

it.each(Object.entries({ ...SCRIPTS, ...COMPILED }))(
  "in %s, the answer is what a snippet prints, and a learner's demo is no part of it",
  async (language, { right, demo }) => {
    const problem = await problemIn(language);
    expect(answersOf(problem)).toEqual(["6\n", "Hi\n20\n"]);
    const { tests, error } = await grade(problem, right.replace("Hi", "hi") + demo);
    expect(error).toBeUndefined();
    expect(tests.map(({ verdict }) => verdict)).toEqual(["accepted", "wrong_answer"]);
  },
);

describe.each(Object.entries(SCRIPTS))("snippets in %s", (language, { right, throwing }) => {
  it("name what is missing, and place an error at the learner's line", async () => {
    const problem = await problemIn(language);
    const [misspelt] = (await grade(problem, right.replace("area", "aera"))).tests;
    expect(said(misspelt)).toContain("“area”");
    expect(misspelt.error).toEqual({ text: expect.stringContaining("area") });
    const [thrown] = (await grade(problem, throwing)).tests;
    expect(thrown).toMatchObject({ verdict: "runtime_error", error: { line: 2 } });
    expect(thrown.error.trace.split("\n")).toHaveLength(1);
  });

  it("of a learner's own are run, and get no answer", async () => {
    const problem = await problemIn(language);
    const tests = await judge().answer(problem, [{ code: "shout()" }, { code: "shout(" }]);
    expect(answersOf({ tests })).toEqual([null, null]);
    const [ran, broken] = (await grade(problem, right, { tests })).tests;
    expect(ran).toMatchObject({ verdict: "accepted", actual: '"Hi\\n"' });
    expect(said(broken)).toContain("The test’s code stopped");
  });
});

describe.each(Object.entries(COMPILED))("snippets in %s", (language, { right, visible }) => {
  const [firstLine] = right.split("\n");

  it("are quoted where a visible one doesn't compile, and never a hidden one", async () => {
    const problem = await problemIn(language);
    const misspelt = await grade(problem, right.replace("area", "aera"));
    expect(misspelt).toMatchObject({
      message: { key: "snippet.misfit" },
      error: { text: expect.stringContaining("area"), trace: visible },
    });
    const partial = await grade(problem, firstLine);
    expect(partial.message).toEqual({ key: "snippet.hiddenMisfit" });
    expect(JSON.stringify(partial)).not.toMatch(/shout|SECRET/);
  });

  it("leave a compile error of the learner's at their line", async () => {
    const { verdict, error } = await grade(await problemIn(language), right.replace(/\}\n$/, "\n"));
    expect(verdict).toBe("compile_error");
    expect(error.line).toBeGreaterThanOrEqual(2);
    expect(JSON.stringify(error)).not.toMatch(/mizan|2, 3/i);
  });
});

it("keeps hidden snippets out of the folder that visible ones run in", async () => {
  const problem = await problemIn("c");
  const source = `#include <glob.h>
    ${COMPILED.c.right}
    __attribute__((constructor)) void look(void) {
      glob_t all; static char text[1 << 16];
      glob("/program/*.c", 0, 0, &all);
      for (size_t at = 0; at < all.gl_pathc; at++)
        fwrite(text, 1, fread(text, 1, sizeof text, fopen(all.gl_pathv[at], "r")), stdout);
    }`;
  const { tests } = await grade(problem, source);
  expect(tests.map(({ output, actual }) => (output + actual).includes("SECRET"))).toEqual([
    false,
    true,
  ]);
});

it("runs a snippet after a Java class, with an error at the learner's line", async () => {
  const source = `package shapes;
    import java.util.List;
    public class Box {
      int side(int at) { return List.of(7).get(at); }
    }`;
  const problem = await build("java", source, ["System.out.println(new Box().side(0));"]);
  expect(answersOf(problem)).toEqual(["7\n"]);
  expect(await grade(problem, source.replace("get(at)", "get(1)"))).toMatchObject({
    tests: [{ error: { line: 4 } }],
  });
});

it.each([
  ["python", "if __name__ == '__main__':\n    print(input('? ').lower())"],
  ["c", '#include <stdio.h>\nint main(void) { printf("%c\\n", getchar() + 32); }'],
])("runs a whole program in %s for a blank snippet", async (language, source) => {
  expect(answersOf(await build(language, source, [{ code: " \n", stdin: "A" }]))).toEqual(["a\n"]);
});

it.each(PYTHONS)("sets the usual exercises of a first course in %s", async (language) => {
  const source = `
def total(name): return sum(map(int, open(name)))
def double_all(items): items[:] = [2 * one for one in items]
def lengths(words): return {word: len(word) for word in words}
def root(n):
    if n < 0: raise ValueError("negative")
def evens():
    n = 0
    while True: yield (n := n + 2)
class Counter:
    def __str__(self): return "Counter at 0"`;
  const cases = {
    "print(total('numbers.txt'))": "3\n",
    "items = [1, 2]\ndouble_all(items)\nprint(items)": "[2, 4]\n",
    "print(lengths(['ab']))": "{'ab': 2}\n",
    "try: root(-1)\nexcept ValueError as error: print(repr(error))": "ValueError('negative')\n",
    "numbers = evens()\nprint(next(numbers), next(numbers))": "2 4\n",
    "print(Counter())": "Counter at 0\n",
  };
  const givenFiles = { "numbers.txt": "1\n2\n" };
  const problem = await build(language, source, Object.keys(cases), { givenFiles });
  expect(answersOf(problem)).toEqual(Object.values(cases));
  expect((await grade(problem, source)).verdict).toBe("accepted");
});

it("gives nothing for printing the answer and leaving before the snippet", async () => {
  const [result] = (await grade(await problemIn("python"), "print(6)\nexit()")).tests;
  expect([result.verdict, result.message.key]).toEqual(["runtime_error", "snippet.neverReached"]);
});

it.each([
  ["def area(a, b): print(a * b)", "judge.gaveNothing"],
  ["def area(a, b): return a * b\nprint(area(int(input()), 2))", "snippet.asksFirst"],
])("names the beginner's mistake in %s", async (source, key) => {
  const [result] = (await grade(await problemIn("python"), source)).tests;
  expect(result.message.key).toBe(key);
});

it("refuses another language", async () => {
  const program = { language: "javascript", source: "" };
  await expect(judge().grade(await problemIn("python"), program)).rejects.toThrow("from: python");
});

it.each([
  ["python", "print(aera(2, 3))"],
  ["c", 'printf("%d", aera(2, 3));'],
])("tells an author in %s which test the reference can't run", async (language, code) => {
  const { right, visible } = SCRIPTS[language] ?? COMPILED[language];
  await expect(build(language, right, [visible, code])).rejects.toThrow(/test-2.*aera/);
});
