/** What is Pyodide's alone. The contract that it shares with CPython is in the other suites. */
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { formatMessage } from "#core/messages/format.ts";
import { Refusal } from "#core/messages/refusal.ts";
import { readProblemFolder, startJudge } from "#judge";
import { cpython } from "../../judge/exec/runtimes/cpython/runtime.ts";
import { echoSource, problemSource, python, RIGHT } from "./problem.ts";
import { pyodide, PYTHONS } from "./pythons.ts";
import { useJudge } from "./use-judge.ts";

function setVariable(name, value) {
  const before = process.env[name];
  onTestFinished(() => vi.stubEnv(name, before));
  vi.stubEnv(name, value);
}

const pythonOf = ({ languages }) => languages.find(({ id }) => id === "python");
const reasonsOf = ({ passedOver }) => passedOver.map((reason) => formatMessage(reason, "en"));
const runners = () =>
  readFileSync(`/proc/self/task/${process.pid}/children`, "utf8")
    .split(" ")
    .filter((pid) => pid && readFileSync(`/proc/${pid}/cmdline`, "utf8").includes("pyodide.cjs"));

describe("choosing a runtime", () => {
  it("takes Pyodide under bubblewrap when CPython is absent", async () => {
    using locate = vi.spyOn(cpython, "locate");
    locate.mockRejectedValue(new Refusal("unavailable", { key: "judge.pythonMissing" }));
    await using judge = await startJudge({ slots: 1, only: ["python"] });
    expect(pythonOf(judge).runtime).toMatch(/^Pyodide \(Python 3\.\d+\.\d+\)/);
    expect(pythonOf(judge).walls).toEqual(["isolate", "bubblewrap"]);
    expect(reasonsOf(pythonOf(judge))).toEqual([expect.stringContaining("package python3")]);
  });

  it("needs no other program, and keeps no runner while idle", async () => {
    setVariable("PATH", "");
    await using judge = await startJudge({ slots: 2 });
    expect(pythonOf(judge).walls).toEqual(["isolate"]);
    expect(reasonsOf(pythonOf(judge))).toEqual([expect.stringContaining("package bubblewrap")]);
    await vi.waitFor(() => expect(runners()).toEqual([]), { timeout: 20_000, interval: 250 });

    const problem = await judge.build(problemSource());
    expect((await judge.grade(problem, RIGHT.python)).verdict).toBe("accepted");
    expect(runners()).toHaveLength(1);
  });

  it("turns Python off, with the reason, when neither can run", async () => {
    const root = mkdtempSync(path.join(os.tmpdir(), "mizan-root-"));
    onTestFinished(() => rmSync(root, { recursive: true }));
    for (const part of ["dist/runners", "node_modules/node-inspect-extracted"]) {
      mkdirSync(path.join(root, path.dirname(part)));
      symlinkSync(path.resolve(part), path.join(root, part));
    }
    setVariable("MIZAN_ROOT", root);
    setVariable("PATH", "");
    await using judge = await startJudge({ slots: 1, only: ["python"] });
    const problem = await judge.build(problemSource({ reference: RIGHT.typescript }));
    await expect(judge.grade(problem, python(""))).rejects.toThrow("Pyodide's files");
  });
});

describe("at work", () => {
  const judge = useJudge();
  const grade = async (source, problem = problemSource()) =>
    judge().grade(await judge().build(problem), pyodide(source));

  it.each(["js", "pyodide_js", "pyodide.code"])("has no module %s", async (name) => {
    const [{ error }] = (await grade(`import ${name}\ndef twice(n): return 2 * n`)).tests;
    expect(error).toMatchObject({ line: 1, text: expect.stringContaining("ModuleNotFoundError") });
  });

  it.each([
    "import html.parser, unittest",
    "assert sys.maxsize == 2**63 - 1",
    "import datetime\nassert datetime.datetime.now().year >= 2026",
    "import time\nassert time.gmtime(1e9)[:8] == (2001, 9, 9, 1, 46, 40, 6, 252)",
    "import time\nassert time.process_time() < 60",
    "import asyncio\nasyncio.run(asyncio.sleep(0.01))",
    "@cache\ndef down(k): return k and down(k - 1)\ndown(20_000)",
    "sys.stdout.close()",
    "assert not hasattr(math, 'mark')\nmath.mark = bytearray(40 * 2**20)",
  ])("accepts a program that begins with %j", async (start) => {
    const grading = await grade(`${start}\ndef twice(n): return 2 * n`);
    expect(grading.verdict, JSON.stringify(grading)).toBe("accepted");
  });

  it("gives each test other random numbers", async () => {
    const { tests } = await grade("def twice(n): return random.getrandbits(30)");
    expect(tests[0].actual).not.toBe(tests[1].actual);
  });

  it("holds the memory limit against a program that catches every error", async () => {
    const source = "def twice(n):\n  try: bytearray(2**29)\n  except: return 2 * n";
    expect((await grade(source)).verdict).toBe("memory_limit_exceeded");
  });

  it.each(["null", "[", '{"kind":"accepted"}'])(
    "blames the program for an answer %s",
    async (text) => {
      const source = `import posix\nposix.write(3, b'${text}')\nposix.write = lambda *_: 0`;
      expect((await grade(source)).verdict).toBe("runtime_error");
    },
  );

  it("lets an answer use all of its limit, however it is quoted", async () => {
    const problem = echoSource("string", [JSON.stringify('"'.repeat(400_000))]);
    expect((await grade("def echo(value): return value", problem)).verdict).toBe("accepted");
  });

  it.each(["valid-sudoku", "warnsdorff-walk"])("agrees with CPython on %s", async (slug) => {
    const problem = await judge().build(await readProblemFolder(path.join("problems", slug)));
    const solutions = problem.solutions.filter(({ language }) => language === "python");
    expect(solutions).not.toEqual([]);
    for (const { source, expected } of solutions) {
      for (const language of PYTHONS) {
        expect((await judge().grade(problem, { language, source })).verdict).toBe(expected);
      }
    }
  });
});
