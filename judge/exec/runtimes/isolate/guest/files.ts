import type { createBuffer } from "../stdio/guest/buffer.ts";
import type { createFs } from "../stdio/guest/fs.ts";
import type { Host } from "../stdio/guest/host.ts";

export interface GivenFiles {
  /** As UTF-8 bytes in Latin-1 text. */
  contents: Record<string, string>;
  /** Those that can be required, as CommonJS. */
  modules: Record<string, string>;
}

/**
 * Gives a context with no way out a working folder of its own, which `require` then asks `$files`
 * about. It is sent into the isolate as text, and uses nothing but its arguments.
 */
export function installFiles(
  { contents, modules }: GivenFiles,
  makeBuffer: typeof createBuffer,
  makeFs: typeof createFs,
): void {
  const files = new Map(Object.entries(contents));
  const loaded = new Map<string, { exports: unknown }>();
  const nameOf = (file: string): string => file.replace(/^(\.?\/)+/, "");
  const encode = (text: string): string =>
    encodeURIComponent(text.toWellFormed()).replaceAll(/%(..)/g, (_, hex: string) =>
      String.fromCharCode(parseInt(hex, 16)),
    );
  const decode = (raw: string): string =>
    decodeURIComponent(
      raw.replaceAll(/[%\x80-\xff]/g, (one) => `%${one.charCodeAt(0).toString(16)}`),
    );

  const host: Host = (service, first = "", second = "") => {
    if (service === "encode") return encode(first);
    if (service === "decode") return decode(first);
    const name = nameOf(first);
    if (service === "readFile") return files.get(name);
    if (Object.hasOwn(contents, name) || name.includes("/")) return undefined;
    const raw = second.startsWith("b") ? second.slice(1) : encode(second.slice(1));
    files.set(name, (service === "appendFile" ? (files.get(name) ?? "") : "") + raw);
    return "";
  };
  const bytes = makeBuffer(host);
  const stdio = {
    read: () => "",
    write: (_: number, data: unknown) => console.log(String(data).replace(/\n$/, "")),
  };
  const fs = makeFs({
    host,
    bytes,
    stdio,
    loop: { soon: (task) => void Promise.resolve().then(task) },
  });

  function $files(wanted: string, require: (name: string) => unknown): unknown {
    if (wanted === "fs") return fs;
    if (wanted === "fs/promises") return fs.promises;
    const name = ["", ".js", ".ts", ".json"]
      .map((ending) => nameOf(wanted) + ending)
      .find((one) => wanted.startsWith("./") && Object.hasOwn(modules, one));
    if (name === undefined) return undefined;
    const module = loaded.get(name) ?? { exports: {} };
    if (!loaded.has(name)) {
      loaded.set(name, module);
      const body: unknown = (0, eval)(
        `(function (exports, require, module) {${modules[name] ?? ""}\n})`,
      );
      Reflect.apply(body as () => void, module.exports, [module.exports, require, module]);
    }
    return module.exports;
  }

  Object.assign(globalThis, { $files, __dirname: "." });
}
