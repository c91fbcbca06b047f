import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import type { Isolate, Script } from "isolated-vm";
import { MODULE_PARAMETERS, moduleCodeOf, SCRIPT_FILE } from "../transpile.ts";

/** A program's files as CommonJS modules. */
export class Modules {
  private readonly folder: string;
  private readonly sources = new Map<string, string>();

  constructor(folder: string) {
    this.folder = folder;
  }

  /** Running a script adds its module to `$modules`, and runs nothing of it. Throws syntax errors. */
  compile(isolate: Isolate, entry: string): Script[] {
    const names = readdirSync(this.folder, { recursive: true, encoding: "utf8" })
      .map((name) => name.replaceAll(path.sep, "/"))
      .filter((name) => SCRIPT_FILE.test(name));
    return names.map((name) => {
      const filename = name === entry ? "solution" : name;
      const source =
        this.sources.get(name) ?? moduleSource(isolate, { name, filename, code: this.read(name) });
      this.sources.set(name, source);
      return compileModule(isolate, source, filename);
    });
  }

  private read(name: string): string {
    return moduleCodeOf(name, readFileSync(path.join(this.folder, name), "utf8"));
  }
}

export function compileModule(isolate: Isolate, source: string, filename: string): Script {
  return isolate.compileScriptSync(source, { filename, lineOffset: -1 });
}

/** The code in the function that makes it a module, with `ending` after it. Throws syntax errors. */
export function moduleSource(
  isolate: Isolate,
  { name, filename, code }: Record<"name" | "filename" | "code", string>,
  ending = "",
): string {
  const as = (kind: string): string =>
    `$modules[${JSON.stringify(name)}] = ${kind} (${MODULE_PARAMETERS}) {\n${code}\n${ending}}; 0`;
  const errorIn = (source: string, lineOffset: number): Error | undefined => {
    try {
      isolate.compileScriptSync(source, { filename, lineOffset }).release();
      return undefined;
    } catch (error) {
      return error as Error;
    }
  };
  // Alone first: inside the wrapper a stray brace would be blamed on our text, or close it.
  const alone = errorIn(code, 0);
  if (!alone) return as("function");
  // These two are allowed at a module's top level, and not at a script's.
  if (!/\bawait\b/.test(code) && !alone.message.includes("Illegal return")) throw alone;
  return errorIn(as("function"), -1) ? as("async function") : as("function");
}
