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

/** The server's tests that open a database, and so have something to say of PostgreSQL and Redis. */
const ON_BOTH = globSync("tests/{authoring,exercism,icpc,learning,lti,rounds,server}/*.test.ts", {
  exclude: process.env.TEST_ALL_ON_POSTGRESQL ? [] : ON_SQLITE_ONLY,
}).filter((file) => /use-open-site|scratch-database/.test(readFileSync(file, "utf8")));

/** Node runs these as they are, and keeps what it has compiled. Through Vite each file pays again. */
const server = {
  deps: {
    external: [new RegExp(`^${RegExp.escape(import.meta.dirname)}/(core|judge|server|prisma)/`)],
  },
};

// The two projects share one pool of workers, so that no core waits for the end of a pass.
export default defineConfig({
  test: {
    globalSetup: "tests/launcher/global-setup.ts",
    // The default leaves a core free, which on two cores doubles the time.
    maxWorkers: Math.min(availableParallelism(), 4),
    projects: [
      {
        test: {
          name: "embedded",
          server,
          include: ["tests/**/*.test.ts"],
          exclude: ["tests/cluster"],
          testTimeout: 60_000,
          hookTimeout: 120_000,
          maxConcurrency: 3,
        },
      },
      {
        test: {
          name: "cluster",
          server,
          include: [...ON_BOTH, "tests/cluster/*.test.ts"],
          // Each query is now a trip to a server.
          testTimeout: 180_000,
          hookTimeout: 120_000,
          globalSetup: "tests/cluster/global-setup.ts",
        },
      },
    ],
  },
});
