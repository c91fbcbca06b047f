import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { z } from "zod";
import { Refusal } from "#core/messages/refusal.ts";
import { packagePath } from "../../../root.ts";
import { confine } from "../../sandbox/bubblewrap.ts";
import { executablesNamed, isExecutable } from "../../sandbox/executables.ts";
import type { Launch, Runtime } from "../../sandbox/runtime.ts";
import { NO_MEDDLING, NO_NEW_PROCESSES, seccompFilter, type Rule } from "../../sandbox/seccomp.ts";

const SYSTEM_PYTHON = "/usr/bin/python3";
export const PYTHON_FLAGS = ["-I", "-S", "-B", "-X", "utf8"];
/** Without -I, which would ignore the variable below. A sandbox has no variables but ours. */
const RUNNER_FLAGS = PYTHON_FLAGS.with(0, "-s");
/** A set of strings then has one order in every sandbox, so a run can be repeated. */
export const SAME_HASHES = { PYTHONHASHSEED: "0" };
export const LIMITS = { stackMb: 256, dataMb: 2048, reservedMb: 0 };
export const CHILD_RULES = [...NO_NEW_PROCESSES, ...NO_MEDDLING];

const installationSchema = z.object({
  /** The interpreter itself, where PATH may hold only a slow shim. */
  executable: z.string(),
  version: z.string(),
  libraries: z.array(z.string()),
  /** The runner's modules, compiled: that takes longer than starting Python does. */
  bytecodeHex: z.string(),
});
export type Installation = z.infer<typeof installationSchema>;

export const cpython: Runtime = {
  name: "CPython",
  walls: ["bubblewrap"],
  timeScale: 1,
  reusable: false,
  renewable: true,
  async locate(): Promise<Launch> {
    const python = await findInstallation();
    const { command, preamble } = pythonCommand(python, CHILD_RULES);
    const launch = confine({
      command,
      installed: [python.executable, ...python.libraries],
      variables: SAME_HASHES,
    });
    return {
      ...launch,
      driverCommands: { unit: launch.command.toSpliced(-1, 0, "unit") },
      preamble,
      limits: LIMITS,
      description: `CPython ${python.version}`,
    };
  },
};

/** Starts the runner, which puts its children under a filter of these rules. */
export function pythonCommand(
  { executable, bytecodeHex }: Installation,
  childRules: Rule[],
): { command: string[]; preamble: Buffer } {
  const preamble = Buffer.from(bytecodeHex, "hex");
  // The first path is the working folder, which programs can write.
  const start = `import marshal, sys; del sys.path[0]; exec(marshal.loads(sys.stdin.buffer.read(${preamble.length})))`;
  const childFilter = seccompFilter(childRules)?.toString("hex") ?? "";
  return { command: [executable, ...RUNNER_FLAGS, "-c", start, childFilter], preamble };
}

/** The last of any further `modules` is the runner, in place of the supervisor. */
export async function findInstallation(modules: string[] = []): Promise<Installation> {
  // Without a sandbox there is no point in looking, and on macOS asking opens an installer.
  confine({ command: [], installed: [] });
  const candidates = [SYSTEM_PYTHON, ...executablesNamed("python3")].filter(isExecutable);
  for (const candidate of candidates) {
    try {
      return await describeInstallation(candidate, modules);
    } catch {
      // Too old, or built without ctypes: try the next.
    }
  }
  throw new Refusal("unavailable", { key: "judge.pythonMissing" });
}

export async function describeInstallation(
  file: string,
  modules: string[] = [],
): Promise<Installation> {
  const script = packagePath("judge", "exec", "runtimes", "cpython", "describe.py");
  const args = [...PYTHON_FLAGS, script, ...modules];
  const { stdout } = await promisify(execFile)(file, args, { timeout: 30_000 });
  return installationSchema.parse(JSON.parse(stdout));
}
