/** Each folder, and what else of ours it may import. */
const MAY_IMPORT = {
  core: [],
  judge: ["core/"],
  server: ["core/", "judge/index\\.ts$", "prisma/"],
  ui: ["core/"],
  app: ["core/", "server/", "ui/"],
  cli: ["core/", "judge/", "server/", "app/api/endpoints\\.ts$", "package\\.json$"],
  bin: [],
};

/** Inside each of these, a folder imports only those before it. One that isn't listed is refused. */
const FLOORS = {
  judge:
    "files exec languages backends grading oracle terminal kinds tracing verification strength formats",
  "judge/exec": "sandbox processes runtimes toolchains",
  server: `platform content audit mail accounts sign-on classes rosters standings problems rounds gradebook
    similarity judging rejudging submissions comments mistakes learning progress course leaderboard review strength authoring admin privacy
    lti operations backup assembly`,
  "server/platform": "process database services versions tasks cluster site",
};

function floorRules([parent, order]) {
  const floors = order.split(/\s+/);
  const anyOf = (folders) => `^${parent}/(${folders.join("|")})/`;
  return [
    ...floors.map((floor, index) => ({
      name: `${parent}/${floor}-imports-only-floors-below`,
      severity: "error",
      from: { path: anyOf([floor]) },
      to: { path: `^${parent}/[^/]+/`, pathNot: anyOf(floors.slice(0, index + 1)) },
    })),
    {
      name: `${parent}-has-each-folder-on-a-floor`,
      severity: "error",
      from: { path: `^${parent}/[^/]+/`, pathNot: anyOf(floors) },
      to: {},
    },
  ];
}

/** @type {import("dependency-cruiser").IConfiguration} */
module.exports = {
  forbidden: [
    ...Object.entries(MAY_IMPORT).map(([folder, allowed]) => ({
      name: `${folder}-keeps-to-its-layer`,
      severity: "error",
      // The client takes its types from the table of endpoints.
      from: { path: `^${folder}/`, pathNot: "^ui/api/routes\\.ts$" },
      to: {
        pathNot: ["node_modules/", ...[`${folder}/`, ...allowed].map((path) => `^${path}`)],
        dependencyTypesNot: ["core"],
      },
    })),
    ...Object.entries(FLOORS).flatMap(floorRules),
    {
      name: "kinds-stand-apart",
      severity: "error",
      from: { path: "^(\\w+/kinds)/([^/]+)/" },
      to: { path: "^$1/[^/]+/", pathNot: "^$1/$2/" },
    },
    { name: "no-cycles", severity: "error", from: {}, to: { circular: true } },
    { name: "no-unresolved", severity: "error", from: {}, to: { couldNotResolve: true } },
    {
      name: "core-does-no-io",
      severity: "error",
      from: { path: "^core/" },
      to: { dependencyTypes: ["core"] },
    },
    {
      name: "launcher-needs-no-package",
      severity: "error",
      from: { path: "^bin/", pathNot: "^bin/build/esbuild\\.js$" },
      to: { path: "node_modules/" },
    },
  ],
  options: {
    doNotFollow: { path: ["node_modules/", "^prisma/generated/"] },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ["exports"],
      conditionNames: ["import", "require", "node", "default", "types"],
      mainFields: ["module", "main", "types"],
    },
  },
};
