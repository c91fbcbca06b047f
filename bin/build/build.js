import { provideIsolatedVm } from "../machine/isolated-vm.js";
import { COMMANDS, ISOLATED_VM_COPY, RUNNERS } from "./bundles.js";
import { JEST } from "./jest.js";
import { PROBES } from "./probes.js";
import { installPackages } from "./packages.js";
import { PRISMA_CLIENT } from "./prisma-client.js";
import { PYODIDE_SNAPSHOT } from "./pyodide.js";
import { MONACO, SITE } from "./site.js";
import { runIfStale } from "./step.js";

const FOR_COMMANDS = [
  PRISMA_CLIENT,
  ISOLATED_VM_COPY,
  RUNNERS,
  JEST,
  PROBES,
  PYODIDE_SNAPSHOT,
  COMMANDS,
];

/** The steps that each purpose needs, in order. */
const STEPS = {
  tools: [],
  types: [PRISMA_CLIENT],
  commands: FOR_COMMANDS,
  dev: [...FOR_COMMANDS, MONACO],
  site: [...FOR_COMMANDS, MONACO, SITE],
};

/**
 * Brings a checkout up to date, as far as the purpose needs.
 * @param {keyof typeof STEPS} purpose
 * @returns {Promise<void>}
 */
export async function buildFor(purpose) {
  await installPackages();
  /** @type {import("./step.js").Step[]} */
  const steps = STEPS[purpose];
  if (steps.includes(RUNNERS)) await provideIsolatedVm("node_modules/isolated-vm");
  for (const step of steps) await runIfStale(step);
}
