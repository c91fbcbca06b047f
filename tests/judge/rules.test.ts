import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { LOCALES } from "#core/locales.ts";
import { formatMessage } from "#core/messages/format.ts";
import { codeRulesSchema } from "#core/problems/code-rules.ts";
import { CONSTRUCTS } from "#core/problems/constructs.ts";
import { haveSameRules } from "#core/problems/sameness.ts";
import { checkProblem, KNOWN_LANGUAGES, readProblemFolder } from "#judge";
import { brokenRule } from "../../judge/grading/rules/check.ts";
import { writeKind } from "./folder.ts";
import { problemSource, python, RIGHT } from "./problem.ts";
import { useJudge } from "./use-judge.ts";

const judge = useJudge({ slots: 1, only: ["python", "javascript"] });
const breaks = async (language, source, rules, entry) =>
  (await brokenRule({ language, source }, rules, entry)) !== undefined;
const rows = (byLanguage) =>
  Object.entries(byLanguage).flatMap(([language, sources]) =>
    sources.map((one) => [language, one]),
  );

describe("a forbidden call", () => {
  const rules = { mayNotCall: ["sorted", "sort", "max"] };

  it.each(
    rows({
      python: [
        "# In order.\nsorted(a)",
        "a.sort()",
        "s = sorted",
        "s = a.sort",
        "sorted = sorted",
        "max = max(a)",
        "print(max(a))\nmax = 0",
        "def f(a, sorted=sorted): pass",
        "def f(a): max = 0\ndef g(a): return max(a)",
        'f"{max(a)}"',
        "map(sorted, a)",
        "a[::max(b)]",
        "from builtins import sorted as s\ndef sorted(a): return s(a)",
        "def sort(a): a.sort()",
        "class Solution:\n  def sort(self, a): a.sort()",
        "class A:\n  def max(self): return max(self.a)",
      ],
      javascript: [
        "a?.sort()",
        "const m = Math.max",
        "const { max } = Math",
        "const { max: m } = Math",
        "let max = 0; max = Math.max(max, 1)",
        "const sort = (a) => [...a].sort()",
        "class A { max() { return Math.max(...this.a); } }",
      ],
      typescript: ["function f<T>(a: T[]): T[] { return a.sort(); }"],
      java: [
        "class Solution { int[] sort(int[] a) { java.util.Arrays.sort(a); return a; } }",
        "class A { int max(int a) { return Math.max(a, 0); } }",
        "class A { int max; F f = Math::max; }",
      ],
      cpp: [
        "int f() { return std::max<int>(1, 2); }",
        "#define S sort\n",
        "void f() { sort(a, b); }",
      ],
      c: ["int f(int a) { int b = max(a, 1); return b; }"],
      go: ["func f() { sort.Ints(a) }", "func f() { max := max(1, 2) }"],
      rust: [
        "fn f() { a.sort(); }",
        'fn f() { println!("{}", a.max(b)); }',
        "use std::cmp::max as m;",
      ],
    }),
  )("is found in %s: %j", async (...row) => expect(await breaks(...row, rules)).toBe(true));

  it.each(
    rows({
      python: [
        '# sorted(a)\n"a.sort()"\nis_sorted(a)',
        "def f(a): return sorted(a)\ndef sorted(a): return a",
        "def f(a):\n  max = a[0]\n  for b in a:\n    if b > max: max = b\n  return max",
        "class Solution:\n  def sort(self, a): return a\nprint(Solution().sort([]))",
        "def f(max, sort=True): return g(max, sort=sort)",
        "low, max = 1, 2\nprint(max, [sort for sort in a])",
        "class A:\n  def sort(self): self.max = 1\nb = A()\nb.sort()\nprint(b.max, A().sort())",
      ],
      javascript: [
        "/* a.sort() */ `max`",
        "let max = 0, b = max; ({ max, sort: 1 }).sort",
        "const sort = (a) => a; sort(b)",
        "function f({ max }) { return max; }",
      ],
      typescript: ["const max: (a: number) => number = (a) => a; max(1);"],
      java: [
        "class A { int max(int a) { int sort = a; return sort; } int f() { return max(1); } }",
      ],
      cpp: ["int max(int a); int f(int &sort) { int b = 1, sorted = max(sort); return sorted; }"],
      c: [
        "#define max(a, b) a\nstruct s { int sort; }; int f(struct s *p) { return max(p->sort, 1); }",
      ],
      go: ["func max(a int) int { sort := a; return sort }\nfunc f() { max(1) }"],
      rust: ["fn f() { let mut max = 0; for i in 0..max { max += i; } }"],
    }),
  )("is not seen in %s: %j", async (...row) => expect(await breaks(...row, rules)).toBe(false));
});

