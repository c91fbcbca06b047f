import { createRequire } from "node:module";
import type { CallSpec, Outcome } from "../../../sandbox/protocol.ts";
import type { Program } from "../program.ts";
import { PROBES_FILE, PROBING_FILE } from "../runner-files.ts";
import type { Probing } from "./probing.ts";

/** Nothing for an ordinary run, nor for a source that can't be parsed: V8 says best what is wrong. */
export function probingFor(spec: CallSpec): Probing | undefined {
  if (!spec.traced) return undefined;
  const loaded = createRequire(PROBING_FILE)(PROBING_FILE) as { Probing: typeof Probing };
  try {
    return new loaded.Probing(spec, PROBES_FILE);
  } catch (error) {
    if (error instanceof SyntaxError || error instanceof RangeError) return undefined;
    throw error;
  }
}

/** A program whose outcomes have what its probe wrote. */
export function probed(program: Program, probing: Probing): Program {
  let wasStopped = false;
  return {
    calibrate: () => program.calibrate(),
    async call(...given): Promise<Outcome> {
      // The probe stopped the last call by ending its isolate.
      if (wasStopped) await program.interrupt();
      const { outcome, hasStopped } = await probing.watch(() => program.call(...given));
      wasStopped = hasStopped;
      return outcome;
    },
    interrupt: () => program.interrupt(),
    dispose: () => program.dispose(),
  };
}
