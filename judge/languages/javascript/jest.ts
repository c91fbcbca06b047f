import type { TestFramework } from "../language.ts";

/** For JavaScript and TypeScript alike. The isolate's runner serves it. */
export const JEST: TestFramework = {
  starterCode: "// Export what the tests import.\n",
  open: (spec, sandbox) => sandbox(spec),
};
