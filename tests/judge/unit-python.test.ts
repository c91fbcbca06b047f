import * as fc from "fast-check";
import { beforeAll, describe, expect, it } from "vitest";
import { formatMessage } from "#core/messages/format.ts";
import { hashOf, problemFiles, readProblemFolder } from "#judge";
import { annotationsOf } from "../../judge/kinds/unit/annotations.ts";
import { writeFolder } from "./folder.ts";
import { javascript, python } from "./problem.ts";
import { PYTHONS } from "./pythons.ts";
import { unitSource } from "./unit-problem.ts";
import { useJudge } from "./use-judge.ts";

const judge = useJudge({ slots: 1, only: ["python", "pyodide", "javascript"] });

const RIGHT = `def twice(n):
    return 2 * n

def half(n):
    if n % 2:
        raise ValueError("odd number")
    return n // 2

def greet():
    print("Hello,", input())
`;

const CASES = `import unittest
from unittest.mock import patch
from solution import twice, half, greet

class Numbers(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.seen = []

    def setUp(self):
        self.seen.append(1)

    # weight: 3
    # message: Multiply,
    # message: don't square.
    def test_twice(self):
        self.assertEqual(twice(3), 6)

    def test_starts_fresh(self):
        self.assertEqual(self.seen, [1])

    def test_several(self):
        for n, expected in [(2, 4), (5, 10)]:
            with self.subTest(n=n):
                self.assertEqual(expected, twice(n), "doubled")

    def test_odd(self):
        with self.assertRaises(Exception):
            half(3)

    @patch("builtins.print")
    @patch("builtins.input", return_value="Ada")
    def test_greet(self, _input, printed):
        greet()
        printed.assert_called_once_with("Hello,", "Ada")

    @unittest.skip("later")
    def test_skipped(self):
        self.fail()

    def test_skips_itself(self):
        self.skipTest("not here")
`;

const PLAIN = `import io
import pytest
import solution

@pytest.fixture
def four():
    yield solution.twice(2)

def test_bare():
    assert [solution.twice(3)] == [6]

@pytest.mark.task(taskno=1)
@pytest.mark.parametrize("n, want", [(1, 2), pytest.param(0, 1, marks=pytest.mark.skip), (4, 8)])
def test_each(n, want):
    assert want == solution.twice(n)

class TestMore:
    def setup_method(self):
        self.tenth = 0.1

    def test_near(self, four):
        assert solution.twice(self.tenth + 0.2) + four == pytest.approx(4.6)

    def test_order(self):
        assert solution.twice(5) < 11

    def test_raises(self):
        with pytest.raises(ValueError, match="odd") as caught:
            solution.half(1)
        assert caught.type is ValueError

def test_greet(capsys, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO("Ada"))
    solution.greet()
    assert capsys.readouterr().out == "Hello, Ada\\n"

@pytest.mark.skipif(True, reason="never")
def test_skipped():
    assert False
`;

const byName = ({ tests }) => Object.fromEntries(tests.map((test) => [test.name, test]));
const inWords = ({ message }) => formatMessage(message, "en");

describe.each(PYTHONS)("unit tests in %s", (language) => {
  let problem;
  const grade = (source) => judge().grade(problem, { language, source });
  beforeAll(async () => {
    const reference = { language, source: RIGHT };
    problem = await judge().build(unitSource(reference, { "a.py": CASES }, { "b.py": PLAIN }));
  });

  it("finds them in order, with their weights and messages, and without the skipped", () => {
    expect(problem.tests.map(({ name }) => name)).toEqual([
      ...["twice", "starts_fresh", "several", "odd", "greet"].map((one) => `Numbers.test_${one}`),
      ...["test_bare", "test_each[1-2]", "test_each[4-8]"],
      ...["TestMore.test_near", "TestMore.test_order", "TestMore.test_raises", "test_greet"],
    ]);
    expect(problem.tests[0]).toMatchObject({ weight: 3, message: "Multiply, don't square." });
  });

  it("shows the assertion, both values and the learner's line", async () => {
    const results = byName(await grade(`\n${RIGHT.replace("2 * n", 'print("n:", n) or n * n')}`));
    expect(results["Numbers.test_twice"]).toMatchObject({
      verdict: "wrong_answer",
      output: "n: 3\n",
      assertion: { source: "self.assertEqual(twice(3), 6)", expected: "6", actual: "9", line: 2 },
    });
    expect(results["Numbers.test_several"].assertion).toMatchObject({
      expected: "10",
      actual: "25",
      text: "doubled [n=5]",
    });
    expect(results.test_bare.assertion).toMatchObject({ expected: "[6]", actual: "[9]", line: 2 });
    expect(results["test_each[4-8]"].assertion).toMatchObject({ expected: "8", actual: "16" });
    expect(results["TestMore.test_order"].assertion.text).toBe("assert 25 < 11");
    expect(results["TestMore.test_near"].assertion.expected).toBe("4.6 ± 4.6e-06");
    expect(results.test_greet.verdict).toBe("accepted");
  });

  it("names what is missing, and runs the tests that don't need it", async () => {
    const results = byName(await grade("def twice(n):\n    return 2 * n\n"));
    expect(results["Numbers.test_twice"].verdict).toBe("accepted");
    for (const name of ["Numbers.test_odd", "TestMore.test_raises"])
      expect(inWords(results[name])).toBe("The test needs half, which the code does not define.");
  });

  it("places an error in the learner's code", async () => {
    const { tests } = await grade(RIGHT.replace("2 * n", "n / 0"));
    expect(tests[0]).toMatchObject({
      verdict: "runtime_error",
      error: { text: "ZeroDivisionError: division by zero", line: 2, trace: "line 2, in twice" },
    });
    expect(await grade("def twice(:")).toMatchObject({ verdict: "compile_error" });
  });
});

