import { defineConfig } from "@playwright/test";

// Playwright only runs these tests. It can drive no Firefox or WebKit but its own patched builds,
// so the browsers that people really have are driven by WebDriver.
export default defineConfig({
  testDir: ".",
  outputDir: "../test-results",
  workers: 1,
  timeout: 600_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  projects: [{ name: "firefox" }, { name: "webkit" }],
});
