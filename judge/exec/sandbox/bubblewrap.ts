import { spawnSync } from "node:child_process";
import { existsSync, lstatSync, readlinkSync, realpathSync } from "node:fs";
import { Refusal } from "#core/messages/refusal.ts";
import { packagePath } from "../../root.ts";
import { executablesNamed } from "./executables.ts";
import type { Launch } from "./runtime.ts";
import { NO_ESCAPE, seccompFilter, type Rule } from "./seccomp.ts";

export interface Confinement {
  command: string[];
  /** The runtime's own files and folders, seen read-only at their usual paths. */
  installed: string[];
  /** Ours, seen read-only: the path outside, by the path inside. */
  brought?: Record<string, string>;
  /** Besides those that every sandbox refuses. */
  refusedCalls?: Rule[];
  /** The size of each private folder that it may write. */
  temporaryMb?: Record<string, number>;
  /** Where each link leads. */
  links?: Record<string, string>;
  /** All of its environment variables. */
  variables?: Record<string, string>;
}

const SYSTEM_LIBRARIES = ["/usr/lib", "/usr/lib64", "/lib", "/lib64", "/etc/ld.so.cache"];
const NOBODY = "65534";
const ISOLATION = [
  ...["--unshare-all", "--unshare-user", "--uid", NOBODY, "--gid", NOBODY, "--cap-drop", "ALL"],
  ...["--as-pid-1", "--die-with-parent", "--clearenv", "--hostname", "sandbox"],
];

/** Whether each bwrap that was tried made a sandbox, by its real path. */
const tried = new Map<string, boolean>();

/** A command as process 1 of new namespaces, with nothing but its runtime in sight. */
export function confine(confinement: Confinement): Pick<Launch, "command" | "seccompFilter"> {
  const filter = seccompFilter([...NO_ESCAPE, ...(confinement.refusedCalls ?? [])]);
  if (process.platform !== "linux" || !filter) {
    throw new Refusal("unavailable", { key: "judge.bubblewrapUnsupported" });
  }
  const bubblewrap = findBubblewrap();
  if (!bubblewrap) throw new Refusal("unavailable", { key: "judge.bubblewrapMissing" });

  const { temporaryMb = { "/tmp": 16 }, links = {}, variables = {} } = confinement;
  const command = [
    bubblewrap,
    ...ISOLATION,
    ...Object.entries(variables).flatMap((variable) => ["--setenv", ...variable]),
    ...Object.entries(temporaryMb).flatMap(([folder, megabytes]) => {
      return ["--size", String(megabytes * 1024 * 1024), "--tmpfs", folder];
    }),
    ...Object.entries(links).flatMap(([link, target]) => ["--symlink", target, link]),
    ...mounts(confinement),
    // There are no devices: a root server's sandbox would own the machine's device files.
    ...["--proc", "/proc", "--remount-ro", "/proc", "--remount-ro", "/", "--chdir", "/tmp"],
    ...["--seccomp", "3", "--info-fd", "4", "--", ...confinement.command],
  ];
  return { command, seccompFilter: filter };
}

/** The first on PATH that works. If none does, the first, whose own error then says why. */
function findBubblewrap(): string | undefined {
  const found = executablesNamed("bwrap");
  const hasChoice = new Set(found.map((file) => realpathSync(file))).size > 1;
  return (hasChoice ? found.find(makesSandbox) : undefined) ?? found[0];
}

function makesSandbox(bubblewrap: string): boolean {
  const file = realpathSync(bubblewrap);
  if (!tried.has(file)) {
    const view = ["--ro-bind", "/", "/", "--size", "4096", "--tmpfs", "/tmp", "--proc", "/proc"];
    const args = [...ISOLATION, ...view, "--", "/bin/sh", "-c", ":"];
    tried.set(file, spawnSync(bubblewrap, args, { stdio: "ignore", timeout: 10_000 }).status === 0);
  }
  return tried.get(file) === true;
}

function mounts({ installed, brought = {} }: Confinement): string[] {
  const root = realpathSync(packagePath());
  const shown: string[] = [];
  const options: string[] = [];
  for (const file of [...SYSTEM_LIBRARIES, ...installed].filter((file) => existsSync(file))) {
    if (shown.some((folder) => isWithin(file, folder))) continue;
    shown.push(file);
    if (SYSTEM_LIBRARIES.includes(file) && lstatSync(file).isSymbolicLink()) {
      options.push("--symlink", readlinkSync(file), file);
    } else {
      options.push("--ro-bind", file, file);
    }
  }
  // A global install puts the package, and so the hidden tests, among the libraries.
  if (shown.some((folder) => isWithin(root, folder))) {
    options.push("--tmpfs", root, "--remount-ro", root);
  }
  for (const [inside, outside] of Object.entries(brought)) {
    options.push("--ro-bind", outside, inside);
  }
  return options;
}

function isWithin(file: string, folder: string): boolean {
  return `${file}/`.startsWith(`${folder}/`);
}
