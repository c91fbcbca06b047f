import { bundle } from "./esbuild.js";

/** @import { Step } from "./step.js" */

const FOLDER = "judge/exec/runtimes/isolate/tracing";

/**
 * What records JavaScript and TypeScript, apart from the runner so that judging loads none of it.
 * @type {Step}
 */
export const PROBES = {
  name: "probes",
  title: "Bundling the recorder",
  inputs: ["core/tracing", "judge/exec/sandbox", FOLDER, "bin/build/probes.js"],
  output: "dist/runners/probes.js",
  async run() {
    await bundle({
      entryPoints: [`${FOLDER}/probing.ts`],
      outfile: "dist/runners/probing.cjs",
      platform: "node",
      target: "node24",
      format: "cjs",
      external: ["isolated-vm"],
    });
    await bundle({
      entryPoints: [`${FOLDER}/guest/probes.guest.ts`],
      outfile: "dist/runners/probes.js",
      platform: "neutral",
      target: "node24",
      format: "iife",
      globalName: "guest",
      banner: { js: '(() => { "use strict";' },
      footer: { js: "return guest.install; })()" },
    });
  },
};
