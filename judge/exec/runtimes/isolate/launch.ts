import { existsSync, realpathSync } from "node:fs";
import path from "node:path";
import { packagePath } from "../../../root.ts";
import { confine } from "../../sandbox/bubblewrap.ts";
import type { Launch, Runtime } from "../../sandbox/runtime.ts";
import { NO_NEW_PROCESSES } from "../../sandbox/seccomp.ts";

/** A runner that keeps programs in isolates. */
export interface NodeRunner extends Pick<Launch, "description" | "limits"> {
  /** Of its bundle. */
  name: string;
  /** Files and folders that it reads. */
  arguments: string[];
}

const NODE_FLAGS = [
  "--no-node-snapshot",
  // Time is the whole process's, so helper threads would make it depend on the number of cores.
  "--single-threaded-gc",
  "--v8-pool-size=1",
  // A quarter of what a context costs. Keys chosen to collide would waste only their own CPU time.
  "--no-rehash-snapshot",
];

/** The runner under bubblewrap, and then without it. */
export function isolateRuntimes(
  traits: Omit<Runtime, "walls" | "locate">,
  find: () => NodeRunner,
): Runtime[] {
  return [
    { ...traits, walls: ["isolate", "bubblewrap"], locate: () => Promise.try(find).then(confined) },
    { ...traits, walls: ["isolate"], locate: () => Promise.try(find).then(unconfined) },
  ];
}

export function moduleFile(name: string, dependent: string): string {
  // Not imported, or webpack would try to follow it when it bundles the site.
  const { createRequire } = process.getBuiltinModule("node:module");
  return createRequire(path.join(dependent, "package.json")).resolve(name);
}

export function packageFolder(name: string, dependent: string): string {
  return path.dirname(moduleFile(`${name}/package.json`, dependent));
}

const bundleOf = ({ name }: NodeRunner): string => packagePath("dist", "runners", `${name}.cjs`);

/** The launcher's own build of isolated-vm, on a machine where the prebuilt one doesn't load. */
const compiledHere = (): string | undefined => process.env.ISOLATED_VM_PREBUILD;

export function confined(runner: NodeRunner): Launch {
  const node = realpathSync(process.execPath);
  const isolatedVm = packageFolder("isolated-vm", path.dirname(bundleOf(runner)));
  const script = `/runner/${runner.name}.cjs`;
  const files = Object.fromEntries(
    runner.arguments.map((file) => [`/runner/${path.basename(file)}`, file]),
  );
  const launch = confine({
    command: [node, ...NODE_FLAGS, script, ...Object.keys(files)],
    installed: [node, path.resolve(node, "../../lib")],
    brought: {
      ...files,
      [script]: bundleOf(runner),
      "/runner/node_modules/isolated-vm": compiledHere() ?? isolatedVm,
      "/runner/node_modules/node-gyp-build": packageFolder("node-gyp-build", isolatedVm),
      // By this file isolated-vm's loader knows to take its musl build.
      ...(existsSync("/etc/alpine-release") && { "/etc/alpine-release": "/etc/alpine-release" }),
    },
    refusedCalls: NO_NEW_PROCESSES,
  });
  return { description: runner.description, limits: runner.limits, ...launch };
}

export function unconfined(runner: NodeRunner): Launch {
  const command = [process.execPath, ...NODE_FLAGS, bundleOf(runner), ...runner.arguments];
  const env = { ISOLATED_VM_PREBUILD: compiledHere() };
  return { description: runner.description, limits: runner.limits, command, env };
}
