import { resolve } from "node:path";
import { defineConfig, type PlaywrightTestConfig } from "@playwright/test";
import { findBrowser } from "./find-browser";
import type { WorkerFixtures } from "./test";

export const PHONE = { width: 360, height: 740 };
export const DESKTOP = { width: 1280, height: 800 };

const LOOPBACK_ONLY = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost";

interface JourneysOptions {
  /** A build folder to deploy on each local shop, so that the journeys meet a team's own code. */
  build?: string;
}

/** Playwright's settings for the journeys in `testDir`. With `BASE_URL`, only `@anywhere` runs. */
export function journeysConfig(
  testDir: string,
  { build }: JourneysOptions = {},
): PlaywrightTestConfig {
  const isElsewhere = Boolean(process.env.BASE_URL);
  return defineConfig<object, Pick<WorkerFixtures, "build">>({
    testDir,
    ...(isElsewhere && { grep: /@anywhere/ }),
    workers: 2,
    forbidOnly: Boolean(process.env.CI),
    timeout: 180_000,
    expect: { timeout: 20_000 },
    reporter: "list",
    use: {
      build: build && resolve(build),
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
