import { OUT_FOLDER } from "../../exec/sandbox/box-protocol.ts";
import { crashReader } from "../../exec/toolchains/diagnostics.ts";
import { besideProgram, findProgram } from "../../exec/toolchains/locate.ts";
import { BINARY, runBinary, type Compiler, type Layout } from "../../exec/toolchains/toolchain.ts";
import { harnessFile } from "../harness-file.ts";

const FLAGS = ["-O2", "-pipe", "-pthread", "-fmax-errors=5", "-DONLINE_JUDGE"];
export const HARNESS_MAIN = "__wrap_main";
const PARTS = ["bin", "include", "lib", "lib64", "libexec"];
const SYSROOTS = ["x86_64-conda-linux-gnu", "aarch64-conda-linux-gnu"];

export const explainGccCrash = crashReader({
  text: /^terminate called after throwing an instance of '(.+)'(?:\n +what\(\): +(.*))?|^a\.out: (?=.*(Assertion .* failed))/gm,
  frame: /^a\.out: (?<file>[^:\n]+):(?<line>\d+): /gm,
});

export function withTerminalSetUp(layout: Layout): Layout {
  const setUp = { name: "mizan_terminal.c", text: harnessFile("c/terminal.c") };
  const flags = ["-Wl,--wrap=time,--wrap=_ZNSt13random_device9_M_getvalEv"];
  return { ...layout, files: [...layout.files, setUp], flags };
}

/** `command` starts it with the flags that every use of it shares. */
export function locateGcc(
  name: string,
  flags: string[],
): (Compiler & { command: string[] }) | undefined {
  const executable = findProgram(name);
  if (!executable) return undefined;
  const command = [executable, ...FLAGS, ...flags];
  return {
    executable,
    command,
    versionCommand: [executable, "-dumpfullversion"],
    folders: besideProgram(executable, [...PARTS, ...SYSROOTS]),
    runtimeFolders: besideProgram(executable, ["lib", "lib64"]),
    build: ({ files, entryPoint, flags: own = [] }) => [
      ...[...command, "-I.", "-o", `${OUT_FOLDER}/${BINARY}`],
      // The harness starts first, so a solution may have a main of its own, or none.
      entryPoint === HARNESS_MAIN ? "-Wl,--wrap=main" : "-w",
      ...files.map(({ name }) => `./${name}`),
      ...own,
      "-lm",
    ],
    run: runBinary,
  };
}
