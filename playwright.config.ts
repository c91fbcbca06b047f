import { defineConfig } from "@playwright/test";
import { findTestProgram } from "./scripts/test-programs.js";

const origin = process.env.TEST_SITE_URL ?? "";

export default defineConfig({
  testDir: "tests/browser",
  globalSetup: "./tests/browser/global-setup.ts",
  timeout: 90_000,
  expect: { timeout: 20_000 },
  workers: 2,
  forbidOnly: true,
  // Short, so that the end of a log still shows what Vitest found.
  reporter: process.env.CI ? "dot" : "list",
  use: {
    baseURL: origin,
    // Most tests write JavaScript, as someone who has chosen it before.
    storageState: {
      cookies: [],
      origins: [{ origin, localStorage: [{ name: "mizan:language", value: '"javascript"' }] }],
    },
    viewport: { width: 1360, height: 860 },
    screenshot: "only-on-failure",
    launchOptions: { executablePath: findTestProgram("chromium"), args: ["--disable-gpu"] },
  },
});
