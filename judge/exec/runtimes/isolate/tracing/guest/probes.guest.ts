/**
 * The probes, as one script. It runs in a context beside the program's, so what the program does to
 * its own built-ins can't reach them.
 */
import type { Install, Layout } from "../probe.ts";
import { Log } from "./log.ts";
import { Profiler } from "./profiler.ts";
import { Realm } from "./realm.ts";
import { Recorder } from "./recorder.ts";

// A program could get at this context through a probe, so it too must have no way past the limits.
for (const name of ["WebAssembly", "SharedArrayBuffer", "Atomics"]) {
  Reflect.deleteProperty(globalThis, name);
}

export const install: Install = (isTraced, layoutJson, memory, builtIns) => {
  const layout = JSON.parse(layoutJson) as Layout;
  const log = new Log(memory);
  const probe = isTraced
    ? new Recorder(layout, log, new Realm(builtIns))
    : new Profiler(layout, log);
  builtIns.setProbe(probe);
  builtIns.setGlobal("$onPrint", (text: unknown) =>
    probe.print(typeof text === "string" ? text : ""),
  );
};
