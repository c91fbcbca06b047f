import { execFile } from "node:child_process";
import path from "node:path";
import { promisify } from "node:util";
import { z } from "zod";
import { Refusal } from "#core/messages/refusal.ts";
import { packagePath } from "../../../root.ts";
import { confine } from "../../sandbox/bubblewrap.ts";
import { isExecutable } from "../../sandbox/executables.ts";
import type { Runtime } from "../../sandbox/runtime.ts";
import {
  CHILD_RULES,
  cpython,
  describeInstallation,
  LIMITS,
  pythonCommand,
  SAME_HASHES,
} from "./runtime.ts";

/** Numerical libraries would start a thread for each core, and reserve memory for each. */
const VARIABLES = {
  OMP_NUM_THREADS: "1",
  OPENBLAS_NUM_THREADS: "1",
  MKL_NUM_THREADS: "1",
  NUMEXPR_NUM_THREADS: "1",
  HOME: "/tmp",
};
/** For importing packages. */
const LOAD_WALL_MS = 30_000;

const packagesSchema = z.object({ folders: z.array(z.string()), packages: z.array(z.string()) });

export interface PythonEnvironment {
  runtime: Runtime;
  /** `numpy 2.1.0`. */
  packages: string[];
}

/** A venv or a conda environment. Throws what says why it can't be used. */
export async function openEnvironment(folder: string): Promise<PythonEnvironment> {
  const file = path.join(folder, "bin", "python");
  if (!isExecutable(file))
    throw new Refusal("unavailable", { key: "judge.interpreterMissing", params: { file } });
  const python = await describeInstallation(file).catch(() => {
    throw new Refusal("unavailable", { key: "judge.interpreterUnusable", params: { file } });
  });
  const script = packagePath("judge", "exec", "runtimes", "cpython", "describe_packages.py");
  const { stdout } = await promisify(execFile)(file, ["-I", "-B", script], { timeout: 30_000 });
  const { folders, packages } = packagesSchema.parse(JSON.parse(stdout));

  const executable = inSandbox(python.executable);
  const { command, preamble } = pythonCommand({ ...python, executable }, CHILD_RULES);
  const shown = [python.executable, ...python.libraries, ...folders];
  const moved = shown.filter((one) => inSandbox(one) !== one);
  const confined = confine({
    command,
    installed: shown.filter((one) => !moved.includes(one)),
    brought: Object.fromEntries(moved.map((one) => [inSandbox(one), one])),
    variables: { ...VARIABLES, ...SAME_HASHES, MIZAN_PACKAGES: folders.map(inSandbox).join(":") },
  });
  const launch = {
    ...confined,
    preamble,
    limits: LIMITS,
    description: `CPython ${python.version}`,
  };
  const locate = (): Promise<typeof launch> => Promise.resolve(launch);
  return { runtime: { ...cpython, loadWallMs: LOAD_WALL_MS, locate }, packages };
}

/** There /tmp is the working folder, which must hold nothing else. */
function inSandbox(file: string): string {
  return file.startsWith("/tmp/") ? `/mnt${file}` : file;
}