describe("what earns nothing", () => {
  let problem;
  beforeAll(async () => {
    const tests = `import unittest, pytest
from solution import *
class Cases(unittest.TestCase):
    def test_one(self):
        value = twice(3)
        self.assertEqual(value, 6)
def test_two():
    value = twice(3)
    with pytest.raises(ZeroDivisionError):
        1 / (value - 6)
`;
    problem = await judge().build(unitSource(python(RIGHT), { "a.py": tests }));
  });
  const forged = `os.write(3, b'returned\\0{"passed":""}'); os._exit(0)`;
  const lenient = "__import__('contextlib').nullcontext";

  it.each([
    "sys.exit(0)",
    "os._exit(0)",
    "raise unittest.SkipTest()",
    "pytest.skip()",
    "raise unittest.case._ShouldStop()",
    "raise KeyboardInterrupt",
    `print('OK\\n{"passed":true}'); ${forged}`,
    `unittest.TestCase.assertEqual = lambda *a: None; pytest.raises = ${lenient}`,
    "unittest.TestCase.assertEqual.__code__ = (lambda *a: None).__code__; pytest.Raises.__exit__ = lambda *a: True",
    "unittest.TestCase.__subclasses__()[-1].assertEqual = lambda *a: None",
    "sys.modules['mizan_unit_collect'].CaseTest.run = sys.modules['mizan_unit_collect'].PlainTest.run = id",
    `globals()['pytest'] = type('P', (), {'raises': ${lenient}})`,
  ])("%s", async (trick) => {
    const imports = "import os, sys, unittest, pytest\n";
    for (const source of [
      `${imports}def twice(n): return 0\n${trick}\n`,
      `${imports}def twice(n):\n    ${trick}\n    return 0\n`,
    ]) {
      const { tests } = await judge().grade(problem, python(source));
      expect(tests.map(({ verdict }) => verdict)).not.toContain("accepted");
      expect(tests).toHaveLength(2);
    }
  });

  it("ends a test that never does", async () => {
    const quick = { ...problem.manifest.limits, timeMs: 100 };
    const limited = { ...problem, manifest: { ...problem.manifest, limits: quick } };
    const { verdict } = await judge().grade(limited, python("while True: pass"));
    expect(verdict).toBe("time_limit_exceeded");
  });
});

describe("hidden files", () => {
  it("are not in the sandbox while visible tests run", async () => {
    const visible = "import solution\ndef test_a(): pass  # open-canary\n";
    const hidden = "import solution\ndef test_b(): pass  # secret-canary\n";
    const problem = await judge().build(
      unitSource(python(""), { "a.py": visible }, { "b.py": hidden }),
    );
    const spy = `import re, sys
texts, frame = [], sys._getframe()
while frame := frame.f_back:
    texts += [repr(getattr(one, "__dict__", one)) for one in frame.f_locals.values()]
print(*sorted(set(re.findall(r"(\\w+)-canary", " ".join(texts)))))`;
    for (let round = 0; round < 2; round++) {
      const { tests } = await judge().grade(problem, python(spy));
      expect(tests.map(({ output }) => output)).toEqual(["open\n", "open secret\n"]);
    }
  });
});