describe("recursion", () => {
  const stances = async (...row) => [
    await breaks(...row, { mustUse: ["recursion"] }),
    await breaks(...row, { mayNotUse: ["recursion"] }),
  ];

  it.each(
    rows({
      python: [
        "def f(n): return n and f(n - 1)",
        "def even(n): return odd(n - 1)\ndef odd(n): return even(n - 1)",
        "def f(n):\n  def go(k): return go(k - 1)\n  return go(n)",
        "f = lambda n: f(n - 1)",
        "class Solution:\n  def f(self, n): return [self.f(k) for k in n]",
      ],
      javascript: [
        "const f = (n) => n.map((k) => f(k))",
        "const f = function go(n) { return go(n); }",
        "class A { #f = () => this.#f() }",
        "const a = { f() { return this.f(); } }",
      ],
      typescript: ["const f: (n: number) => number = (n) => f(n - 1);"],
      java: ["class Main { static int f(int f) { return f(f - 1); } }"],
      cpp: [
        "vector<int>& f(int n) { return f(n - 1); }",
        "class Solution { int f(int n) { return f(n - 1); } };",
        "int main() { function<int(int)> go = [&](int n) { return go(n - 1); }; }",
      ],
      c: [
        "int odd(int n);\nint even(int n) { return odd(n - 1); }\nint odd(int n) { return even(n - 1); }",
      ],
      go: ["func f() { var g func(int) int; g = func(n int) int { return g(n) } }"],
      rust: [
        "fn f(n: i32) -> i32 { let f = f(n - 1); f }",
        "impl Solution { fn f() { Self::f() } }",
      ],
    }),
  )("is found in %s: %j", async (...row) => expect(await stances(...row)).toEqual([false, true]));

  it.each(
    rows({
      python: [
        "def total(a):\n  total = 0  # total(a)\n  return total",
        "def count(s): return s.count('a')",
        "def f(): return g() + g()\ndef g(): return 1\nf()",
        "class B(A):\n  def __init__(self): super().__init__()",
      ],
      javascript: [
        "function sum(a) { let sum = 0; return sum; }",
        "const max = (a) => Math.max(a)",
      ],
      java: ["class A { int size; int size() { return this.size + size; } }"],
      cpp: ["int swap(int a) { return std::swap(a, a); }"],
      go: ["func (a A) size() int { return len(a.b) }"],
    }),
  )("is not seen in %s: %j", async (...row) =>
    expect(await stances(...row)).toEqual([true, false]),
  );

  it.each(
    rows({
      python: ["class A:\n  def height(self): return self.left.height()", "def f(a): map(f, a)"],
      java: ["class A { int f(int n) { return f(n, 0); } int f(int n, int k) { return k; } }"],
      go: ["func (t *T) walk() { t.left.walk() }"],
    }),
  )("may be meant in %s: %j", async (...row) =>
    expect(await stances(...row)).toEqual([false, false]),
  );

  it("counts only if the function that is asked for leads to it", async () => {
    const source = "def old(n): return old(n)\ndef sum_to(n): return ";
    const rules = { mustUse: ["recursion"] };
    expect(await breaks("python", `${source}n`, rules, "sumTo")).toBe(true);
    expect(await breaks("python", `${source}old(n)`, rules, "sumTo")).toBe(false);
  });
});

it.each([
  ["python", "loop", "[a for a in b]", "# for\n'while'"],
  ["python", "class", "class A: pass", "class Solution: pass"],
  ["python", "yield", "def f(): yield from a", "def f(): return a"],
  ["javascript", "loop", "do a(); while (b)", "Symbol.for(a)"],
  ["typescript", "yield", "function* f() { yield 1; }", "a.yield"],
  ["java", "class", "public class Main { record P(int x) {} }", "public class Main {}"],
  ["cpp", "class", "struct P { int x; };", "class Solution {};"],
  ["c", "loop", "#define rep(i) for (;;)\n", '#define A "for"\n'],
  ["go", "loop", "func f() { for {} }", "func f() {}"],
  ["rust", "loop", "fn f() { loop {} }", "impl A for B {}"],
])("knows %s's %s", async (language, construct, having, lacking) => {
  const rules = { mustUse: [construct] };
  expect(await breaks(language, having, rules)).toBe(false);
  expect(await breaks(language, lacking, rules)).toBe(true);
  expect(await breaks(language, having, { mayNotUse: [construct] })).toBe(true);
});

