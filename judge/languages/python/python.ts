import { cpython } from "../../exec/runtimes/cpython/runtime.ts";
import { PYODIDE_RUNTIMES } from "../../exec/runtimes/pyodide/runtime.ts";
import type { Language } from "../language.ts";
import { anyOf } from "../spelling.ts";
import { starterCode } from "./declarations.ts";
import { PYTHON_SYNTAX } from "./syntax.ts";
import { PYTHON_TOOLCHAIN, pythonCompiler } from "./toolchain.ts";

export const python = {
  id: "python",
  name: "Python",
  extensions: [".py"],
  grammar: {
    load: async () => (await import("@lezer/python")).parser,
    emptyStatement: "pass",
    syntax: PYTHON_SYNTAX,
  },
  reserved: {
    keywords: anyOf(`False None True and as assert async await break class continue def del elif
      else except finally for from global if import in is lambda nonlocal not or pass raise return
      try while with yield`),
  },
  functions: {
    backend: "runtime",
    runtimes: [cpython, ...PYODIDE_RUNTIMES],
    selfTest: "def add(a, b):\n    return a + b\n",
    starterCode,
  },
  isTraceable: true,
  unitTests: {
    starterCode: "# Define what the tests import.\n",
    open: (spec, sandbox) => sandbox({ ...spec, driver: "unit" }),
  },
  programs: {
    backend: "toolchain",
    starterCode: "# Read with input(), and write with print().\n",
    toolchain: {
      ...PYTHON_TOOLCHAIN,
      name: "CPython",
      package: "python3",
      locate: ({ executable, libraries }) => pythonCompiler(executable, libraries),
    },
  },
} satisfies Language;
