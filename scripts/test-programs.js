import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { provideFromConda } from "../bin/machine/conda.js";
import { runTool } from "../bin/machine/processes.js";
import { findOnPath } from "../bin/machine/search-path.js";
import { report, reportFailure, SetUpError } from "../bin/progress.js";

/**
 * @typedef {object} Program
 * @property {string} command What tests look for on PATH.
 * @property {string} debian Its package in each place that has one.
 * @property {string} [conda]
 * @property {string} [brew]
 * @property {boolean} [linuxOnly]
 * @property {boolean} [mayBeShim] A version manager's stand-in, which has nothing to start under another home.
 */

/** @type {Program[]} */
const PROGRAMS = [
  { command: "chromium", debian: "chromium-headless-shell", brew: "chromium" },
  { command: "bwrap", debian: "bubblewrap", conda: "bubblewrap", linuxOnly: true },
  { command: "python3", debian: "python3", conda: "python", brew: "python", mayBeShim: true },
  { command: "gcc", debian: "gcc", linuxOnly: true },
  { command: "g++", debian: "g++", linuxOnly: true },
  { command: "javac", debian: "default-jdk-headless", conda: "openjdk", linuxOnly: true },
  { command: "go", debian: "golang-go", conda: "go-nocgo", linuxOnly: true },
  { command: "rustc", debian: "rustc", conda: "rust", linuxOnly: true, mayBeShim: true },
  { command: "unzip", debian: "unzip", conda: "unzip", brew: "unzip" },
  { command: "pypy3", debian: "pypy3", linuxOnly: true },
  { command: "postgres", debian: "postgresql", conda: "postgresql", brew: "postgresql" },
  { command: "pgbouncer", debian: "pgbouncer", brew: "pgbouncer" },
  { command: "redis-server", debian: "redis-server", conda: "redis-server", brew: "redis" },
];

/**
 * Gets what the tests run: Debian's packages as root, else conda-forge's, else says what to type.
 * @returns {Promise<void>}
 */
export async function provideTestPrograms() {
  // Debian's package would stay hidden behind a broken program of the same name.
  const absent = missingPrograms().filter(({ command }) => !findTestProgram(command));
  if (absent.length > 0 && process.getuid?.() === 0 && findOnPath("apt-get")) {
    await installFromDebian(absent).catch(reportFailure);
  }
  for (const { command, conda } of missingPrograms()) {
    if (conda) await provideFromConda(command, conda).catch(reportFailure);
  }
  const missing = missingPrograms();
  if (missing.length > 0) {
    const commands = missing.map(({ command }) => command).join(", ");
    throw new SetUpError(`The tests need ${commands} on PATH. Run:\n  ${installLine(missing)}`);
  }
}

/** @returns {Program[]} */
function missingPrograms() {
  const needed = PROGRAMS.filter(({ linuxOnly }) => !linuxOnly || process.platform === "linux");
  return needed.filter(({ command, mayBeShim }) => {
    const found = findTestProgram(command);
    return !found || (mayBeShim === true && spawnSync(found, ["--version"]).status !== 0);
  });
}

/**
 * Debian keeps PostgreSQL's server off PATH, and PgBouncer off all but root's. Chromium's headless
 * shell is preferred: it makes no window around each page, and so takes far less CPU time.
 * @param {string} command
 * @returns {string | undefined}
 */
export function findTestProgram(command) {
  const lighter = command === "chromium" ? findOnPath("chromium-headless-shell") : undefined;
  return (
    lighter ??
    findOnPath(command) ??
    fs.globSync(`/usr/{sbin,lib/postgresql/*/bin}/${command}`).sort().at(-1)
  );
}

/**
 * @param {Program[]} programs
 * @returns {Promise<void>}
 */
async function installFromDebian(programs) {
  const packages = programs.map(({ debian }) => debian);
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  report(`Installing Debian's ${packages.join(", ")}`);
  await runTool("apt-get", ["update", "-q"], { env });
  await runTool("apt-get", ["install", "-qy", "--no-install-recommends", ...packages], { env });
}

/**
 * @param {Program[]} programs
 * @returns {string}
 */
function installLine(programs) {
  return process.platform === "darwin"
    ? `brew install ${programs.map(({ brew, command }) => brew ?? command).join(" ")}`
    : `sudo apt-get install ${programs.map(({ debian }) => debian).join(" ")}`;
}
