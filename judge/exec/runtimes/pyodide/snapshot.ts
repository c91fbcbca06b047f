/**
 * A script of the build: starts Pyodide, and saves its memory in the given folder. It runs only our
 * own Python, and is the one place where Pyodide's JavaScript runs.
 */
import { mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";

/** What is used of Emscripten's module, which Pyodide doesn't promise: its version is pinned. */
interface Emscripten {
  API: { pyVersionTuple: number[] };
  HEAPU8: Uint8Array;
  stringToNewUTF8(text: string): number;
  _PyRun_SimpleString(code: number): number;
  _sbrk(increment: number): number;
}
type CreateModule = NonNullable<
  NonNullable<Parameters<typeof loadPyodide>[0]>["createPyodideModule"]
>;

const MODULES = ["../python/steps.py", "../python/harness.py", "../python/drivers.py", "guest.py"];
const DRIVERS = readdirSync(path.join(import.meta.dirname, "../python/drivers"))
  .filter((name) => name.endsWith(".py"))
  .map((name) => `../python/drivers/${name}`);
const GLUE = import.meta.resolve("pyodide/pyodide.asm.mjs");
const TRAMPOLINE = /function getWasmTrampolineModule\(\)\{[^"]*"([\da-f]+)"/;

const [folder = ""] = process.argv.slice(2);
const python = await startPython();
for (const file of MODULES) load(python, file, define);
for (const file of DRIVERS) load(python, file, offer);
load(python, "settle.py", define);
const trampoline = TRAMPOLINE.exec(readFileSync(fileURLToPath(GLUE), "utf8"))?.[1];
if (!trampoline) throw new Error("This Pyodide has no trampoline where it is expected");

mkdirSync(folder, { recursive: true });
save("trampoline.wasm", Buffer.from(trampoline, "hex"));
save("version.txt", python.API.pyVersionTuple.join("."));
save("memory.bin", python.HEAPU8.subarray(0, python._sbrk(0)));

/** Whole or not at all, as a runner may be starting. */
function save(name: string, content: string | Uint8Array): void {
  const file = path.join(folder, name);
  writeFileSync(`${file}.new`, content);
  renameSync(`${file}.new`, file);
}

/** Stops short of Pyodide's own set-up, which ties Python to JavaScript. */
async function startPython(): Promise<Emscripten> {
  const { default: create } = (await import(GLUE)) as { default: CreateModule };
  return new Promise((resolve, reject) => {
    const createPyodideModule: CreateModule = async (settings) => {
      resolve((await create(settings)) as unknown as Emscripten);
      return new Promise(() => undefined);
    };
    loadPyodide({ createPyodideModule, _sysExecutable: "python" }).catch(reject);
  });
}

function define(name: string, code: string): string {
  return `${name} = sys.modules["${name}"] = type(sys)("${name}")\nexec(${code}, vars(${name}))`;
}

function offer(name: string, code: string): string {
  return `mizan_drivers.COMPILED["${name}"] = marshal.dumps(${code})`;
}

function load(python: Emscripten, file: string, statement: typeof define): void {
  const name = `mizan_${path.basename(file, ".py")}`;
  const source = readFileSync(path.join(import.meta.dirname, file)).toString("hex");
  const code = `compile(bytes.fromhex("${source}"), "${name}", "exec")`;
  const script = `import marshal, sys\n${statement(name, code)}`;
  if (python._PyRun_SimpleString(python.stringToNewUTF8(script)) !== 0) {
    throw new Error(`Pyodide could not run ${file}`);
  }
}
