/** Run by walls.test.ts, as one account or another: prints what gets through, inside and outside. */
import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import path from "node:path";
import { json } from "node:stream/consumers";
import { startJudge } from "#judge";
import { ISOLATE_RUNTIMES } from "../../judge/exec/runtimes/isolate/runtime.ts";
import { executablesNamed } from "../../judge/exec/sandbox/executables.ts";
import { problemSource, RIGHT } from "./problem.ts";

const { file, port, uid } = JSON.parse(process.argv[2]);
if (uid !== process.getuid()) {
  process.setgroups([]);
  process.setgid(uid);
  process.setuid(uid);
}
const target = { file, port, pid: process.pid, problems: path.resolve("problems") };
const read = (name) =>
  readFileSync(path.join(import.meta.dirname, "fixtures/probes", name), "utf8");

async function run([program, ...args], seccompFilter) {
  const stdio = ["ignore", "pipe", "inherit", ...(seccompFilter ? ["pipe", "pipe"] : [])];
  const child = spawn(program, args, { stdio });
  child.stdio[3]?.end(seccompFilter);
  return json(child.stdout);
}

const nodeProbe = `${read("probe.cjs")}
probe(${JSON.stringify(target)}).then((names) => console.log(JSON.stringify(names)));`;
const { command, seccompFilter } = await ISOLATE_RUNTIMES[0].locate();
const confinedNode = command.slice(0, command.lastIndexOf("/runner/isolate.cjs"));

const pythonProbe = `${read("probe.py")}
def twice(n): return probe(**${JSON.stringify(target)})`;
await using judge = await startJudge({ slots: 1, only: ["python", "pypy"] });
const problem = await judge.build(problemSource({ reference: RIGHT.typescript }));
async function probeIn(language) {
  const { tests } = await judge.grade(problem, { language, source: pythonProbe });
  return JSON.parse(tests[0].actual);
}
const [barePython] = executablesNamed("python3");

console.log(
  JSON.stringify({
    uid: process.getuid(),
    walls: judge.languages.map(({ walls }) => walls),
    node: {
      outside: await run([process.execPath, "-e", nodeProbe]),
      inside: await run([...confinedNode, "-e", nodeProbe], seccompFilter),
    },
    python: {
      outside: await run([
        barePython,
        "-c",
        `${pythonProbe}\nimport json; print(json.dumps(twice(0)))`,
      ]),
      inside: await probeIn("python"),
    },
    warden: { inside: await probeIn("pypy") },
  }),
);
