import { execFileSync } from "node:child_process";
import { globSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { afterAll, expect, it } from "vitest";
import { formatMessage } from "#core/messages/format.ts";
import { readProblemFolder } from "#judge";
import { readSettings } from "#server/platform/process/settings.ts";
import { requireLanguage } from "#server/problems/languages.ts";
import { findInstallation } from "../../judge/exec/runtimes/cpython/runtime.ts";
import { writeKind } from "./folder.ts";
import { problemSource, python, RIGHT } from "./problem.ts";
import { useJudge } from "./use-judge.ts";

const venv = mkdtempSync(path.join(os.tmpdir(), "mizan-venv-"));
afterAll(() => rmSync(venv, { recursive: true }));
execFileSync((await findInstallation()).executable, ["-m", "venv", "--without-pip", venv]);
const [packages] = globSync(`${venv}/lib/*/site-packages`);
// As real packages do, it prints and makes a cache.
writeFileSync(
  `${packages}/tiny.py`,
  `import os
print("tiny is loading")
os.makedirs(os.path.expanduser("~/.cache/tiny"), exist_ok=True)
IMPORTER = os.getpid()
def double(n):
    return 2 * n if IMPORTER != os.getpid() else "imported in the test's own time"
`,
);
const environments = { tiny: venv, gone: path.join(venv, "nothing") };
const judge = useJudge({ slots: 1, only: ["python", "javascript"], environments });
const manifest = { environment: "tiny" };
const USING = "from tiny import double as twice\n";

it("reports each environment, on or off", () => {
  const [tiny, gone] = judge().environments;
  expect(tiny).toEqual({
    name: "tiny",
    runtime: expect.stringMatching(/^CPython 3/),
    packages: [],
  });
  expect(formatMessage(gone.unavailable, "en")).toContain("nothing/bin/python");
});

it("serves a solution, the reference and the tools, and no other problem", async () => {
  const validator = "import tiny\ndef validate(input):\n  assert tiny.double(1) == 2\n";
  const tools = { validator, toolLanguages: { validator: "python" } };
  const problem = await judge().build(
    problemSource({ manifest, reference: python(USING), ...tools }),
  );
  expect((await judge().grade(problem, python(USING))).verdict).toBe("accepted");
  const { tests } = await judge().grade(await judge().build(problemSource()), python(USING));
  expect(tests[0].error.text).toContain("No module named 'tiny'");
});

it("is read-only, and leaves the working folder empty", async () => {
  const problem = await judge().build(problemSource({ manifest }));
  const source = `import os, tiny
def twice(n):
  try: open(tiny.__file__, "a")
  except OSError: return 2 * n + len(os.listdir())`;
  expect((await judge().grade(problem, python(source))).verdict).toBe("accepted");
});

it.each([
  ["console", `${USING}print(twice(int(input())))`, {}],
  [
    "snippet",
    "",
    {
      "tests/visible.yaml":
        '- input: { code: "import tiny; print(tiny.double(21))" }\n  expected: "42\\n"',
    },
  ],
  ["unit", USING, {}],
])("serves a %s problem", async (kind, source, files) => {
  const folder = writeKind(kind, python(source || "pass"), "environment: tiny", files);
  const problem = await judge().build(await readProblemFolder(folder));
  expect((await judge().grade(problem, problem.reference)).verdict).toBe("accepted");
});

it.each(["gone", "unheard-of"])(
  "refuses a problem that asks for %s, by name",
  async (environment) => {
    const source = problemSource({ manifest: { environment } });
    await expect(judge().build(source)).rejects.toThrow(`“${environment}”`);
    const built = { ...(await judge().build(problemSource())), manifest: source.manifest };
    await expect(judge().grade(built, RIGHT.python)).rejects.toThrow(`“${environment}”`);
    expect(() => requireLanguage(judge(), built, "python")).toThrow(`“${environment}”`);
  },
);

it("offers no other interpreter of Python", () => {
  const { task } = problemSource();
  expect(judge().objectionOf("pypy", task, manifest).key).toBe("judge.environmentUnfit");
  expect(judge().objectionOf("python", task, manifest)).toBeUndefined();
});

it("reads the setting", () => {
  const read = (MIZAN_PYTHON_ENVIRONMENTS) =>
    readSettings({ MIZAN_PYTHON_ENVIRONMENTS }).environments;
  expect([read(""), read("a=/x=1, b-2 = /y z")]).toEqual([{}, { a: "/x=1", "b-2": "/y z" }]);
  for (const wrong of ["/x", "a=x", "A=/x", "a=/x,a=/y"])
    expect(() => read(wrong)).toThrow("MIZAN_PYTHON_ENVIRONMENTS");
});
