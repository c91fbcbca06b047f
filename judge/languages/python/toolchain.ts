import { PYTHON_FLAGS } from "../../exec/runtimes/cpython/runtime.ts";
import { PROGRAM_FOLDER } from "../../exec/sandbox/box-protocol.ts";
import { crashReader } from "../../exec/toolchains/diagnostics.ts";
import type { Compiler, Toolchain } from "../../exec/toolchains/toolchain.ts";
import { harnessFile } from "../harness-file.ts";

const IMPORT_GIVEN_FILES = '__import__("sys").path.insert(0, "")\n';

/** What CPython and PyPy share. */
export const PYTHON_TOOLCHAIN = {
  fileName: () => "solution.py",
  entry: /^if __name__ ==/m,
  startsAnywhere: true,
  selfTest: "print(sum(map(int, input().split())))",
  explain: crashReader({
    text: /^(?: {2}.*\n)([A-Za-z_][\w.]*(?::.*)?)$/gm,
    frame: /^ {2}File "(?<file>.+)", line (?<line>\d+), in (?<name>.+)$/gm,
    outermostFirst: true,
  }),
} satisfies Partial<Toolchain>;

/** Its build only checks the syntax. */
export function pythonCompiler(executable: string, libraries: string[]): Compiler {
  const folders = [executable, ...libraries];
  const [check, start] = [harnessFile("python/check.py"), harnessFile("python/start.py")];
  return {
    executable,
    versionCommand: [executable, "--version"],
    folders,
    runtimeFolders: folders,
    build: ({ entry }) => [executable, ...PYTHON_FLAGS, "-W", "ignore", "-c", check, entry.name],
    run({ files, entry, entryPoint, isAtTerminal }, _limits, role) {
      const { name } = files.find((file) => file.name === entryPoint) ?? entry;
      // A validator works among a submission's files, which it must not import.
      const code = role === "submission" ? IMPORT_GIVEN_FILES + start : start;
      return [
        executable,
        ...PYTHON_FLAGS,
        ...(isAtTerminal ? ["-u"] : []),
        "-c",
        code,
        `${PROGRAM_FOLDER}/${name}`,
      ];
    },
  };
}
