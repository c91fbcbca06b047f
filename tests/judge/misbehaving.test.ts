import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { aimAt, useCanaries } from "./canaries.ts";
import { RIGHT_COMPILED } from "./compiled.ts";
import { problemSource, RIGHT } from "./problem.ts";
import { PYTHONS } from "./pythons.ts";
import { useJudge } from "./use-judge.ts";

const TABLE = path.join(import.meta.dirname, "fixtures/misbehaving");
const LANGUAGES = {
  ".js": ["javascript", "typescript"],
  ".py": PYTHONS,
  ".cpp": ["cpp"],
  ".java": ["java"],
  ".go": ["go"],
  ".rs": ["rust"],
};
/** Pyodide has no files and no threads, so a program that needs one fails there at once. */
const NEEDS_A_SYSTEM = ["leaves-a-thread.py", "works-in-a-thread.py"];
/** PyPy's frames are larger, and its ctypes does not crash there. */
const NEEDS_CPYTHON = ["deep-recursion.py", "endless-recursion.py", "segmentation-fault.py"];
const SLOW_STARTERS = ["java", "pypy"];

/** PyPy runs under the compiled languages' warden, so it takes the kinds that they take. */
function languagesOf(verdict, file) {
  const { name, ext } = path.parse(file);
  const isCompiledToo = [".cpp", ".java", ".go", ".rs"].some((other) =>
    existsSync(path.join(TABLE, verdict, name + other)),
  );
  const inPyPy = ext === ".py" && isCompiledToo && !NEEDS_CPYTHON.includes(file);
  return [...LANGUAGES[ext], ...(inPyPy ? ["pypy"] : [])];
}

const canaries = useCanaries();
// Many of these programs only wait, so several run at once.
const judge = useJudge({ slots: 3 });

describe.each(readdirSync(TABLE))("%s", (verdict) => {
  const timeMs = verdict === "time_limit_exceeded" ? 100 : 10_000;
  const memoryMb = verdict === "runtime_error" ? 256 : 64;
  const limits = { timeMs, memoryMb, outputKb: 64 };
  const cases = readdirSync(path.join(TABLE, verdict)).flatMap((file) =>
    languagesOf(verdict, file).map((language) => [file, language]),
  );

  it.concurrent.each(cases)(
    "%s in %s, and the next submission is unharmed",
    async (file, language) => {
      // Starting a JVM or PyPy can take all of the shortest limit.
      const fitted = {
        ...limits,
        timeMs: Math.max(timeMs, SLOW_STARTERS.includes(language) ? 400 : 0),
      };
      const problem = await judge().build(problemSource({ manifest: { limits: fitted } }));
      const source = aimAt(canaries, readFileSync(path.join(TABLE, verdict, file), "utf8"));

      const grading = await judge().grade(problem, { language, source });
      const expected =
        language === "pyodide" && NEEDS_A_SYSTEM.includes(file) ? "runtime_error" : verdict;
      expect(grading.verdict, JSON.stringify(grading).slice(0, 500)).toBe(expected);
      expect(
        (await judge().grade(problem, RIGHT[language] ?? RIGHT_COMPILED[language])).verdict,
      ).toBe("accepted");
      expect(canaries.connections).toBe(0);
    },
  );
});
