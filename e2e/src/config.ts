import { defineConfig, type PlaywrightTestConfig } from "@playwright/test";
import { findBrowser } from "./find-browser";

export const PHONE = { width: 360, height: 740 };
export const DESKTOP = { width: 1280, height: 800 };

const LOOPBACK_ONLY = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost";

/** Playwright's settings for the journeys in `testDir`. With `BASE_URL`, only `@anywhere` runs. */
export function journeysConfig(testDir: string): PlaywrightTestConfig {
  const isElsewhere = Boolean(process.env.BASE_URL);
  return defineConfig({
    testDir,
    ...(isElsewhere && { grep: /@anywhere/ }),
    workers: 2,
    forbidOnly: Boolean(process.env.CI),
    timeout: 180_000,
    expect: { timeout: 20_000 },
    reporter: "list",
    use: {
      viewport: DESKTOP,
      actionTimeout: 30_000,
      trace: { mode: "retain-on-failure", screenshots: false },
      launchOptions: {
        executablePath: findBrowser(),
        args: ["--disable-gpu", ...(isElsewhere ? [] : [LOOPBACK_ONLY])],
      },
    },
  });
}
