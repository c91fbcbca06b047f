import { readFileSync } from "node:fs";
import { endingSchema, parseUntrusted } from "../../exec/sandbox/protocol.ts";
import { besideProgram, findProgram } from "../../exec/toolchains/locate.ts";
import type { Harness } from "../../exec/toolchains/toolchain.ts";
import { packagePath } from "../../root.ts";
import { harnessFile } from "../harness-file.ts";
import type { Language } from "../language.ts";
import { python } from "../python/python.ts";
import { PYTHON_TOOLCHAIN, pythonCompiler } from "../python/toolchain.ts";

const CALL = "mizan_call.py";

const harness: Harness = {
  wrap(source) {
    const shared = ["harness.py", "steps.py"].map((name) => ({
      name: `mizan_${name}`,
      text: readFileSync(packagePath("judge", "exec", "runtimes", "python", name), "utf8"),
    }));
    const files = [{ name: CALL, text: harnessFile("pypy/call.py") }, ...shared];
    return { entry: { name: "solution.py", text: source }, files, entryPoint: CALL };
  },
  definition: /\bdef\s+(\w+)/g,
  wire: {
    encode: (input, { functionName, parameters, steps, source, withheldModules }) =>
      Buffer.from(
        JSON.stringify([{ functionName, parameters, steps, source, withheldModules }, input]),
      ),
    decode: (answer) => parseUntrusted(endingSchema, String(answer)),
  },
};

/** It comes after Python in the list of languages, so it is chosen only by name. */
export const pypy: Language = {
  id: "pypy",
  name: "PyPy",
  extensions: python.extensions,
  grammar: python.grammar,
  reserved: python.reserved,
  functions: {
    backend: "harness",
    harness,
    starterCode: python.functions.starterCode,
  },
  programs: {
    backend: "toolchain",
    starterCode: python.programs.starterCode,
    toolchain: {
      ...PYTHON_TOOLCHAIN,
      name: "PyPy",
      command: "pypy3",
      package: "pypy3",
      locate() {
        const executable = findProgram("pypy3");
        if (!executable) return undefined;
        const compiler = pythonCompiler(executable, besideProgram(executable, ["bin", "lib"]));
        // Left alone it is half the processor's cache, and memory verdicts would differ by machine.
        return { ...compiler, environment: { PYPY_GC_NURSERY: "4MB" } };
      },
      extraMemoryMb: 64,
    },
  },
};
