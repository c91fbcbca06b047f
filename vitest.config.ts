import { globSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

const mentions = (pattern: RegExp) => (file: string) => pattern.test(readFileSync(file, "utf8"));

/** These reach our own SQL, locks, cascades, migrations or workers' files, where PostgreSQL differs. */
const USUALLY_ON_BOTH = [
  "tests/authoring/editors.test.ts",
  "tests/icpc/site.test.ts",
  "tests/learning/drafts.test.ts",
  "tests/lti/services.test.ts",
  "tests/rounds/{assignments,leaderboards,mistakes,privacy,sittings,upgrade}.test.ts",
  "tests/server/{backup,database,judging,operations,quota,rejudging,released-backups,tasks}.test.ts",
];

/** All that open a database in their own process would take CI too long. */
const ON_BOTH = process.env.TEST_ALL_ON_POSTGRESQL
  ? globSync("tests/{authoring,exercism,icpc,learning,lti,rounds,server}/*.test.ts").filter(
      mentions(/use-open-site|scratch-database/),
    )
  : USUALLY_ON_BOTH;

/** They count their process's children, or hide programs, which the judge would remember. */
const IN_OWN_PROCESS = globSync("tests/{judge,server}/*.test.ts").filter(
  mentions(/vi\.stubEnv|process\.pid/),
);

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
