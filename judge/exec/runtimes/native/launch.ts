import { existsSync, realpathSync } from "node:fs";
import { IN_FOLDER, OUT_FOLDER } from "../../sandbox/box-protocol.ts";
import { confine } from "../../sandbox/bubblewrap.ts";
import type { Launch } from "../../sandbox/runtime.ts";
import {
  COUNTED_TASKS,
  NO_SHARED_MEMORY,
  NO_TUNING,
  WATCHED_READS,
  type Rule,
} from "../../sandbox/seccomp.ts";
import { findInstallation, pythonCommand, type Installation } from "../cpython/runtime.ts";

/** A `tool` is a problem's own program. */
type BoxRole = "submission" | "tool" | "compiler";

export interface BoxSpec {
  role: BoxRole;
  /** Seen read-only, at their usual paths. */
  installed: string[];
  /** Seen read-only: the path outside, by the path inside. */
  brought: Record<string, string>;
  /** Whether its programs may be run at a terminal. */
  hasTerminal?: boolean;
  /** What a sanitizer reserves, which counts as data although it is not memory. */
  reservedMb?: number;
}

const SYSTEM_TOOLS = ["/usr/bin", "/bin", "/usr/include", "/usr/libexec", "/etc/alternatives"];
const RULES: Rule[] = [...NO_TUNING, ...NO_SHARED_MEMORY, ...COUNTED_TASKS];
const TERMS = {
  submission: { tools: [], temporaryMb: { "/tmp": 16 } },
  tool: { tools: SYSTEM_TOOLS, temporaryMb: { "/tmp": 16, [OUT_FOLDER]: 16 } },
  compiler: { tools: SYSTEM_TOOLS, temporaryMb: { "/tmp": 512, [OUT_FOLDER]: 256 } },
};
/** The warden lowers the first two for each program. */
const LIMITS = { stackMb: 8192, dataMb: 32_768, reservedMb: 0, fileMb: 2048 };
/** A sandbox has no devices, so even /dev/null is a plain file. */
const DEVICES = {
  "/dev/stdin": "/proc/self/fd/0",
  "/dev/stdout": "/proc/self/fd/1",
  "/dev/stderr": "/proc/self/fd/2",
  "/dev/fd": "/proc/self/fd",
  "/dev/null": "/null/file",
};

/** The CPython that runs the warden. Throws a Refusal that says what is absent. */
export function findWarden(): Promise<Installation> {
  return findInstallation(
    ["gate", "spawn", "copies", "keyboard", "process", "warden"].map(
      (name) => `../native/${name}.py`,
    ),
  );
}

export function wardenLaunch(python: Installation, spec: BoxSpec, inFolder: string): Launch {
  const { tools, temporaryMb } = TERMS[spec.role];
  const { command, preamble } = pythonCommand(
    python,
    spec.hasTerminal ? [...RULES, ...WATCHED_READS] : RULES,
  );
  const launch = confine({
    command,
    installed: [...tools, python.executable, ...python.libraries, ...spec.installed],
    brought: { ...(tools.length > 0 && bashAsShell()), ...spec.brought, [IN_FOLDER]: inFolder },
    temporaryMb: { ...temporaryMb, "/null": 16 },
    links: DEVICES,
  });
  const limits = { ...LIMITS, dataMb: LIMITS.dataMb + (spec.reservedMb ?? 0) };
  return { ...launch, preamble, limits, description: `CPython ${python.version}` };
}

/** A signal can interrupt a fork that waits to be counted. dash then gives up; bash holds them. */
function bashAsShell(): Record<string, string> {
  const shell = realpathSync("/bin/sh");
  return shell.endsWith("/dash") && existsSync("/bin/bash") ? { [shell]: "/bin/bash" } : {};
}
