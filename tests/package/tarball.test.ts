import { execFile, spawnSync } from "node:child_process";
import { chmodSync, chownSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { chromium } from "@playwright/test";
import { afterAll, beforeAll, expect, it } from "vitest";
import { findTestProgram } from "../../scripts/test-programs.js";
import { ROOT } from "../../bin/root.js";
import { filed } from "../site/attempts.ts";
import { Client } from "../site/client.ts";
import { scratchFolder, startUntil } from "../site/running-site.ts";
import { withoutServers } from "../site/template.ts";

const run = promisify(execFile);
const SOLUTIONS = [
  ["valid-sudoku", "accepted/one-pass.js"],
  ["valid-sudoku", "accepted/one-pass.py"],
  ["knights-tour", "accepted/warnsdorff.js"],
  ["knights-tour", "accepted/warnsdorff.py"],
];

const scratch = scratchFolder();
const [project, home] = [join(scratch, "a project"), join(scratch, "a home")];
const NOBODY = { uid: 65_534, gid: 65_534 };
/** Root becomes nobody, unless the machine's Node is root's own. */
const user = spawnSync("npx", ["--version"], { ...NOBODY, cwd: "/" }).status === 0 ? NOBODY : {};
const asUser = { ...user, cwd: project, env: { ...outsideCheckout(), HOME: home } };

/** Without what npm and the launcher have said of this checkout. */
function outsideCheckout() {
  const variables = Object.entries(withoutServers());
  return Object.fromEntries(
    variables.filter(([name]) => !/^(npm_|MIZAN_|XDG_|NODE_(ENV|COMPILE))/.test(name)),
  );
}

beforeAll(async () => {
  for (const folder of [project, home]) mkdirSync(folder);
  chmodSync(scratch, 0o755);
  if (user === NOBODY) chownSync(home, NOBODY.uid, NOBODY.gid);
  // `npm test` has built it, and other tests are using that build.
  const packing = ["pack", "--ignore-scripts", "--json", "--pack-destination", scratch];
  const [{ filename }] = JSON.parse(
    (await run("npm", packing, { cwd: ROOT, maxBuffer: 1e8 })).stdout,
  );
  writeFileSync(join(project, "package.json"), "{}");
  const installing = ["install", "--prefer-offline", "--no-audit", join(scratch, filename)];
  await run("npm", installing, { cwd: project, env: outsideCheckout() });
  await run("chmod", ["-R", "a-w", project]);
}, 600_000);

afterAll(async () => {
  await run("chmod", ["-R", "u+w", project]);
  rmSync(scratch, { recursive: true });
});

it("judges a file, from a read-only install with spaces in its path", async () => {
  const file = join(home, "mine.py");
  writeFileSync(file, filed("valid-sudoku", "accepted/one-pass.py").source);
  const { stdout } = await run("npx", ["mizan", "judge", "valid-sudoku", file, "--json"], asUser);
  expect(JSON.parse(stdout).verdict).toBe("accepted");
}, 300_000);

it("serves the workspace with Monaco, and judges both problems in both languages", async () => {
  const command = [join(project, "node_modules/.bin/mizan"), "start", "--port", "0"];
  const site = await startUntil(command, asUser, /(?<=Mizan is at )\S+/);
  await using _site = { [Symbol.asyncDispose]: site.stop };

  const learner = await new Client(site.matched).signUp();
  for (const [problem, path] of SOLUTIONS) {
    expect((await learner.submit(filed(problem, path))).verdict, path).toBe("accepted");
  }
  await using browser = await chromium.launch({ executablePath: findTestProgram("chromium") });
  const page = await browser.newPage();
  await page.goto(`${site.matched}/en/problems/valid-sudoku`);
  await page.locator(".monaco-editor", { hasText: "isValidSudoku" }).waitFor({ timeout: 60_000 });
  expect(site.output()).toContain(`Data is kept in ${join(home, ".mizan")}`);
  expect(site.output()).not.toMatch(/EACCES|EROFS|"level":50/);
}, 300_000);