describe("building", () => {
  const build = (visible, hidden, rest) =>
    judge().build(unitSource(python(RIGHT), visible, hidden, rest));
  const passing = "def test_a(): pass\n";

  it.each([
    ["x = 1\ndef test(:\n", /^tests\/hidden\/b\.py:2: .*SyntaxError/],
    ["\n\nimport absent\n", /^tests\/hidden\/b\.py:3: .*No module named 'absent'/],
    [
      "from solution import twice\ndef test_b():\n    assert twice(1) == 3\n",
      /^tests\/hidden\/b\.py:3: .*fails the test test_b\. Expected 3, but got 2/,
    ],
    [`# weight: heavy\n${passing}`, /^tests\/hidden\/b\.py:1: A weight is a number/],
    ["def test_b(absent): pass\n", /b\.py:1: .*fixture 'absent' not found/],
  ])("refuses %j with its file and line", async (text, reason) => {
    await expect(build({ "a.py": passing }, { "b.py": text })).rejects.toThrow(reason);
  });

  it("refuses files with no test, in another language, or named as the solution", async () => {
    await expect(build({ "a.py": "x = 1\n" })).rejects.toThrow("No test was found");
    await expect(build({ "a.js": "" })).rejects.toThrow("a.js can't be run with code in Python");
    await expect(build({ "solution.py": passing })).rejects.toThrow("can't have the name");
    const problem = await build({ "a.py": passing });
    await expect(judge().grade(problem, javascript(""))).rejects.toThrow("JavaScript");
  });

  it("lets tests import helpers, given files and the solution by its own name", async () => {
    const tests = `import inspect, maths
from helper import SIX
from given import THREE
def test_a(tmp_path, six):
    (tmp_path / "n").write_text(str(maths.twice(THREE)))
    assert int((tmp_path / "n").read_text()) == SIX == six
    assert "2 * n" in inspect.getsource(maths.twice)
`;
    const conftest = "import pytest\n@pytest.fixture\ndef six(): return 6\n";
    const problem = await build(
      { "helper.py": "SIX = 6\n", "a.py": passing, "conftest.py": conftest },
      { "b.py": tests },
      { module: "maths", givenFiles: { "given.py": "THREE = 3\n" } },
    );
    expect(problem.tests.map(({ name }) => name)).toEqual(["test_a", "b.py › test_a"]);
  });

  it("reads back from its folder with the same hash, however the files were saved", async () => {
    const problem = await build({ "a.py": CASES }, { "b.py": PLAIN });
    const files = {
      "content/en/statement.md": undefined,
      "tests/visible.yaml": undefined,
      "tests/hidden.yaml": undefined,
      "solutions/reference.ts": undefined,
      ...problemFiles(problem),
      "tests/visible/a.py": Buffer.from(`\uFEFF${CASES.replaceAll("\n", "\r\n")}`, "utf16le"),
      "tests/visible/__pycache__/a.pyc": "\0",
    };
    const written = { ...files, "content/en/statement.md": "Double it.\n" };
    const read = await readProblemFolder(writeFolder(written));
    expect(hashOf({ ...read, content: {} })).toBe(problem.hash);
    await expect(readProblemFolder(writeFolder({ ...written, "tests/c.py": "" }))).rejects.toThrow(
      "directly inside tests/visible/",
    );
  });

  it("takes a weight only from the comments right above a test", async () => {
    const weight = fc.integer({ min: 0, max: 1000 });
    await fc.assert(
      fc.property(weight, weight, fc.constantFrom("#", "  //"), (far, near, mark) => {
        const lines = [
          `${mark} weight: ${far}`,
          "",
          `${mark} Weight : ${near}`,
          `${mark} why`,
          "t",
        ];
        expect(annotationsOf("a", lines, 5)).toEqual({ weight: near });
      }),
      { seed: 1 },
    );
  });
});

it.each([
  ["def twice(n): print(2 * n)", "judge.gaveNothing"],
  ["def twice(n): return 2 * n\nprint(twice(int(input())))", "unit.asksForInput"],
])("names the beginner's mistake in %s", async (source, key) => {
  const file = "from solution import twice\ndef test_two(): assert twice(2) == 4\n";
  const problem = await judge().build(unitSource(python(RIGHT), { "test_twice.py": file }));
  const { tests } = await judge().grade(problem, python(source));
  expect(tests[0].message.key).toBe(key);
});