it.each([
  ["python", "import a, math as m", true],
  ["python", "from math.sub import b", true],
  ["python", "from os import (a,\n path)", true],
  ["python", '__import__("math")', true],
  ["python", "import mathematics, os, a as math", false],
  ["javascript", 'const { a } = require("node:math/sub")', true],
  ["typescript", 'import a from "math"', true],
  ["javascript", 'log("math"); export default "math"', false],
])("reads the imports of %s: %j", async (language, source, isBroken) => {
  expect(await breaks(language, source, { mayNotImport: ["math", "os.path"] })).toBe(isBroken);
});

it("reads any text in any language", () => {
  const words =
    "def fn func class f sort ( ) { } [ ] . :: = => , ; : \n for import let int #define";
  const sources = fc.array(fc.constantFrom(...words.split(" ")), { maxLength: 40, size: "max" });
  const rules = { mayNotCall: ["sort"], mayNotUse: CONSTRUCTS };
  const property = fc.asyncProperty(
    fc.constantFrom(...KNOWN_LANGUAGES),
    sources,
    async ({ id }, parts) => {
      const source = parts.join(" ");
      const breach = await brokenRule({ language: id, source }, rules);
      expect(breach?.error.line ?? 1).toBeLessThanOrEqual(source.split("\n").length);
    },
  );
  return fc.assert(property, { seed: 1, numRuns: 200 });
});

it("takes names as people write them, and refuses what can't be kept", () => {
  expect(codeRulesSchema.parse({ mayNotCall: [".sort", "sort()"] })).toEqual({
    mayNotCall: ["sort"],
  });
  for (const rules of [{ mayNotCall: ["math.sqrt"] }, { mustUse: ["loop"], mayNotUse: ["loop"] }])
    expect(codeRulesSchema.safeParse(rules).success).toBe(false);
});

describe("judging", () => {
  const under = (rules) => judge().build(problemSource({ manifest: { rules } }));

  it("gives the rule and the line, in every language of the site, and no score", async () => {
    const problem = await under({ mayNotCall: ["sum"] });
    const grading = await judge().grade(problem, python("def twice(n):\r\n  return sum([n, n])"));
    expect(grading).toEqual({
      verdict: "compile_error",
      tests: [],
      message: { key: "rules.called", params: { name: "sum", line: 2 } },
      error: { text: "return sum([n, n])", line: 2 },
    });
    for (const locale of LOCALES) expect(formatMessage(grading.message, locale)).toContain("sum");
    expect((await judge().grade(problem, RIGHT.python)).verdict).toBe("accepted");
    expect(haveSameRules(problem, problemSource())).toBe(false);
  });

  it("reports a syntax error first, and holds the reference to the rules", async () => {
    const problem = await under({ mustUse: ["recursion"] });
    const { message } = await judge().grade(problem, python("def twice(n)\n  return 2 * n"));
    expect(message.key).toBe("judge.syntaxError");
    const { failedReference } = await checkProblem(judge(), problem);
    expect(formatMessage(failedReference.message, "en")).toContain("with recursion");
  });

  it("fails a run at a terminal too", async () => {
    const folder = writeKind("console", python("print(42)"), "rules: { mayNotUse: [loop] }");
    const problem = await judge().build(await readProblemFolder(folder));
    const ran = await judge().replay(problem, python("for a in 'b': input()"), {
      stdin: "",
      seed: 1,
    });
    expect(ran).toMatchObject({ verdict: "compile_error", awaitsInput: false, error: { line: 1 } });
  });

  it("supplies nothing from a forbidden module", async () => {
    const program = python("def twice(n): return floor(2 * n)");
    const { tests } = await judge().grade(await under({ mayNotImport: ["math"] }), program);
    expect(tests[0].error.text).toContain("NameError");
  });

  it("offers no language that can't keep a rule", () => {
    const offered = (rules) => {
      const { task, manifest } = problemSource({ manifest: { rules } });
      return ["python", "java", "go"].filter((id) => !judge().objectionOf(id, task, manifest));
    };
    expect(offered({ mustUse: ["class"] })).toEqual(["python", "java"]);
    expect(offered({ mayNotImport: ["math"] })).toEqual(["python"]);
    expect(offered({ mayNotUse: ["yield"], mayNotImport: [] })).toHaveLength(3);
  });
});

it.each(LOCALES)("names each construct apart in %s", (locale) => {
  for (const key of ["rules.used", "rules.unused"]) {
    const texts = CONSTRUCTS.map((construct) =>
      formatMessage({ key, params: { construct, line: 1 } }, locale),
    );
    expect(new Set(texts).size).toBe(CONSTRUCTS.length);
  }
});
