import { packagePath } from "../../../root.ts";
import type { Runtime } from "../../sandbox/runtime.ts";
import { isolateRuntimes, moduleFile } from "./launch.ts";

export const ISOLATE_RUNTIMES: Runtime[] = isolateRuntimes(
  { name: "isolated-vm", timeScale: 1, reusable: true },
  () => ({
    name: "isolate",
    description: `isolated-vm on Node ${process.versions.node}`,
    // V8 reserves room for each isolate's machine code.
    limits: { stackMb: 64, dataMb: 3072, reservedMb: 512 },
    // Read by runner-files.ts.
    arguments: [
      packagePath("dist", "runners", "jest.js"),
      moduleFile("node-inspect-extracted", packagePath()),
      packagePath("dist", "runners", "probing.cjs"),
      packagePath("dist", "runners", "probes.js"),
    ],
  }),
);
