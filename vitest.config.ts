import { globSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

/** Slow ones whose SQL and locks other files try on PostgreSQL. With them, CI would take too long. */
const ON_SQLITE_ONLY = [
  "tests/authoring/{drafts,extras,signatures}.test.ts",
  "tests/exercism/uploads.test.ts",
  "tests/learning/devices.test.ts",
  "tests/lti/launch.test.ts",
  "tests/rounds/{edits,exports,secrets}.test.ts",
  "tests/server/{mail,sign-in,sign-on,strength}.test.ts",
];

const mentions = (pattern: RegExp) => (file: string) => pattern.test(readFileSync(file, "utf8"));

/** The server's tests that open a database, and so have something to say of PostgreSQL and Redis. */
const ON_BOTH = globSync("tests/{authoring,exercism,icpc,learning,lti,rounds,server}/*.test.ts", {
  exclude: process.env.TEST_ALL_ON_POSTGRESQL ? [] : ON_SQLITE_ONLY,
}).filter(mentions(/use-open-site|scratch-database/));

/** They hide programs from PATH, and the judge would remember that in the files that follow. */
const IN_OWN_PROCESS = globSync("tests/judge/*.test.ts").filter(mentions(/vi\.stubEnv/));

const shared = {
  // A process goes on from file to file, so that the code is loaded and compiled only once.
  isolate: false,
  setupFiles: "tests/launcher/after-each-file.ts",
  testTimeout: 60_000,
  hookTimeout: 120_000,
  // Node runs these as they are, and keeps what it has compiled.
  server: {
    deps: {
      external: [new RegExp(`^${RegExp.escape(import.meta.dirname)}/(core|judge|server|prisma)/`)],
    },
  },
};

// The projects share one pool of workers, so that no core waits for the end of a pass.
export default defineConfig({
  test: {
    globalSetup: "tests/launcher/global-setup.ts",
    // The default leaves a core free, which on two cores doubles the time.
    maxWorkers: Math.min(availableParallelism(), 4),
    projects: [
      {
        test: {
          ...shared,
          name: "embedded",
          include: ["tests/**/*.test.ts"],
          exclude: ["tests/cluster", ...IN_OWN_PROCESS],
          maxConcurrency: 3,
        },
      },
      {
        test: {
          ...shared,
          name: "isolated",
          isolate: true,
          include: IN_OWN_PROCESS,
          maxConcurrency: 3,
        },
      },
      {
        test: {
          ...shared,
          name: "cluster",
          include: [...ON_BOTH, "tests/cluster/*.test.ts"],
          // Each query is now a trip to a server.
          testTimeout: 180_000,
          globalSetup: "tests/cluster/global-setup.ts",
        },
      },
    ],
  },
});
