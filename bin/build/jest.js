import { readFileSync } from "node:fs";
import { SetUpError } from "../progress.js";
import { inRoot } from "../root.js";
import { bundle } from "./esbuild.js";

/** @import { Step } from "./step.js" */

const GUEST = "judge/exec/runtimes/isolate/jest/guest";

/** What Jest's packages import, but an isolate can't load or has no use for. */
const STAND_INS = {
  "colours.ts": ["chalk", "ansi-styles"],
  "node.ts": [
    "jest-util",
    "jest-message-util",
    "util",
    "node:util",
    "path",
    "timers",
    "perf_hooks",
  ],
};

/** Jest trusts the code under test. These two changes keep a solution from deciding a match. */
const CHANGES = [
  {
    // The matchers would be kept on the global object, where a solution could replace them.
    file: /node_modules[\\/]expect[\\/]build[\\/]index\.js$/,
    from: "var __webpack_modules__ =",
    to: "const globalThis = { Symbol, Promise }; var __webpack_modules__ =",
  },
  {
    // Any result with an `asymmetricMatch` would be asked whether it equals what is expected.
    file: /node_modules[\\/]@jest[\\/]expect-utils[\\/]build[\\/]index\.js$/,
    from: "isA('Function', obj.asymmetricMatch)",
    to: "obj instanceof require('expect').AsymmetricMatcher",
  },
];

/** @type {import("esbuild").Plugin} */
const FOR_AN_ISOLATE = {
  name: "for an isolate",
  setup(build) {
    for (const [file, names] of Object.entries(STAND_INS)) {
      build.onResolve({ filter: new RegExp(`^(${names.join("|")})(/promises)?$`) }, () => ({
        path: inRoot(GUEST, "stand-ins", file),
      }));
    }
    for (const { file, from, to } of CHANGES) {
      build.onLoad({ filter: file }, ({ path }) => {
        const text = readFileSync(path, "utf8");
        if (!text.includes(from)) throw new SetUpError(`${path} no longer has "${from}".`);
        return { contents: text.replace(from, to) };
      });
    }
  },
};

/**
 * The framework that runs unit tests of JavaScript and TypeScript, as one script for an isolate.
 * @type {Step}
 */
export const JEST = {
  name: "jest",
  title: "Bundling Jest's matchers",
  inputs: ["judge/exec/runtimes/isolate", "bin/build/jest.js"],
  output: "dist/runners/jest.js",
  run: () =>
    bundle({
      entryPoints: [`${GUEST}/jest.guest.ts`],
      outfile: "dist/runners/jest.js",
      platform: "neutral",
      mainFields: ["main"],
      target: "node24",
      format: "iife",
      // The script's value is the entry's `turn`, and no global leads to it.
      globalName: "guest",
      banner: { js: '(() => { "use strict";' },
      footer: { js: "return guest.turn; })()" },
      define: { "process.env.NODE_ENV": '"production"' },
      minifyWhitespace: true,
      plugins: [FOR_AN_ISOLATE],
    }),
};
